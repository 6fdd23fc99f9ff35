package table

import (
	"cmp"

	"spelbord/games"
)

// AnyRevision is for a typed move, which is made on whatever position stands.
const AnyRevision = 0

// MayMove refuses unless a user can move on a revision, and gives their seat.
func (t *Table) MayMove(user string, revision uint64) (int, error) {
	if err := t.Running(); err != nil {
		return 0, err
	}
	seat := t.SeatOf(user)
	_, member := t.Find(user)
	switch {
	case seat == games.Nobody && member != nil:
		return 0, games.Refuse("you_left")
	case seat == games.Nobody:
		return 0, games.Refuse("spectator")
	case revision != AnyRevision && (revision > t.Revision || revision < cmp.Or(t.ChoiceSince, t.Revision)):
		return 0, games.Refuse("stale")
	case t.Open && t.mayAnswer(user) != nil:
		return 0, t.mayAnswer(user)
	case t.Clock.PausedUntil != 0:
		return 0, games.Refuse("paused")
	case !games.MayMove(t.ToMove, seat):
		return 0, games.Refuse("out_of_turn")
	case seat > LargestParty:
		return 0, games.Refuse("table_full")
	}
	return seat, nil
}

// Move makes a person's move, and whatever follows from it without a choice.
func (v *Visit) Move(person Member, revision uint64, typed string) (games.Played, error) {
	seat, err := v.MayMove(person.ID, revision)
	if err != nil {
		return games.Played{}, err
	}
	if seat == len(v.Seats) {
		v.Seats = append(v.Seats, Seat{Members: []Member{person}})
	}
	_, member := v.Find(person.ID)
	member.Name, member.Seen = person.Name, v.Now
	played, err := v.play(seat, typed)
	if err != nil {
		return played, err
	}
	if !played.Sealed && v.Log.Streak != seat+1 {
		v.Recent = nil
	}
	v.readNews(seat)
	v.record(played)
	if played.Sealed {
		return played, nil
	}
	v.lapseOffer(person.ID)
	return played, v.advance(person.ID)
}

func (v *Visit) play(seat int, typed string) (games.Played, error) {
	if _, err := v.Position(); err != nil {
		return games.Played{}, err
	}
	return v.match.Play(seat, typed)
}

// act does an act, which begins a new story.
func (v *Visit) act(act games.Act, seat int) error {
	if _, err := v.Position(); err != nil {
		return err
	}
	played, err := v.match.Act(act, seat)
	if err != nil {
		return err
	}
	v.Recent, v.Offer = nil, nil
	v.record(played)
	return nil
}

// record writes a step into the log and the story.
func (v *Visit) record(played games.Played) {
	v.punchClock(&played)
	v.Log.Tail = append(v.Log.Tail, played.Entry)
	if played.Final || played.Act != "" {
		v.Log.Firm = v.Log.Len()
	}
	if played.Act == "" && !played.Auto {
		v.Seats[played.Seat].Moved = true
	}
	if played.Sealed {
		return
	}
	v.Revision, v.ChoiceSince = v.Revision+1, 0
	v.ToMove = v.match.ToMove()
	v.addEvents(played.Events...)
	v.noteNews(played)
	for _, seat := range played.Out {
		v.vacate(seat)
	}
	v.Log.Streak = 0
	if len(played.Revealed) > 0 {
		v.noteRevealed(played)
	} else if played.Act == "" && v.isToMove(played.Seat) {
		v.Log.Streak = played.Seat + 1
	}
	if v.Offer != nil && v.Offer.Kind == Takeback {
		v.Offer = nil
	}
	v.followPlans(played)
}

// advance plays on until somebody has a choice, and then starts their clock or
// ends the game.
func (v *Visit) advance(actor string) error {
	if err := v.playOn(); err != nil {
		return err
	}
	if v.Phase == Playing {
		v.restartClock()
		v.beginTurn(actor)
	}
	return nil
}

func (v *Visit) playOn() error {
	v.Delegated = false
	for {
		if outcome, over := v.match.Outcome(); over {
			v.finish(outcome)
			return nil
		}
		seat := v.ToMove[0]
		if v.Open {
			return nil
		}
		if len(v.Everyone()) == 0 && !v.Offstage() {
			return v.abandon()
		}
		v.dropLapsedOrders()
		move, planned := v.plannedMove(seat)
		if !planned {
			move = v.forcedMove(seat)
		}
		if move == "" {
			move, v.Delegated = v.orderedMove(seat)
		}
		if move == "" {
			return nil
		}
		played, err := v.match.Play(seat, move)
		if err != nil {
			return err
		}
		played.Auto = !planned
		v.record(played)
		if planned {
			v.lapseOffer(v.Seats[seat].Members[0].ID)
		}
	}
}

// savesVisits reports whether the table plays the turns in which a person has no choice.
func (t *Table) savesVisits() bool { return t.Slow() && !t.ByHand }

// forcedMove is the move to make for a seat, if any. A slow game must not lose
// a day to a turn without a choice; in a quick one, rolling is half the fun.
func (v *Visit) forcedMove(seat int) string {
	move, force := v.match.Forced(seat)
	if v.savesVisits() || v.Seats[seat].Computer != "" || force == games.ForcedRoll && v.rollsFor(seat) {
		return move
	}
	return ""
}
