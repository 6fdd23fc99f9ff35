package table

import "time"

// This file has what differs at a table that is [Table.AnswerOnly].

// How long such a table waits for a late player to move, or for somebody to claim.
const (
	slowUnclaimed  = 30 * 24 * time.Hour
	quickUnclaimed = 24 * time.Hour
)

// unclaimed is the cause of an ending at which a player was late, and nobody held them to it.
const unclaimed Cause = "happened.unclaimed"

// Sendable reports whether the board is owed, and does not wait for a request.
func (b Board) Sendable() bool { return b.Owed() && b.Waiting < b.Serial }

// AwaitRequest notes that the board of a serial can be shown only when the next request comes.
func (v *Visit) AwaitRequest(serial uint64) { v.Board.Waiting = serial }

// Wake asks again for a board that is owed, now that a request has come.
func (v *Visit) Wake() {
	if v.Board.Owed() {
		v.redraw()
	}
}

// waitsForClaim reports whether lateness costs nothing until an opponent claims it.
// The bot may have had no way to remind the late player.
func (t *Table) waitsForClaim() bool { return t.AnswerOnly && !t.Open && len(t.Seats) > 1 }

// awaitClaim calls the others to judge a late player. If nobody does for long,
// the game ends without a result, so that it does not hold its channel for good.
func (v *Visit) awaitClaim() {
	if v.Clock.Overdue {
		v.AbortFor(unclaimed)
		return
	}
	wait := quickUnclaimed
	if v.Slow() {
		wait = slowUnclaimed
	}
	v.markOverdue(wait)
	v.Remind = append(v.Remind, v.Movers()...)
}
