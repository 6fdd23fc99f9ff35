package table

// reminded is the event that makes a board a reminder.
const reminded = "happened.reminder"

// lastCall is when four fifths of the time for the move are gone. A game clock
// that is nearly out has none, since that would come at every move.
func (t *Table) lastCall() Instant {
	if t.Phase != Playing || t.Open || t.Clock.Reminded || t.Clock.Deadline == 0 {
		return 0
	}
	if t.HasClock() && t.Clock.Deadline.Sub(t.Clock.Started) < shortestPace {
		return 0
	}
	return t.Clock.Deadline.Add(-t.TurnTime() / 5)
}

// ownReminder is when a member's own interval next runs out.
func (t *Table) ownReminder(seat int, member *Member) Instant {
	if !t.remindable(seat, member) || member.Habits.RemindEvery == 0 {
		return 0
	}
	return max(t.Clock.Started, member.Reminded).Add(member.Habits.RemindEvery)
}

func (t *Table) remindable(seat int, member *Member) bool {
	return t.isToMove(seat) && !member.Left && !member.Habits.NoReminders
}

func (t *Table) reminderDue() Instant {
	due := t.lastCall()
	for seat, member := range t.Members() {
		due = earliest(due, t.ownReminder(seat, member))
	}
	return due
}

func (v *Visit) remind() {
	lastCall := v.reached(v.lastCall())
	v.Clock.Reminded = v.Clock.Reminded || lastCall
	for seat, member := range v.Members() {
		if lastCall && v.remindable(seat, member) || v.reached(v.ownReminder(seat, member)) {
			member.Reminded = v.Now
			v.Remind = append(v.Remind, member.ID)
		}
	}
}

// countAsReminder starts the movers' own intervals anew, after a ping for
// another reason.
func (v *Visit) countAsReminder() {
	for seat, member := range v.Members() {
		if v.isToMove(seat) {
			member.Reminded = v.Now
		}
	}
}

// RemindHere reminds a user with the board itself, so that no message is left
// behind when they have moved.
func (v *Visit) RemindHere(user string) {
	seat, _ := v.Find(user)
	v.tell(reminded, seat)
	v.Repost(user)
}
