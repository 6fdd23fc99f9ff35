package table

import (
	"slices"
	"time"

	"spelbord/games"
)

const (
	// present is how recently a player must have used the table to count as
	// watching it. Their board is edited in place, without a ping.
	present = 2 * time.Minute

	// longestNudge is how long a watching player is left alone.
	longestNudge = time.Minute

	// oldestEdit is the age past which Discord rations edits of a message.
	oldestEdit = time.Hour

	// mostAnswersBelow is how many private answers fit under a board on a phone.
	mostAnswersBelow = 2

	// threadLife is safely less than the seven idle days that archive a thread.
	threadLife = 6 * 24 * time.Hour
)

// Board is what Discord shows of a table, and what it is owed. The board needs
// a redraw while Shown is behind Serial, so redraws coalesce.
type Board struct {
	Serial  uint64   `cbor:"1,keyasint,omitempty"`
	Shown   uint64   `cbor:"2,keyasint,omitempty"`
	Fresh   uint64   `cbor:"3,keyasint,omitempty"` // the latest serial that asked for a new message
	Alert   []string `cbor:"4,keyasint,omitempty"` // whom that message pings
	Message string   `cbor:"5,keyasint,omitempty"`
	Posted  Instant  `cbor:"6,keyasint,omitempty"`

	// Plain is set while the channel takes no pictures.
	Plain bool `cbor:"7,keyasint,omitempty"`
}

// Owed reports whether Discord shows an older board than the table's.
func (b Board) Owed() bool { return b.Shown < b.Serial }

// Editable reports whether the live board can be edited into the new one.
func (b Board) Editable(now Instant) bool {
	return b.Message != "" && b.Fresh <= b.Shown && now.Sub(b.Posted) < oldestEdit
}

// redraw asks for a new board, in place if that can be done.
func (v *Visit) redraw() { v.Board.Serial++ }

// Repost asks for a new board at the foot of the channel, which pings users.
// An edit notifies nobody, so this is the only way to reach them.
func (v *Visit) Repost(users ...string) {
	v.Board.Serial++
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
	if message != "" && message != v.Board.Message {
		v.Board.Message, v.Board.Posted = message, v.Now
		for _, member := range v.Members() {
			member.Answers = 0
		}
	}
	v.Board.Shown = max(v.Board.Shown, serial)
	if v.Board.Fresh <= v.Board.Shown {
		v.Board.Alert = nil
		v.forget(reminded) // said once, and not again by the next redraw
	}
	if v.Clock.Unseen != 0 && v.Clock.Unseen <= serial {
		v.turnShown(message != "")
	}
}

// AnsweredBelow notes that a user's typed move left a private answer below the
// board. Before those push it off their screen, it is posted again beneath them.
func (v *Visit) AnsweredBelow(user string) {
	if _, member := v.Find(user); member != nil && !v.Open && v.Phase == Playing {
		if member.Answers++; member.Answers > mostAnswersBelow {
			v.Repost()
		}
	}
}

// SetPlain notes whether the channel takes pictures.
func (v *Visit) SetPlain(plain bool) {
	if v.Board.Plain != plain {
		v.Board.Plain = plain
		v.redraw()
	}
}

// announceTurn shows a new position. The actor, who brought it about, needs no
// ping, and nor does their team.
func (v *Visit) announceTurn(actor string) {
	// A ping for an earlier turn is stale, but not one for somebody who was put out.
	v.Board.Alert = slices.DeleteFunc(v.Board.Alert, func(user string) bool { return v.SeatOf(user) != games.Nobody })
	movers := v.Movers()
	switch {
	case v.Open:
		v.Repost() // a new round must not be lost in the chat
	case len(movers) == 0 || slices.Contains(movers, actor):
		v.redraw()
	case slices.ContainsFunc(movers, v.watching):
		v.redraw()
		v.Clock.Nudge = v.Now.Add(min(longestNudge, v.Pace/3))
	default:
		v.Repost(movers...)
	}
	v.Clock.Unseen = v.Board.Serial
}

func (v *Visit) watching(user string) bool {
	_, member := v.Find(user)
	return member.Seen != 0 && v.Now.Sub(member.Seen) < present
}

// threadDue is when the table's thread needs a new message to stay open.
func (t *Table) threadDue() Instant {
	if t.Parent == "" || t.Board.Posted == 0 || t.Clock.Blocked != 0 {
		return 0
	}
	return max(t.Board.Posted, t.Clock.KeptOpen).Add(threadLife)
}
