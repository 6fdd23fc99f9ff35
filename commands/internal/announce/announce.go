// Package announce decides how a change at a table reaches its players: by an
// edit of the board, by a new board, or by one line beside it.
//
// An edit notifies nobody, so only a new message can call a player. But a new
// board deletes the old one, and with it any menu that a player has open. Discord
// does not report an open menu, so a board is never replaced under a player who
// may be choosing. Such a player is called by one line instead.
package announce

import (
	"slices"
	"time"

	"spelbord/games/table"
)

const (
	// Presence is how recently a player must have used the table to count as
	// watching it.
	Presence = 2 * time.Minute

	// longestNudge is how long a watching player is left alone with their turn.
	longestNudge = time.Minute

	// oldestEdit is the age past which Discord rations edits of a message.
	oldestEdit = time.Hour

	// mostAnswersBelow is how many private answers fit under a board on a phone.
	mostAnswersBelow = 2

	// threadLife is safely less than the seven idle days that archive a thread.
	threadLife = 6 * 24 * time.Hour
)

// InPlace reports whether the live board is edited into the next one.
func InPlace(board table.Board, now table.Instant) bool {
	return board.Message != "" && board.Fresh <= board.Shown && now.Sub(board.Posted) < oldestEdit
}

// Stays is [InPlace] for a table. Where the bot can only answer, a board of any age
// is edited, since the tap on it may be the only way to delete it afterwards.
func Stays(t *table.Table, now table.Instant) bool {
	if t.AnswerOnly {
		now = t.Board.Posted
	}
	return InPlace(t.Board, now)
}

// Patience is how long a user is left alone with a new turn.
func Patience(v *table.Visit, user string) time.Duration {
	if watching(v, user) {
		return min(longestNudge, v.Pace/3)
	}
	return 0
}

// Before is how a table stood when a visit began.
type Before struct {
	Board    table.Board
	Revision uint64
}

// Settle decides how the players learn of a visit, and sets the table's timers
// for it. It returns the users to call by one line. The function hasPanel tells
// who has opened a private panel on this position, and so needs no call.
func Settle(v *table.Visit, before Before, hasPanel func(user string) bool) (ping []string) {
	if v.Phase == table.Over {
		return nil
	}
	v.Clock.Renew = 0
	if v.Parent != "" && v.Board.Posted != 0 && v.Clock.Blocked == 0 && !v.AnswerOnly {
		v.Clock.Renew = max(v.Board.Posted, v.Clock.KeptOpen).Add(threadLife)
	}
	switch {
	case v.Phase != table.Playing:
	case v.NewTurn != nil:
		callMovers(v)
	case len(v.Board.Alert) > 0 && !v.AnswerOnly && v.Revision == before.Revision && InPlace(before.Board, v.Now) && mayBeChoosing(v, hasPanel):
		ping, v.Board.Alert, v.Board.Fresh = v.Board.Alert, nil, before.Board.Fresh
	case v.Nudged && !slices.ContainsFunc(v.Movers(), hasPanel):
		ping = v.Movers()
	}
	return ping
}

// callMovers tells of a new turn. Whoever brought it about needs no call, and
// nor does their team. A player who is watching is called only if they stay
// idle, unless the new board calls others anyway.
func callMovers(v *table.Visit) {
	movers := v.Movers()
	switch {
	case v.Open:
		v.Repost() // a new round must not be lost in the chat
	case len(movers) == 0 || slices.Contains(movers, v.NewTurn.Actor):
	case v.AnswerOnly && len(v.Everyone()) > 1:
		v.Repost(movers...) // the bot may have no way to call them later
	case len(v.Board.Alert) == 0 && slices.ContainsFunc(movers, func(user string) bool { return watching(v, user) }):
		v.Clock.Nudge = v.Now.Add(min(longestNudge, v.TurnTime()/3))
	default:
		v.Repost(movers...)
	}
}

func watching(v *table.Visit, user string) bool {
	_, member := v.Find(user)
	return member.Seen != 0 && v.Now.Sub(member.Seen) < Presence
}

// mayBeChoosing reports whether a mover may have a menu open. In a quick game
// they always may. A mover who made this very visit has none.
func mayBeChoosing(v *table.Visit, hasPanel func(string) bool) bool {
	return v.Clock.Stopped == 0 && slices.ContainsFunc(v.Movers(), func(user string) bool {
		_, member := v.Find(user)
		return member.Seen != v.Now && (!v.Slow() || watching(v, user) || hasPanel(user))
	})
}

// RemindsByBoard reports whether a user is reminded by a new board, which leaves
// nothing behind when they have moved. Otherwise it is done by one line.
func RemindsByBoard(v *table.Visit, user string) bool { return v.Slow() && !watching(v, user) }

// AnsweredBelow notes that a user's typed move left a private answer below the
// board. Before those push it off their screen, it is posted again beneath them.
func AnsweredBelow(v *table.Visit, user string) {
	_, member := v.Find(user)
	if member == nil || v.Open || v.Phase != table.Playing {
		return
	}
	member.Answers++
	if member.Answers > mostAnswersBelow {
		v.Repost()
	}
}

// SpentPing gives the line that called players to the board, if the next board
// makes it obsolete, or the deadline in it no longer holds.
func SpentPing(t *table.Table, now table.Instant) []string {
	ping := t.Board.Ping
	answered := ping.Offer != 0 && (t.Offer == nil || t.Offer.Number != ping.Offer)
	holds := ping.Revision == t.Revision && ping.Deadline == t.Clock.Deadline && t.Clock.Stopped == 0
	if ping.Message == "" || t.Phase == table.Playing && holds && !answered && Stays(t, now) {
		return nil
	}
	return []string{ping.Message}
}
