package table

import (
	"slices"
	"time"

	"spelbord/games"
)

const (
	// slowPace is where correspondence begins: the table makes forced moves,
	// vacation counts, and lateness is for the others to judge.
	slowPace = time.Hour

	// blockedRetry is how often a board is tried in a channel that refuses it,
	// and longestBlock is how long the table waits there.
	blockedRetry = time.Hour
	longestBlock = 30 * 24 * time.Hour
)

// Clock times the move that the table waits for, or the life of its lobby.
type Clock struct {
	Deadline Instant `cbor:"1,keyasint,omitempty"`
	Overdue  bool    `cbor:"2,keyasint,omitempty"` // the first deadline has passed, and this is the last
	Started  Instant `cbor:"3,keyasint,omitempty"`
	Reminded bool    `cbor:"4,keyasint,omitempty"`
	Nudge    Instant `cbor:"5,keyasint,omitempty"` // when to call a mover who was not called at once
	Think    Instant `cbor:"6,keyasint,omitempty"` // when to wake a computer, should it not have moved

	Stopped     Instant `cbor:"7,keyasint,omitempty"`
	PausedUntil Instant `cbor:"8,keyasint,omitempty"`
	Blocked     Instant `cbor:"9,keyasint,omitempty"` // since when the bot may not post
	Retry       Instant `cbor:"10,keyasint,omitempty"`
	KeptOpen    Instant `cbor:"11,keyasint,omitempty"`

	Downtime time.Duration `cbor:"12,keyasint,omitempty"` // the bot's total, as last given back

	// Unseen is the serial of the board that tells of this turn, until it has arrived.
	Unseen uint64 `cbor:"13,keyasint,omitempty"`

	// Renew is when to ask for a new board although nothing has happened. KeptOpen
	// is when that was last done.
	Renew Instant `cbor:"14,keyasint,omitempty"`

	// Free is what is left of the turn's free seconds, with a game clock.
	Free time.Duration `cbor:"60,keyasint,omitempty"`
}

// giveBack puts off all that the running clock would bring.
func (t *Table) giveBack(by time.Duration) {
	instants := []*Instant{&t.Clock.Deadline, &t.Clock.Started, &t.Clock.Nudge}
	for _, member := range t.Members() {
		instants = append(instants, &member.Reminded)
	}
	for _, instant := range instants {
		if *instant != 0 {
			*instant = instant.Add(by)
		}
	}
}

// Slow reports whether the table plays at an hour or more for each move.
func (t *Table) Slow() bool { return t.Pace >= slowPace }

// Due is when the table must next be looked at. It is zero only when it is over.
func (t *Table) Due() Instant {
	if t.Phase == Over {
		return 0
	}
	c := t.Clock
	times := []Instant{c.Think, c.Retry, c.Renew}
	if c.Stopped == 0 {
		times = append(times, c.Deadline, c.Nudge, t.reminderDue())
	} else if c.PausedUntil != 0 {
		times = append(times, c.PausedUntil)
	} else if c.Blocked == 0 {
		times = append(times, t.AwayUntil())
	}
	return earliest(times...)
}

func earliest(times ...Instant) (first Instant) {
	for _, t := range times {
		if t != 0 && (first == 0 || t < first) {
			first = t
		}
	}
	return first
}

// AwayUntil is when the first of the movers is back from vacation. It is in the
// past, or zero, unless all of them are away.
func (t *Table) AwayUntil() Instant {
	var back []Instant
	for seat, member := range t.Members() {
		if t.Slow() && t.isToMove(seat) && !member.Left {
			back = append(back, member.Habits.AwayUntil)
		}
	}
	if len(back) == 0 {
		return 0
	}
	return slices.Min(back)
}

func (v *Visit) reached(t Instant) bool { return t != 0 && t <= v.Now }

// turnLength is the time from a turn's start to its deadline.
func (t *Table) turnLength() time.Duration {
	if t.Open && !t.TimesAnswers() {
		return hostsAbsence
	}
	if t.HasClock() {
		return t.Clock.Free + t.Seats[t.ToMove[0]].Time
	}
	return t.Pace
}

// timeTurnFrom gives the mover the whole of their time, counted from an instant.
func (t *Table) timeTurnFrom(start Instant) {
	c := &t.Clock
	c.Started, c.Deadline, c.Reminded = start, start.Add(t.turnLength()), false
}

func (v *Visit) restartClock() {
	v.timeTurnFrom(v.Now)
	c := &v.Clock
	c.Overdue, c.Nudge, c.Think, c.Stopped, c.Unseen = false, 0, 0, 0, 0
	if v.computerToMove() {
		c.Deadline = 0
	}
}

// settleClock stops the clock for a pause, a vacation or a channel that takes
// no board, and starts it again with the time that was left.
func (v *Visit) settleClock() {
	if v.Phase != Playing {
		return
	}
	c := &v.Clock
	stop := c.PausedUntil != 0 || c.Blocked != 0 || v.AwayUntil() > v.Now
	switch {
	case stop && c.Stopped == 0:
		c.Stopped = v.Now
		if c.Blocked == 0 {
			v.redraw()
		}
	case !stop && c.Stopped != 0:
		v.giveBack(v.Now.Sub(c.Stopped))
		c.Stopped, c.Nudge = 0, 0
		v.Repost(v.Movers()...)
	}
	v.scheduleThinking()
}

// Tick does what has fallen due, and leaves [Table.Due] in the future.
func (v *Visit) Tick() error {
	c := &v.Clock
	if v.reached(c.PausedUntil) {
		v.resume(games.Nobody)
	}
	if v.reached(c.Think) {
		c.Think = 0
	}
	if v.reached(c.Retry) {
		c.Retry = v.Now.Add(blockedRetry)
		v.Repost() // if it gets through, the clock starts again with a ping
		if v.Now.Sub(c.Blocked) >= longestBlock && v.Fixture == nil {
			v.AbortFor(Unreachable)
		}
	}
	v.settleClock()
	if v.Phase != Over && c.Stopped == 0 {
		if err := v.tickRunning(); err != nil {
			return err
		}
	}
	if v.Phase != Over && v.reached(c.Renew) {
		c.KeptOpen, c.Renew = v.Now, 0
		v.Repost()
	}
	return nil
}

func (v *Visit) tickRunning() error {
	c := &v.Clock
	switch {
	case !v.reached(c.Deadline):
		if v.reached(c.Nudge) {
			c.Nudge, v.Nudged = 0, true
		}
		v.remind()
	case v.Phase == Lobby:
		v.end(expired, "")
	case c.Unseen != 0 && v.Now.Sub(c.Started) >= longestBlock && v.Fixture == nil:
		v.AbortFor(Unreachable)
	case c.Unseen != 0:
		c.Deadline = v.Now.Add(max(v.turnLength(), v.Pace))
	case v.Quiz.Hosted:
		return v.hostedTimeIsUp()
	case v.waitsForClaim():
		v.awaitClaim()
	case v.grace() > 0 && !c.Overdue && !v.Open && len(v.Seats) > 1:
		v.markOverdue(v.grace())
	default:
		return v.timeIsUp()
	}
	return nil
}

// turnShown starts a turn's time anew if its board was long on the way. Discord
// can fail to post while the gateway stays up, and a backlog takes minutes.
func (v *Visit) turnShown(arrived bool) {
	c := &v.Clock
	c.Unseen = 0
	if v.HasClock() {
		v.clockShown()
	} else if arrived && c.Deadline != 0 && c.Stopped == 0 && v.Now.Sub(c.Started) > v.Pace/3 {
		v.timeTurnFrom(v.Now)
		v.redraw()
	}
}

// SetBlocked notes whether the bot may post in the table's channel. Nobody
// loses on time at a board that they cannot see.
func (v *Visit) SetBlocked(blocked bool) {
	switch c := &v.Clock; {
	case !blocked:
		c.Blocked, c.Retry = 0, 0
	case c.Blocked == 0 && v.Phase != Over:
		c.Blocked, c.Retry = v.Now, v.Now.Add(blockedRetry)
	}
}
