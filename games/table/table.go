// Package table is the life of a table around any game: its lobby, clock,
// offers, plans and ending. It is pure. The host loads a [Table], changes it
// through a [Visit], and stores it again in the same transaction.
package table

import (
	"iter"
	"slices"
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

// Seat is one player, one team or one computer.
type Seat struct {
	Members  []Member    `cbor:"1,keyasint,omitempty"`
	Computer games.Level `cbor:"2,keyasint,omitempty"`
	Moved    bool        `cbor:"3,keyasint,omitempty"` // by its own choice, at least once
	Left     bool        `cbor:"4,keyasint,omitempty"`
	Plans    [][]string  `cbor:"5,keyasint,omitempty"` // the opponent's move, the reply, and so on
	Place    int         `cbor:"6,keyasint,omitempty"`
	Score    float64     `cbor:"7,keyasint,omitempty"`

	// Asked is when a computer last offered a draw, as a length of the log.
	Asked int `cbor:"8,keyasint,omitempty"`

	// Time is what is left on a game clock, as of the table's last visit.
	Time time.Duration `cbor:"60,keyasint,omitempty"`

	Orders []string `cbor:"61,keyasint,omitempty"` // the names of its standing orders

	// Strength is set as the game begins, if Computer is [games.Even].
	Strength games.Strength `cbor:"85,keyasint,omitempty"`
}

// Level is what the seat's computer is asked to play at.
func (s Seat) Level() games.Level {
	if s.Strength != 0 {
		return s.Strength.Level()
	}
	return s.Computer
}

// Member is a person at a seat. One who has had their data deleted has neither
// ID nor name.
type Member struct {
	ID       string              `cbor:"1,keyasint,omitempty"`
	Name     string              `cbor:"2,keyasint,omitempty"`
	Invited  bool                `cbor:"3,keyasint,omitempty"` // and has not answered
	Left     bool                `cbor:"4,keyasint,omitempty"`
	Habits   Habits              `cbor:"5,keyasint,omitzero"`
	Seen     Instant             `cbor:"6,keyasint,omitempty"` // when they last used the table
	Reminded Instant             `cbor:"7,keyasint,omitempty"`
	Asked    map[OfferKind]Asked `cbor:"8,keyasint,omitempty"`
	Rating   int                 `cbor:"9,keyasint,omitempty"` // after this game, if it was rated
	Gain     int                 `cbor:"10,keyasint,omitempty"`
	Answers  int                 `cbor:"11,keyasint,omitempty"` // private ones, below the live board
}

// Habits are the personal settings that a table acts on. Each open table has
// its own copy, so that a turn reads one record.
type Habits struct {
	TextBoard   bool          `cbor:"1,keyasint,omitempty"`
	FixedSide   bool          `cbor:"2,keyasint,omitempty"` // the board is not turned towards them
	AutoRoll    bool          `cbor:"3,keyasint,omitempty"`
	NoReminders bool          `cbor:"4,keyasint,omitempty"`
	RemindEvery time.Duration `cbor:"5,keyasint,omitempty"`
	AwayUntil   Instant       `cbor:"6,keyasint,omitempty"`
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

// Members goes through everyone who has a seat or an invitation, or had a seat
// and left, with their seats.
func (t *Table) Members() iter.Seq2[int, *Member] {
	return func(yield func(int, *Member) bool) {
		for seat := range t.Seats {
			for i := range t.Seats[seat].Members {
				if !yield(seat, &t.Seats[seat].Members[i]) {
					return
				}
			}
		}
	}
}

// Find gives a user's seat, or games.Nobody and nil.
func (t *Table) Find(user string) (int, *Member) {
	for seat, member := range t.Members() {
		if member.ID == user && user != "" {
			return seat, member
		}
	}
	return games.Nobody, nil
}

// SeatOf gives the seat that a user plays from, or games.Nobody. At an open
// table a newcomer's is the one that they would take.
func (t *Table) SeatOf(user string) int {
	seat, member := t.Find(user)
	switch {
	case member == nil && t.Open:
		return len(t.Seats)
	case member == nil || member.Left || member.Invited:
		return games.Nobody
	}
	return seat
}

// People lists the users still at the table whose seats pass a test.
func (t *Table) People(include func(seat int) bool) []string {
	var people []string
	for seat, member := range t.Members() {
		if !member.Left && member.ID != "" && include(seat) {
			people = append(people, member.ID)
		}
	}
	return people
}

// Everyone lists the users still at the table.
func (t *Table) Everyone() []string { return t.People(func(int) bool { return true }) }

// Movers lists the users whom the game waits for. An open table waits for none.
func (t *Table) Movers() []string {
	return t.People(func(seat int) bool { return t.isToMove(seat) && !t.Delegated })
}

// Waiting lists the users who wait for somebody else's move.
func (t *Table) Waiting() []string {
	return t.People(func(seat int) bool { return !t.isToMove(seat) })
}

func (t *Table) isToMove(seat int) bool { return slices.Contains(t.ToMove, seat) }

// WaitsFor reports whether the table waits for a user's move, or their answer
// to an invitation.
func (t *Table) WaitsFor(user string) bool {
	seat, member := t.Find(user)
	return member != nil && !member.Left && t.Phase != Over &&
		(member.Invited || t.isToMove(seat) && !t.Delegated && t.Clock.PausedUntil == 0)
}

// Asks reports whether a standing offer waits for a user's answer.
func (t *Table) Asks(user string) bool { return t.Offer != nil && slices.Contains(t.Undecided(), user) }

// MayClaim reports whether a user can hold a late player to their deadline.
func (t *Table) MayClaim(user string) bool {
	return t.Clock.Overdue && t.Clock.PausedUntil == 0 && slices.Contains(t.Waiting(), user)
}

func without(users []string, user string) []string {
	return slices.DeleteFunc(users, func(other string) bool { return other == user })
}
