package table

import (
	"cmp"
	"time"

	"spelbord/games"
)

// A game clock works through the table's one deadline. While a person is to move,
// that deadline is the truth about their time, so whatever stops or moves it does
// the same for the clock. Seat.Time follows it at each visit.

// freeTime is the start of each turn that costs nothing, to allow for Discord's delay.
const freeTime = 2 * time.Second

// HasClock reports whether the table plays with a game clock in place of a pace.
func (t *Table) HasClock() bool { return t.Timing.Base != 0 }

// TurnTime is how long the mover was given for this move. Reminders and nudges
// come after a share of it, so it is never less than the shortest pace.
func (t *Table) TurnTime() time.Duration {
	if !t.HasClock() || t.Phase != Playing {
		return t.Pace
	}
	return max(t.Clock.Deadline.Sub(t.Clock.Started), shortestPace)
}

// grace is how long the others may judge a late player. It is zero where
// lateness loses at once.
func (t *Table) grace() time.Duration {
	switch {
	case t.HasClock():
		return t.Timing.grace()
	case t.Slow():
		return t.Pace
	}
	return 0
}

func (v *Visit) layClock(control TimeControl) error {
	if control == (TimeControl{}) {
		return nil
	}
	if !v.Rules.Spec().Clocks {
		return games.Refuse("option_unknown", "Option", "clock")
	}
	v.Timing, v.Pace = control, control.pace()
	return nil
}

// chargeMover takes the time that has gone from the mover's clock. A computer's
// clock does not run, since most of its wait is the bot's own queue. Nor does
// anybody's before the board has arrived.
func (v *Visit) chargeMover() {
	c := &v.Clock
	if !v.HasClock() || v.Phase != Playing || c.Deadline == 0 || len(v.ToMove) == 0 {
		return
	}
	seat := &v.Seats[v.ToMove[0]]
	switch left := max(c.Deadline.Sub(cmp.Or(c.Stopped, v.Now)), 0); {
	case c.Overdue:
		seat.Time, c.Free = 0, 0
	case c.Unseen == 0:
		seat.Time = min(seat.Time, left)
		c.Free = min(c.Free, left-seat.Time)
	}
}

// punchClock stops the clock after a step, adds the increment if that step ended
// a turn, and notes the time in the step's entry. It is called while ToMove is
// still as it was before the step.
func (v *Visit) punchClock(played *games.Played) {
	if !v.HasClock() {
		return
	}
	v.chargeMover()
	v.Clock.Deadline = 0
	if next := v.match.ToMove(); !played.MidTurn || len(next) == 0 || next[0] != played.Seat {
		v.Clock.Free = freeTime
	}
	switch played.Act {
	case games.Start:
		for i := range v.Seats {
			v.Seats[i].Time = v.Timing.Base
		}
	case "":
		seat := &v.Seats[played.Seat]
		if !played.MidTurn {
			seat.Time += v.Timing.Increment
		}
		played.Clock = seat.Time
	}
}

// clockShown starts the mover's time anew if the board took longer to arrive than
// the free seconds allow for, or if the deadline was put off to wait for it.
func (v *Visit) clockShown() {
	c := &v.Clock
	now := cmp.Or(c.Stopped, v.Now)
	delay := now.Sub(c.Started)
	if c.Deadline == 0 || c.Overdue || delay <= c.Free && c.Deadline.Sub(c.Started) <= v.turnLength() {
		return
	}
	v.timeTurnFrom(now)
	if delay > v.Pace/10 {
		v.redraw()
	}
}

// takeBackIncrements withdraws what the turns from an entry on have added, or
// takebacks would be a source of time. Time that was used stays used. A player
// keeps one increment, so that a takeback does not lose them the game.
func (v *Visit) takeBackIncrements(from int) error {
	if !v.HasClock() {
		return nil
	}
	v.chargeMover()
	v.Clock.Free = freeTime
	entry, increment := 0, v.Timing.Increment
	return v.eachStep(func(played games.Played) {
		if entry >= from && played.Act == "" && !played.MidTurn {
			seat := &v.Seats[played.Seat]
			seat.Time = max(seat.Time-increment, min(seat.Time, increment))
		}
		entry++
	})
}

// recordClock gives a record the game clock, and each move the time left after it.
func (t *Table) recordClock(record *games.Record, log []games.Entry) {
	if !t.HasClock() {
		return
	}
	record.Clock = &games.RecordClock{Seconds: int(t.Timing.Base.Seconds()), Increment: int(t.Timing.Increment.Seconds())}
	move := 0
	for _, entry := range log {
		if entry.Act == "" && move < len(record.Moves) {
			record.Moves[move].Clock = new(entry.Clock.Seconds())
			move++
		}
	}
}
