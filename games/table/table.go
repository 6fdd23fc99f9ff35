// Package table is the life of a table around any game: its lobby, clock,
// offers, plans and ending. It is pure. The host loads a [Table], changes it
// through a [Visit], and stores it again in the same transaction.
package table

import (
	"time"

	"spelbord/games"
)

// Phase is how far a table has come.
type Phase int

// The phases.
const (
	Lobby Phase = iota
	Playing
	Over
)

// Table is all that is stored of one game. The numbers in the tags are the
// stored format: never change or reuse one.
type Table struct {
	ID       uint64        `cbor:"1,keyasint"`
	Guild    string        `cbor:"2,keyasint"` // the key of its place
	Channel  string        `cbor:"3,keyasint"`
	Parent   string        `cbor:"4,keyasint,omitempty"` // set if Channel is a thread
	Host     string        `cbor:"5,keyasint,omitempty"`
	Language string        `cbor:"6,keyasint,omitempty"`
	Game     string        `cbor:"7,keyasint"`
	Options  games.Options `cbor:"8,keyasint,omitempty"`
	Pace     time.Duration `cbor:"9,keyasint"`
	Rated    bool          `cbor:"10,keyasint,omitempty"`

	Phase    Phase       `cbor:"11,keyasint,omitempty"`
	Seats    []Seat      `cbor:"12,keyasint,omitempty"`
	Size     int         `cbor:"13,keyasint,omitempty"` // how many seats make the lobby full
	Teams    bool        `cbor:"14,keyasint,omitempty"`
	Open     bool        `cbor:"15,keyasint,omitempty"` // anyone takes a seat by moving
	Arranged bool        `cbor:"16,keyasint,omitempty"` // the seats are already in playing order
	Level    games.Level `cbor:"17,keyasint,omitempty"` // of the computers that the host adds

	Seed    games.Seed `cbor:"18,keyasint"`
	Counter uint64     `cbor:"19,keyasint,omitempty"`
	State   []byte     `cbor:"20,keyasint,omitempty"` // the snapshot, which is the truth
	ToMove  []int      `cbor:"21,keyasint,omitempty"`

	// Revision rises when the position changes, and only then. A click names the
	// revision that it was made on.
	Revision uint64        `cbor:"22,keyasint,omitempty"`
	Log      Log           `cbor:"23,keyasint"`
	Recent   []games.Event `cbor:"24,keyasint,omitempty"` // what the board tells of
	Cards    Cards         `cbor:"25,keyasint,omitzero"`
	Clock    Clock         `cbor:"26,keyasint,omitzero"`
	Offer    *Offer        `cbor:"27,keyasint,omitempty"`
	Board    Board         `cbor:"28,keyasint"`

	Began   Instant      `cbor:"29,keyasint,omitempty"`
	Ended   Instant      `cbor:"30,keyasint,omitempty"`
	Reason  games.Reason `cbor:"31,keyasint,omitempty"`
	Cut     bool         `cbor:"32,keyasint,omitempty"` // the table ended the game, not its rules
	Rematch uint64       `cbor:"33,keyasint,omitempty"`
	Voided  bool         `cbor:"34,keyasint,omitempty"` // it was rated until it was aborted

	// PublicThread is set if Channel is known to be a thread that all who see
	// Parent can read.
	PublicThread bool `cbor:"35,keyasint,omitempty"`

	// Thread is set while the table waits for a thread in Parent. Channel is then empty.
	Thread *Thread `cbor:"36,keyasint,omitempty"`

	// ChoiceSince is the revision since which the mover has had the same choice,
	// if other seats have left meanwhile. Their clicks from then on still count.
	ChoiceSince uint64 `cbor:"37,keyasint,omitempty"`

	// RatedAmongPeople is set if only its computers keep a lobby from being rated.
	RatedAmongPeople bool `cbor:"38,keyasint,omitempty"`

	Quiz Quiz `cbor:"45,keyasint,omitzero"` // of an open table

	News []News `cbor:"77,keyasint,omitempty"`

	// AnswerOnly is set if the bot cannot post in Channel, and so can show the board
	// only in answers to requests. Nobody then loses on time unless an opponent claims it.
	AnswerOnly bool `cbor:"60,keyasint,omitempty"`

	// Hinted is set once a player who is alone at the table has had a hint.
	Hinted bool `cbor:"50,keyasint,omitempty"`

	// NamedFor is the [Table.Roster] that a lobby's own thread was named for, or 0.
	NamedFor uint32 `cbor:"70,keyasint,omitempty"`

	Fixture *Fixture `cbor:"55,keyasint,omitempty"`

	// Timing is the game clock, if there is one. Pace then follows from it.
	Timing TimeControl `cbor:"66,keyasint,omitzero"`

	// Delegated is set while a standing order leaves the mover's choice to the computer.
	Delegated bool `cbor:"67,keyasint,omitempty"`

	// ByHand is set if people make their own rolls and forced moves, however slow the pace.
	ByHand bool `cbor:"83,keyasint,omitempty"`

	// NextStrength is how [games.Even] plays the same people next time, once this
	// game has ended and been counted.
	NextStrength games.Strength `cbor:"85,keyasint,omitempty"`
}

// Thread is a thread that is still to be opened for a table.
type Thread struct {
	Name      string `cbor:"1,keyasint"`
	PlainName string `cbor:"2,keyasint"` // has no text of a user's
}

// Log is the end of a game's log. The store moves older entries to pages of
// their own, so that a late turn costs no more than an early one.
type Log struct {
	Filed int           `cbor:"1,keyasint,omitempty"` // how many entries come before Tail
	Tail  []games.Entry `cbor:"2,keyasint,omitempty"`
	Firm  int           `cbor:"3,keyasint,omitempty"` // how many entries no takeback can reach

	// Streak is the seat, plus one, whose next move belongs to the same story.
	Streak int `cbor:"4,keyasint,omitempty"`
}

// Len is the length of the whole log.
func (l Log) Len() int { return l.Filed + len(l.Tail) }

// Cards ties a game to the edition of the deck that it began with.
type Cards struct {
	Edition  string       `cbor:"1,keyasint,omitempty"`
	Piles    []games.Pile `cbor:"2,keyasint,omitempty"`
	Dealt    []int        `cbor:"3,keyasint,omitempty"`
	Revealed []int        `cbor:"4,keyasint,omitempty"` // the latest, which can be reported

	// PilesDigest is set by the store when it keeps a long list of Piles apart.
	// Every load of the table then shares that list, so it must not be changed.
	PilesDigest []byte `cbor:"5,keyasint,omitempty"`

	// Chosen has a bit for each card of the edition that is played with, or is nil
	// if all are. Piles then counts only those.
	Chosen []byte `cbor:"6,keyasint,omitempty"`
}

// Setup is what the table's game began from.
func (t *Table) Setup() games.Setup {
	setup := games.Setup{Options: t.Options, Seats: len(t.Seats), Piles: t.Cards.Piles}
	if t.Open {
		setup.Seats = 0
	}
	return setup
}
