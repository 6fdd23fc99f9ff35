package table

import "spelbord/games"

// Fixture is set on a game that was arranged for its players, and whose result
// somebody waits for. It has a thread of its own, and its clock stands still while
// it has none. It has no hints, no agreed abort and no rematch.
type Fixture struct {
	// Owner, Number and Item are how the arranger recognises the game.
	Owner  string `cbor:"1,keyasint"`
	Number uint64 `cbor:"2,keyasint,omitempty"`
	Item   uint64 `cbor:"3,keyasint,omitempty"`

	// Event and Round are for the board and the game's record.
	Event string `cbor:"4,keyasint,omitempty"`
	Round int    `cbor:"5,keyasint,omitempty"`

	Thread  Thread `cbor:"6,keyasint,omitzero"` // for when it must be opened anew
	Forfeit bool   `cbor:"7,keyasint,omitempty"`

	// Computers has each seat's number among the event's computers, from 1. A person's is 0.
	Computers [2]int `cbor:"8,keyasint,omitzero"`
}

// EndedByArranger is the cause of a fixture that was ended from outside.
const EndedByArranger Cause = "happened.ended_by_arranger"

// Offstage reports whether the game is a fixture between computers. It is played
// out without a thread or a board.
func (t *Table) Offstage() bool { return t.Fixture != nil && t.Computers() == len(t.Seats) }

// Forfeit makes a seat lose a fixture. The game stays rated only if that is asked
// for, and the seat has made a move.
func (v *Visit) Forfeit(seat int, rated bool) error {
	return v.forfeit(games.Resign, seat, rated && v.Seats[seat].Moved)
}

func (v *Visit) forfeit(act games.Act, seat int, rated bool) error {
	v.Fixture.Forfeit, v.Rated = true, v.Rated && rated
	err := v.putOut(act, seat, "")
	v.tell("happened.forfeited", seat)
	return err
}

// LoseThread has a running fixture wait for a new thread.
func (v *Visit) LoseThread() {
	v.Channel, v.Thread = "", new(v.Fixture.Thread)
	v.Board.Message, v.Board.Posted, v.Board.Ping = "", 0, Ping{}
	v.Repost()
}

// EnterThread moves a table into the thread that it was owed. The first board of a
// fixture calls both players, and starts the clock.
func (v *Visit) EnterThread(thread string) {
	v.Channel, v.Thread = thread, nil
	if v.Fixture == nil {
		return
	}
	v.Board.Message, v.Board.Posted = "", 0
	v.Repost(v.Everyone()...)
	if v.Phase == Playing {
		v.SetBlocked(false)
		v.Clock.Unseen = v.Board.Serial
	}
}

// firstShown gives the mover of a fixture a whole pace from the thread's first board.
func (v *Visit) firstShown() {
	c := &v.Clock
	if v.Phase != Playing || c.Deadline == 0 {
		return
	}
	if v.Now.Add(v.turnLength()).Sub(c.Deadline) > v.Pace/100 || c.Overdue {
		v.redraw()
	}
	v.timeTurnFrom(v.Now)
	c.Overdue = false
	if c.Stopped != 0 {
		c.Stopped = v.Now
	}
}

// settleFixture keeps a fixture without a thread from losing time, and one between
// computers from being owed a board.
func (v *Visit) settleFixture() {
	switch {
	case v.Offstage():
		v.Board, v.Clock.Unseen = Board{}, 0
	case v.Fixture != nil && v.Thread != nil:
		v.SetBlocked(true)
	}
}
