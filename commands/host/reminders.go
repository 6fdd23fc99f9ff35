package host

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"spelbord/commands/internal/when"
	"spelbord/games/table"
	"spelbord/store"
)

// longestGathering is the most that a reminder waits for others to join it.
const longestGathering = 5 * time.Minute

// oweReminder notes that a user should be reminded of a table. Reminders wait a
// moment with the user, so that those due together become one message.
func (s *sitting) oweReminder(id string, t *table.Table) {
	user := s.User(id)
	user.Reminders = slices.DeleteFunc(user.Reminders, func(r store.Reminder) bool { return r.Table == t.ID })
	user.Reminders = append(user.Reminders, store.Reminder{Table: t.ID, Revision: t.Revision})
	if at := s.now.Add(min(t.Pace/200, longestGathering)); user.RemindAt == 0 || at < user.RemindAt {
		user.RemindAt = at
	}
	s.PutUser(id, user)
	s.expect(user.RemindAt)
}

// sendReminders sends what a user is owed, unless it is their quiet hours, and
// says when to look again.
func (s *sitting) sendReminders(id string) (table.Instant, error) {
	user := s.User(id)
	if user.RemindAt == 0 || user.RemindAt > s.now {
		return user.RemindAt, nil
	}
	if user.RemindAt = quietUntil(user, s.now); user.RemindAt != 0 {
		s.PutUser(id, user)
		return user.RemindAt, nil
	}
	var waiting []*table.Table
	for _, reminder := range user.Reminders {
		t, err := s.Table(reminder.Table)
		if err == nil && t.Revision == reminder.Revision && t.WaitsFor(id) && t.Clock.Stopped == 0 && !user.Habits.NoReminders {
			waiting = append(waiting, t)
		}
	}
	user.Reminders = nil
	s.PutUser(id, user)
	if lane, err := strconv.ParseUint(id, 10, 64); err == nil && user.Direct && len(waiting) > 0 {
		s.notify(store.Notice{Lane: lane, User: id, Direct: true}, waiting)
		return 0, nil
	}
	return 0, s.remindInChannels(id, waiting)
}

// remindInChannels sends one message on each server, since a server's games
// are not to be seen on another.
func (s *sitting) remindInChannels(user string, waiting []*table.Table) error {
	byGuild := map[string][]*table.Table{}
	for _, t := range waiting {
		byGuild[t.Guild] = append(byGuild[t.Guild], t)
	}
	for _, guild := range slices.Sorted(maps.Keys(byGuild)) {
		tables := byGuild[guild]
		if len(tables) > 1 {
			s.notify(store.Notice{Lane: tables[0].ID, User: user}, tables)
		} else if err := s.visit(tables[0], func(v *table.Visit) error { v.RemindHere(user); return nil }); err != nil {
			return err
		}
	}
	return nil
}

func (s *sitting) notify(notice store.Notice, tables []*table.Table) {
	notice.Kind = store.ReminderNotice
	for _, t := range tables {
		notice.Tables = append(notice.Tables, t.ID)
	}
	s.AddNotice(notice)
	s.lanes = append(s.lanes, notice.Lane)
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
