package host

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"spelbord/commands/internal/announce"
	"spelbord/commands/internal/when"
	"spelbord/games/table"
	"spelbord/store"
)

// longestGathering is the most that a reminder waits for others to join it.
const longestGathering = 5 * time.Minute

// oweReminder notes that a user should be reminded of a table. Reminders wait a
// moment with the user, so that those due together become one message.
func (tx *Transaction) oweReminder(id string, t *table.Table) {
	tx.oweReminderAt(id, t, tx.Now.Add(min(t.TurnTime()/200, longestGathering)))
}

func (tx *Transaction) oweReminderAt(id string, t *table.Table, at table.Instant) {
	user := tx.User(id)
	user.Reminders = slices.DeleteFunc(user.Reminders, func(r store.Reminder) bool { return r.Table == t.ID })
	user.Reminders = append(user.Reminders, store.Reminder{Table: t.ID, Revision: t.Revision})
	if user.RemindAt == 0 || at < user.RemindAt {
		user.RemindAt = at
	}
	tx.PutUser(id, user)
	tx.expect(user.RemindAt)
}

// sendReminders sends what a user is owed, unless it is their quiet hours, and
// says when to look again.
func sendReminders(tx *Transaction, work store.Work) (table.Instant, error) {
	id := work.ID
	user := tx.User(id)
	if user.RemindAt == 0 || user.RemindAt > tx.Now {
		return user.RemindAt, nil
	}
	user.RemindAt = quietUntil(user, tx.Now)
	if user.RemindAt != 0 {
		tx.PutUser(id, user)
		return user.RemindAt, nil
	}
	var direct, inChannels []*table.Table
	inbox, unreadable := strconv.ParseUint(id, 10, 64)
	for _, reminder := range user.Reminders {
		t, err := tx.Table(reminder.Table)
		if err != nil || t.Revision != reminder.Revision || !t.WaitsFor(id) || t.Clock.Stopped != 0 {
			continue
		}
		switch alerted := t.AnswerOnly && user.Alerts; {
		case user.Habits.NoReminders && !alerted:
		case unreadable == nil && (user.Direct || alerted):
			direct = append(direct, t)
		case !t.AnswerOnly || !t.Slow() && !t.Clock.Overdue: // Otherwise no token is left, or a board has just called them.
			inChannels = append(inChannels, t)
		}
	}
	user.Reminders = nil
	tx.PutUser(id, user)
	if len(direct) > 0 {
		tx.remind(store.Notice{Lane: store.InboxLane.Lane(inbox), User: id, Direct: true}, direct)
	}
	return 0, tx.remindInChannels(id, inChannels)
}

// remindInChannels sends one message in each place, in the channel of its first
// table. It names only that game, since others may not see the rest.
func (tx *Transaction) remindInChannels(user string, waiting []*table.Table) error {
	byPlace := map[string][]*table.Table{}
	for _, t := range waiting {
		if !tx.hasPanel(t)(user) && t.Thread == nil {
			byPlace[t.Guild] = append(byPlace[t.Guild], t)
		}
	}
	for _, place := range slices.Sorted(maps.Keys(byPlace)) {
		tables := byPlace[place]
		if len(tables) > 1 {
			tx.remind(store.Notice{Lane: tables[0].ID, User: user}, tables)
			continue
		}
		err := tx.Visit(tables[0], func(v *table.Visit) error {
			if announce.RemindsByBoard(v, user) {
				v.RemindHere(user)
			} else {
				tx.ping(v.Table, []string{user}, "happened.reminder")
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (tx *Transaction) remind(notice store.Notice, tables []*table.Table) {
	notice.Kind = store.ReminderNotice
	for _, t := range tables {
		notice.Tables = append(notice.Tables, t.ID)
	}
	tx.Notify(notice)
}

// quietUntil is when a user's quiet hours end, or zero outside them.
func quietUntil(user store.User, now table.Instant) table.Instant {
	const day = 24 * 60
	zone := when.Location(user.Zone)
	local := now.Time().In(zone)
	minute := local.Hour()*60 + local.Minute()
	if (minute-user.QuietFrom+day)%day >= (user.QuietUntil-user.QuietFrom+day)%day {
		return 0
	}
	return table.At(when.Next(user.QuietUntil, local, zone))
}
