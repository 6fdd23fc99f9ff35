package tournament

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/tournament/pairing"
	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/store"
)

// record is a tournament as it is exported.
type record struct {
	Name     string         `json:"name"`
	Game     string         `json:"game"`
	Format   pairing.Format `json:"format"`
	Rounds   int            `json:"rounds"`
	Finished bool           `json:"finished"`
	Stopped  bool           `json:"ended_early,omitempty"`
	Players  []recordPlayer `json:"players"`
	Games    []recordGame   `json:"games"`
}

type recordPlayer struct {
	ID              string   `json:"id"`
	Name            string   `json:"name"`
	Seed            int      `json:"seed"`
	Place           int      `json:"place"`
	Points          float64  `json:"points"`
	Buchholz        *float64 `json:"buchholz,omitempty"`
	SonnebornBerger *float64 `json:"sonneborn_berger,omitempty"`
	Wins            int      `json:"wins"`
	Withdrawn       bool     `json:"withdrawn,omitempty"`
}

type recordGame struct {
	Round   int       `json:"round"`
	Players []string  `json:"players"`
	Table   uint64    `json:"table,omitempty"`
	Channel string    `json:"channel,omitempty"`
	Points  []float64 `json:"points,omitempty"`
	Forfeit bool      `json:"forfeit,omitempty"`
}

// pgnWriter gives the game's writer of PGN, or nil if it has none.
func (s *state) pgnWriter() func(games.Record) ([]byte, error) {
	entry, _ := catalog.Find(s.Settings.Game)
	for _, own := range entry.Exports {
		if own.Format == "pgn" {
			return own.Write
		}
	}
	return nil
}

func (s *state) exportFormats() []string {
	if s.pgnWriter() != nil {
		return []string{"json", "csv", "pgn"}
	}
	return []string{"json", "csv"}
}

// export attaches a file in a message of its own, so that the page stays.
func export(c *router.Call, number uint64, format string) (chat.Reply, error) {
	s, err := look(c, number)
	if err != nil {
		return chat.Reply{}, err
	}
	if !slices.Contains(s.exportFormats(), format) {
		return chat.Reply{}, games.Refuse("tournament_no_pgn")
	}
	if err := c.Place.Need(place.Files); err != nil {
		return chat.Reply{}, err
	}
	w, file := s.in(c.Language), chat.File{Name: fmt.Sprintf("tournament-%d.%s", s.Number, format)}
	switch format {
	case "json":
		file.Data, err = json.MarshalIndent(w.record(), "", " ")
	case "csv":
		file.Data = w.record().csv()
	default:
		file.Data, err = w.exportGames(c)
	}
	return chat.Reply{Message: &chat.Message{Text: w.heading(), Files: []chat.File{file}}}, err
}

func (w wording) record() record {
	r := record{
		Name: w.Settings.Name, Game: w.Settings.Game, Format: w.Settings.Format, Rounds: w.Rounds,
		Finished: !w.open(), Stopped: w.Phase == stopped, Players: []recordPlayer{}, Games: []recordGame{},
	}
	if w.Rounds == 0 {
		w = (&state{tournament: w.tournament}).in(w.language)
		w.Players = w.withComputers()
	}
	for _, s := range w.field().Standings() {
		p := recordPlayer{
			ID: w.id(s.Player), Name: w.plainName(s.Player), Seed: s.Player + 1, Place: s.Place, Points: s.Points, Wins: s.Wins,
			Withdrawn: w.Players[s.Player].Left,
		}
		if r.Format == pairing.Swiss {
			p.Buchholz = &s.Buchholz
		}
		if r.Format != pairing.Knockout {
			p.SonnebornBerger = &s.SonnebornBerger
		}
		r.Players = append(r.Players, p)
	}
	for _, g := range w.games {
		row := recordGame{Round: g.Round, Table: g.Table, Channel: g.Thread, Forfeit: g.Forfeit}
		if g.running() && g.Thread == "" && !w.offstage(g) {
			row.Table = 0 // A game is not open until it has its thread.
		}
		for seat, player := range g.Players {
			if player == pairing.Nobody {
				continue
			}
			row.Players = append(row.Players, w.id(player))
			if g.Result != pairing.Undecided {
				row.Points = append(row.Points, g.Result.Points(seat))
			}
		}
		r.Games = append(r.Games, row)
	}
	return r
}

func (r record) csv() []byte {
	decimal := func(value *float64) string {
		if value == nil {
			return ""
		}
		return strconv.FormatFloat(*value, 'f', -1, 64)
	}
	rows := [][]string{{"place", "id", "name", "points", "buchholz", "sonneborn_berger", "wins", "withdrawn"}}
	for _, p := range r.Players {
		rows = append(rows, []string{
			strconv.Itoa(p.Place), p.ID, p.Name, decimal(&p.Points), decimal(p.Buchholz), decimal(p.SonnebornBerger),
			strconv.Itoa(p.Wins), strconv.FormatBool(p.Withdrawn),
		})
	}
	return deck.SafeCSV(rows)
}

// exportGames writes every game that has had a table. Each is replayed, so this is heavy work.
func (w wording) exportGames(c *router.Call) (data []byte, err error) {
	if err := c.Spend(router.HeavyCost); err != nil {
		return nil, err
	}
	failed := c.Host.Background(c.Ctx, c.User.ID, func(context.Context) {
		for _, g := range w.games {
			var text []byte
			text, err = w.pgnOf(c.Host, g)
			if err != nil {
				return
			}
			data = append(data, text...)
		}
	})
	switch {
	case failed != nil || err != nil:
		return nil, cmp.Or(failed, err)
	case len(data) == 0:
		return nil, games.Refuse("tournament_not_started")
	case len(data) > c.FileRoom():
		return nil, games.Refuse("tournament_large_file")
	}
	return data, nil
}

func (w wording) pgnOf(h *host.Host, g game) ([]byte, error) {
	t, log, err := h.Game(g.Table)
	if errors.Is(err, store.ErrNoTable) || errors.Is(err, store.ErrUnreadable) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	entry, err := host.GameOf(t)
	if err != nil {
		return nil, err
	}
	played, err := t.Record(entry.Game, log, []string{w.plainName(g.Players[0]), w.plainName(g.Players[1])})
	if err != nil {
		return nil, err
	}
	if t.Reason == games.Aborted && g.Result != pairing.Undecided { // The organiser decided it.
		played.Reason = ""
		for seat := range played.Players {
			played.Players[seat].Place = 2 - int(g.Result.Points(seat))
		}
	}
	return w.pgnWriter()(played)
}
