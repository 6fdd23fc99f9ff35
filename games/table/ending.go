package table

import (
	"cmp"
	"slices"

	"spelbord/games"
)

// Leave takes a user from the table: out of the lobby, out of their team, or
// out of the game. An open table has no seats to give up, but its host ends it.
func (v *Visit) Leave(user string) error {
	if v.Phase == Lobby {
		return v.leaveLobby(user)
	}
	seat, member, err := v.player(user)
	switch {
	case v.Open && v.Phase == Playing && user == v.Host:
		v.AbortFor(endedByHost)
		return nil
	case v.Open && v.Phase == Playing:
		return games.Refuse("open_table")
	case err != nil:
		return err
	}
	member.Left = true
	if len(v.People(func(other int) bool { return other == seat })) > 0 {
		v.Offer = nil
		v.tell("happened.member_left", seat)
		v.redraw()
		return nil
	}
	return v.putOut(games.Resign, seat, user)
}

// putOut takes a whole seat out of the game.
func (v *Visit) putOut(act games.Act, seat int, actor string) error {
	if _, err := v.Position(); err != nil {
		return err
	}
	before, since, luck := v.ToMove, cmp.Or(v.ChoiceSince, v.Revision), v.match.Chance.Counter()
	if err := v.act(act, seat); err != nil {
		return err
	}
	v.vacate(seat)
	v.Recent = slices.Insert(v.Recent, 0, games.Event{Kind: EventPrefix + string(act), Seat: seat})
	revision := v.Revision
	if err := v.playOn(); err != nil || v.Phase == Over {
		v.Board.Alert = without(v.Board.Alert, actor)
		return err
	}
	if slices.Equal(before, v.ToMove) && revision == v.Revision {
		v.redraw()                            // somebody else's leaving gives the mover no more time
		if luck == v.match.Chance.Counter() { // nothing was dealt anew
			v.ChoiceSince = since
		}
		return nil
	}
	return v.advance(actor)
}

func (v *Visit) vacate(seat int) {
	v.Seats[seat].Left = true
	for i := range v.Seats[seat].Members {
		v.Seats[seat].Members[i].Left = true
	}
}

// finish ends the game as its rules say.
func (v *Visit) finish(outcome games.Outcome) {
	for seat := range min(len(v.Seats), len(outcome.Places)) {
		v.Seats[seat].Place, v.Seats[seat].Score = outcome.Places[seat], outcome.Scores[seat]
	}
	v.end(outcome.Reason, "")
}

// PlaceOf gives a member's place in a finished game. It is their seat's, unless
// they left their team, which puts them below every seat.
func (t *Table) PlaceOf(seat int, member Member) int {
	if t.Teams && member.Left && !t.Seats[seat].Left && t.Seats[seat].Place != 0 {
		return len(t.Seats) + 1
	}
	return t.Seats[seat].Place
}

// abandon ends a game that only computers are left in. They share first place,
// and the log says in which order the others left.
func (v *Visit) abandon() error {
	var left games.Leavers
	if err := v.eachStep(left.Add); err != nil {
		return err
	}
	for seat, place := range left.Places(len(v.Seats)) {
		v.Seats[seat].Place = place
	}
	v.Cut = true
	v.end(games.Abandoned, "")
	return nil
}

// Cause is why a table was ended from outside its game. It is the kind of the
// event that says so.
type Cause string

// The causes.
const (
	EndedByManager Cause = "happened.ended_by_manager"
	endedByHost    Cause = "happened.ended_by_host"
	Unreachable    Cause = "happened.unreachable" // no board could be posted
)

// AbortFor ends a table without a result, and has its last board say why.
func (v *Visit) AbortFor(cause Cause) {
	v.tell(string(cause), games.Nobody)
	v.Abort()
}

// Abort ends a table without a result.
func (v *Visit) Abort() {
	if v.Phase == Lobby {
		v.end(closed, "")
		return
	}
	for seat := range v.Seats {
		v.Seats[seat].Place, v.Seats[seat].Score = 0, 0
	}
	v.Voided, v.Rated, v.Cut = v.Rated, false, true
	v.end(games.Aborted, "")
}

// end closes the table, tells those who were not there to see it, and drops
// what only a running game needs.
func (v *Visit) end(reason games.Reason, actor string) {
	v.Board.Alert = nil
	var absent []string
	for _, member := range v.Members() {
		if !v.Open && member.ID != "" && member.ID != actor && member.Seen != v.Now && !member.Invited {
			absent = append(absent, member.ID)
		}
		member.Habits = Habits{TextBoard: member.Habits.TextBoard, FixedSide: member.Habits.FixedSide}
		member.Reminded, member.Asked = 0, nil
	}
	for seat := range v.Seats {
		v.Seats[seat].Plans, v.Seats[seat].Orders = nil, nil
	}
	if v.Phase == Lobby && reason != declined {
		v.redraw()
	} else {
		v.Repost(absent...)
	}
	v.Phase, v.Ended, v.Reason = Over, v.Now, reason
	v.ToMove, v.Offer, v.Clock, v.Cards.Dealt, v.Cards.Chosen = nil, nil, Clock{}, nil, nil
}
