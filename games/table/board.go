package table

import (
	"slices"

	"spelbord/games"
)

// Board records what the players have been shown of a table, and what they are
// owed. A change raises Serial, and the board is owed until Shown has caught up.
// Several changes in a row therefore cost one board.
type Board struct {
	Serial  uint64   `cbor:"1,keyasint,omitempty"`
	Shown   uint64   `cbor:"2,keyasint,omitempty"`
	Fresh   uint64   `cbor:"3,keyasint,omitempty"` // the latest serial that asked for a new message
	Alert   []string `cbor:"4,keyasint,omitempty"` // whom that message pings
	Message string   `cbor:"5,keyasint,omitempty"`
	Posted  Instant  `cbor:"6,keyasint,omitempty"`

	// Plain is set while the channel takes no pictures.
	Plain bool `cbor:"7,keyasint,omitempty"`

	Ping Ping `cbor:"8,keyasint,omitzero"`

	// Waiting is the latest serial that could not be shown for want of a request.
	Waiting uint64 `cbor:"9,keyasint,omitempty"`
}

// Ping is a message that called players to the board, and what it called them to.
type Ping struct {
	Message  string  `cbor:"1,keyasint"`
	Revision uint64  `cbor:"2,keyasint,omitempty"`
	Offer    uint64  `cbor:"3,keyasint,omitempty"` // the number of the offer that stood, if any
	Deadline Instant `cbor:"4,keyasint,omitempty"` // as the message gave it
}

// Owed reports whether the players see an older board than the table's.
func (b Board) Owed() bool { return b.Shown < b.Serial }

// Turn is a turn that has just begun.
type Turn struct {
	Actor string // the user who brought it about, if any
}

// redraw notes that the board has changed.
func (v *Visit) redraw() { v.Board.Serial++ }

// Repost asks for a new board that calls some users' attention.
func (v *Visit) Repost(users ...string) {
	v.redraw()
	v.Board.Fresh = v.Board.Serial
	for _, user := range users {
		if !slices.Contains(v.Board.Alert, user) {
			v.Board.Alert = append(v.Board.Alert, user)
		}
	}
}

// Shown records that the board of a serial is in a message. The message is
// empty if that board was given up on.
func (v *Visit) Shown(serial uint64, message string) {
	if message != "" && v.Board.Message == "" && v.Fixture != nil {
		v.firstShown()
	}
	if message != "" && message != v.Board.Message {
		v.Board.Message, v.Board.Posted = message, v.Now
		for _, member := range v.Members() {
			member.Answers = 0
		}
	}
	v.Board.Shown = max(v.Board.Shown, serial)
	if v.Open {
		v.Quiz.Drawn = v.Now
	}
	if v.Board.Fresh <= v.Board.Shown {
		v.Board.Alert = nil
		v.dropEvents(reminded) // said once, and not again by the next redraw
	}
	if v.Clock.Unseen != 0 && v.Clock.Unseen <= serial {
		v.turnShown(message != "")
	}
}

// SetPlain notes whether the channel takes pictures.
func (v *Visit) SetPlain(plain bool) {
	if v.Board.Plain != plain {
		v.Board.Plain = plain
		v.redraw()
	}
}

// beginTurn notes a new position that somebody is to move in. How they are told
// of it is for the visit's caller to decide.
func (v *Visit) beginTurn(actor string) {
	// A call to an earlier turn is stale, but not one to somebody who was put out.
	v.Board.Alert = slices.DeleteFunc(v.Board.Alert, func(user string) bool { return v.SeatOf(user) != games.Nobody })
	v.redraw()
	v.Clock.Unseen, v.NewTurn = v.Board.Serial, &Turn{Actor: actor}
}
