package table

import (
	"slices"
	"time"

	"spelbord/games"
)

// markOverdue tells everyone that the mover is late, and sets the last deadline.
func (v *Visit) markOverdue(wait time.Duration) {
	c := &v.Clock
	c.Overdue, c.Reminded, c.Nudge, c.Deadline = true, true, 0, v.Now.Add(wait)
	v.Repost(v.Everyone()...)
	v.countAsReminder()
}

// timeIsUp does what lateness costs in this game, and tells those whom it puts out.
func (v *Visit) timeIsUp() error {
	late, people := v.ToMove[0], v.Movers()
	err := v.penalise(late)
	if err == nil && v.Phase == Playing && late >= 0 && v.Seats[late].Left {
		v.Repost(people...)
	}
	return err
}

func (v *Visit) penalise(late int) error {
	if v.Fixture != nil && !v.Seats[late].Moved {
		return v.forfeit(games.TimeOut, late, false)
	}
	neverMoved, err := v.neverMoved(late)
	if err != nil {
		return err
	}
	if !v.Rules.Lenient() {
		if neverMoved {
			v.tell("happened.never_moved", late)
			v.Abort()
			return nil
		}
		return v.putOut(games.TimeOut, late, "")
	}
	if v.Open {
		if _, err := v.takeAnswers(); err != nil {
			return err
		}
	}
	if err := v.act(games.Late, games.Nobody); err != nil {
		return err
	}
	if _, over := v.match.Outcome(); over && neverMoved && (v.Seats[late].Left || len(v.Seats) == 1) {
		v.tell("happened.never_moved", late)
		v.Abort()
		return nil
	}
	return v.advance("")
}

// neverMoved reports whether a seat has not had a whole turn yet. A turn that the
// table played for it counts, or a player could void a long game by staying away.
// A roll that was made for it, before its first choice, does not.
func (v *Visit) neverMoved(seat int) (bool, error) {
	if seat < 0 || v.Seats[seat].Moved {
		return false, nil
	}
	log, err := v.FullLog()
	if err != nil {
		return false, err
	}
	first := slices.IndexFunc(log, func(e games.Entry) bool { return e.Act == "" && e.Seat == seat })
	return first < 0 || !slices.ContainsFunc(log[first:], func(e games.Entry) bool { return e.Act == "" && e.Seat != seat }), nil
}

// Claim lets a waiting player hold a late one to the deadline.
func (v *Visit) Claim(user string, revision uint64) error {
	if _, err := v.judgeOfLateness(user, revision); err != nil {
		return err
	}
	return v.timeIsUp()
}

// GiveTime lets a waiting player give a late one a whole pace more, and with a
// game clock of a day or more at least a day.
func (v *Visit) GiveTime(user string, revision uint64) error {
	seat, err := v.judgeOfLateness(user, revision)
	if err != nil {
		return err
	}
	if v.HasClock() {
		v.Seats[v.ToMove[0]].Time = max(v.grace(), v.Pace)
	}
	v.restartClock()
	v.tell("happened.more_time", seat)
	v.Repost(v.Movers()...)
	return nil
}

func (v *Visit) judgeOfLateness(user string, revision uint64) (int, error) {
	seat, _, err := v.player(user)
	switch {
	case err != nil:
		return 0, err
	case revision != v.Revision || !v.Clock.Overdue:
		return 0, games.Refuse("not_late")
	case v.Clock.PausedUntil != 0:
		return 0, games.Refuse("paused")
	case v.isToMove(seat):
		return 0, games.Refuse("you_are_late")
	}
	return seat, nil
}
