package commands

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/store"
)

// longestEmbed is the most text that an embed holds, less a margin.
const longestEmbed = 4000

// longLog is how many entries make a game costly to replay. A party has no end
// of them, since an answer can be changed any number of times.
const longLog = 5000

func historyCommand() router.Command {
	format := router.Option("option.history.format", chat.Option{})
	for _, name := range formats() {
		format.Choices = append(format.Choices, chat.Choice{Label: chat.Phrase{English: name, Swedish: name, Norwegian: name}, Value: name})
	}
	return router.Command{
		Name: "history", Access: atTables(),
		Options: []chat.Option{router.Option("option.history.game", chat.Option{Kind: chat.NumberOption, Suggests: true}), format},
		Run:     runHistory,
		Suggest: func(c *router.Call) ([]chat.Suggestion, error) {
			older, err := olderGames(c)
			return router.Matching(c.Options["game"], older), err
		},
		Clicks: router.Clicks{present.History: listMoves, present.Step: showStep, present.Export: export, present.Review: review},
	}
}

func runHistory(c *router.Call) (chat.Reply, error) {
	control := present.Control{Text: c.Options["format"]}
	if text, given := c.Options["game"]; given {
		id, err := strconv.ParseUint(text, 10, 63)
		if err != nil || id == 0 {
			return chat.Reply{}, games.Refuse("no_such_game")
		}
		control.Table = id
	}
	if control.Text == "" || control.Text == textFormat {
		return listMoves(c, control)
	}
	return export(c, control)
}

// past is a game with its whole log.
type past struct {
	present.Shown
	log []games.Entry
}

// loadPast loads a game of this server; 0 is the channel's current or latest one.
func loadPast(c *router.Call, id uint64) (p past, err error) {
	err = c.Host.View(func(tx *store.Tx) error {
		if id == 0 {
			id = tx.LatestGameIn(c.Channel)
			if open, err := tx.Table(tx.OpenTableIn(c.Channel)); err == nil && open.Began != 0 {
				id = open.ID
			}
		}
		if id == 0 {
			return games.Refuse("no_history")
		}
		t, err := host.Find(tx, host.Ref{Guild: c.Place.Key, ID: id})
		if err != nil {
			return err
		}
		if t.Began == 0 {
			return games.Refuse("not_started")
		}
		if p.Shown, _, err = c.Shown(t); err != nil {
			return err
		}
		if t.Log.Len() > longLog {
			if err := c.Spend(router.HintCost); err != nil {
				return err
			}
		}
		p.log, err = tx.Log(t)
		return err
	})
	return p, err
}

func (p past) record() (games.Record, error) { return p.Record(p.Entry.Game, p.log, p.Scene.Names) }

func listMoves(c *router.Call, control present.Control) (chat.Reply, error) {
	p, err := loadPast(c, control.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	record, err := p.record()
	if err != nil {
		return chat.Reply{}, err
	}
	message := chat.Message{Text: "**" + p.Title() + "** · " + render.Escape(p.Players())}
	if p.Phase == table.Over {
		message.Text += "\n" + p.Result()
	}
	lines := p.moveLines(record, render.Escape)
	if len(lines) == 0 {
		lines = []string{c.Say("history.no_moves")}
	}
	shown := lastLines(lines, 1900-render.Length(message.Text))
	if len(shown) < len(lines) {
		whole := present.Lines(p.moveLines(record, render.Clean)...) + "\n"
		message.Text += "\n" + c.Say("history.cut")
		message.Files = []chat.File{{Name: p.fileName("txt"), Data: []byte(whole)}}
	}
	message.Text += "\n" + present.Lines(shown...)

	buttons := []chat.Button{present.Control{Verb: present.Step, Table: p.ID, Number: 1}.Button(c.Say("button.step"), chat.Primary)}
	for _, format := range p.formats() {
		buttons = append(buttons, present.Control{Verb: present.Export, Table: p.ID, Text: format}.Button(strings.ToUpper(format), chat.Plain))
	}
	message.Rows = present.Rows(buttons...)
	if older, err := olderGames(c); err == nil && len(older) > 1 {
		menu := &chat.Menu{ID: present.Control{Verb: present.OlderGame}.ID(), Prompt: c.Say("history.older")}
		for _, game := range older[:min(len(older), router.MostSuggestions)] {
			menu.Items = append(menu.Items, chat.Item{Value: game.Value, Label: render.Clip(game.Label, 100)})
		}
		message.Rows = append(message.Rows, chat.Row{Menu: menu})
	}
	return c.Show(message)
}

// moveLines writes the moves of a record, a turn to a line. A game for two
// without chance is written as in chess, a pair of moves to a line.
func (p past) moveLines(record games.Record, asText func(string) string) []string {
	var lines []string
	paired := !p.Entry.Spec().Chance && len(p.Seats) == 2
	for i, move := range record.Moves {
		text := asText(move.Move)
		for _, draw := range move.Chance {
			if draw.Kind == games.DieDraw {
				text += fmt.Sprint(" 🎲", draw.Value)
			}
		}
		switch {
		case paired && i > 0 && move.Seat == 1:
			lines[len(lines)-1] += " " + text
		case paired && move.Seat == 1:
			lines = append(lines, "1. … "+text)
		case paired:
			lines = append(lines, fmt.Sprintf("%d. %s", len(lines)+1, text))
		case i > 0 && move.Seat == record.Moves[i-1].Seat && len(lines[len(lines)-1]) < 200:
			lines[len(lines)-1] += ", " + text
		default:
			lines = append(lines, fmt.Sprintf("%d. %s: %s", len(lines)+1, asText(p.Scene.PlainName(move.Seat)), text))
		}
	}
	return lines
}

// lastLines keeps as many lines from the end as fit in a length.
func lastLines(lines []string, room int) []string {
	first := len(lines)
	for ; first > 0; first-- {
		if room -= render.Length(lines[first-1]) + 1; room < 0 {
			break
		}
	}
	return lines[first:]
}

// olderGames lists the caller's latest games on this server, and then others'.
func olderGames(c *router.Call) (older []chat.Suggestion, err error) {
	const searched = 50
	err = c.Host.View(func(tx *store.Tx) error {
		listed := map[uint64]bool{}
		ids := append(tx.TablesOn(c.Place.Key, c.User.ID, math.MaxUint64, searched), tx.TablesOn(c.Place.Key, "", math.MaxUint64, searched)...)
		for _, t := range host.Readable(tx, ids) {
			if entry, err := host.GameOf(t); err == nil && t.Began != 0 && !listed[t.ID] {
				listed[t.ID] = true
				shown := present.Private(t, entry, c.Language, "")
				label := shown.Title() + " · " + t.Began.Time().Format("2006-01-02") + " · " + shown.Players()
				older = append(older, chat.Suggestion{Label: label, Value: strconv.FormatUint(t.ID, 10)})
			}
		}
		return nil
	})
	return older, err
}
