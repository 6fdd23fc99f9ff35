package tournament

import (
	"slices"
	"time"

	"spelbord/commands/internal/tournament/pairing"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render/words"
	"spelbord/store"
)

// A tournament is stored in parts, so that a result rewrites one small record. The
// names of the collections and the numbers in the tags are the stored format.

// tournaments and lives are filed by the tournament's number.
func tournaments() store.Collection[tournament] {
	return store.Collection[tournament]{Name: "tournaments"}
}

func lives() store.Collection[live] { return store.Collection[live]{Name: "tournament_messages"} }

// pairings are filed by the tournament's number and the game's index.
func pairings() store.Collection[game] { return store.Collection[game]{Name: "tournament_games"} }

// channels has the latest tournament of each channel.
func channels() store.Collection[latest] {
	return store.Collection[latest]{Name: "tournament_channels"}
}

// involvements has, by user and number, the tournaments that a user plays or organises.
func involvements() store.Collection[uint64] {
	return store.Collection[uint64]{Name: "tournament_people"}
}

type phase int

const (
	signingUp phase = iota
	running
	finished
	stopped // before its end, so it has no winner
)

// settings is what the organiser chose, and what the next season takes over.
type settings struct {
	Name      string         `cbor:"1,keyasint"`
	Game      string         `cbor:"2,keyasint"`
	Format    pairing.Format `cbor:"3,keyasint"`
	Rounds    int            `cbor:"4,keyasint,omitempty"` // 0 leaves it to the format
	Options   games.Options  `cbor:"5,keyasint,omitempty"`
	Pace      time.Duration  `cbor:"6,keyasint"`
	Rated     bool           `cbor:"7,keyasint,omitempty"`
	Computers int            `cbor:"8,keyasint,omitempty"`
	Level     games.Level    `cbor:"9,keyasint,omitempty"`

	Clock table.TimeControl `cbor:"60,keyasint,omitzero"` // in place of Pace
}

type tournament struct {
	Number    uint64         `cbor:"1,keyasint"`
	Place     string         `cbor:"2,keyasint"`
	Channel   string         `cbor:"3,keyasint"`
	Language  words.Language `cbor:"4,keyasint"`
	Organiser string         `cbor:"5,keyasint,omitempty"` // empty once their data is deleted
	Settings  settings       `cbor:"6,keyasint"`
	Phase     phase          `cbor:"7,keyasint,omitempty"`

	// Players are the people in the order of sign-up. From the start they are the
	// whole field, by seed.
	Players []player `cbor:"8,keyasint,omitempty"`
	Rounds  int      `cbor:"9,keyasint,omitempty"` // 0 until the start

	Starts  table.Instant `cbor:"10,keyasint,omitempty"`
	Waiting bool          `cbor:"11,keyasint,omitempty"` // Starts has passed with too few players
	Until   table.Instant `cbor:"12,keyasint,omitempty"` // when the sign-up lapses, or the ended tournament is deleted
}

// player is a person or a computer. A person whose data is deleted has neither ID nor name.
type player struct {
	ID       string `cbor:"1,keyasint,omitempty"`
	Name     string `cbor:"2,keyasint,omitempty"`
	Computer int    `cbor:"3,keyasint,omitempty"` // from 1
	Left     bool   `cbor:"4,keyasint,omitempty"`
}

// game is a pairing, and where it is played.
type game struct {
	pairing.Game `cbor:"1,keyasint"`

	Table    uint64 `cbor:"2,keyasint,omitempty"`
	Thread   string `cbor:"3,keyasint,omitempty"`
	Archived bool   `cbor:"4,keyasint,omitempty"`
}

func (g game) running() bool { return g.Table != 0 && g.Result == pairing.Undecided }

type latest struct {
	Number uint64 `cbor:"1,keyasint"`
	Open   bool   `cbor:"2,keyasint,omitempty"`
}

func (t *tournament) open() bool { return t.Phase == signingUp || t.Phase == running }

// find gives a user's index among the players, or a negative number.
func (t *tournament) find(user string) int {
	return slices.IndexFunc(t.Players, func(p player) bool { return p.ID == user && user != "" })
}

// signedUp counts the field before the start.
func (t *tournament) signedUp() int { return len(t.Players) + t.Settings.Computers }

func (t *tournament) needs() int { return pairing.PlayersFor(t.Settings.Rounds) }

// state is a tournament with its games.
type state struct {
	tournament
	games []game
}

func load(tx *store.Tx, place string, number uint64) (*state, bool) {
	t, found := tournaments().Get(tx, place, number)
	return &state{t, slices.Collect(pairings().All(tx, place, number))}, found
}

// field is the tournament as pairing sees it.
func (s *state) field() pairing.Tournament {
	field := pairing.Tournament{Format: s.Settings.Format, Rounds: s.Rounds, Games: make([]pairing.Game, len(s.games))}
	for _, p := range s.Players {
		field.Left = append(field.Left, p.Left)
	}
	for i, g := range s.games {
		field.Games[i] = g.Game
	}
	return field
}

// round is the earliest round that is not over, or else the last one.
func (s *state) round() (round int) {
	for _, g := range s.games {
		round = max(round, g.Round)
	}
	for _, g := range s.games {
		if g.Result == pairing.Undecided {
			round = min(round, g.Round)
		}
	}
	return round
}

// winners lists who has the title of a finished tournament.
func (s *state) winners() (winners []int) {
	for _, standing := range s.field().Standings() {
		if standing.Place == 1 && !s.Players[standing.Player].Left {
			winners = append(winners, standing.Player)
		}
	}
	return winners
}
