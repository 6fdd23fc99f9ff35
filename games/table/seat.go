package table

import (
	"iter"
	"slices"
	"time"

	"spelbord/games"
)

// Seat is one player, one team or one computer. Its tags, and those of [Member] and
// [Habits], are the stored format.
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

// Empty reports whether neither a person nor a computer has the seat.
func (s Seat) Empty() bool { return len(s.Members) == 0 && s.Computer == "" }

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

// Habits are the personal settings that a table acts on. Each table that has not
// ended has its own copy, so that a turn reads one record.
type Habits struct {
	TextBoard   bool          `cbor:"1,keyasint,omitempty"`
	FixedSide   bool          `cbor:"2,keyasint,omitempty"` // the board is not turned towards them
	AutoRoll    bool          `cbor:"3,keyasint,omitempty"`
	NoReminders bool          `cbor:"4,keyasint,omitempty"`
	RemindEvery time.Duration `cbor:"5,keyasint,omitempty"`
	AwayUntil   Instant       `cbor:"6,keyasint,omitempty"`
}

// SetHabits takes in a member's changed settings.
func (v *Visit) SetHabits(user string, habits Habits) {
	_, member := v.Find(user)
	if member == nil || v.Phase == Over {
		return
	}
	old := member.Habits
	member.Habits = habits
	seen := old.TextBoard != habits.TextBoard || old.FixedSide != habits.FixedSide ||
		old.AwayUntil != habits.AwayUntil && v.Clock.Stopped != 0
	if seen && v.Phase == Playing {
		v.redraw()
	}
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
