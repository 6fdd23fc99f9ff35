package host

import (
	"time"

	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

const (
	day = 24 * time.Hour

	// VacationDays is how many days a year a player can stop their clocks.
	VacationDays = 30

	// vacationGrace is added to a year's days, so that a vacation that is ended or
	// changed at once costs no day.
	vacationGrace = time.Hour
)

// ChangeUser changes a user's settings, and passes them on to their open tables.
func (h *Host) ChangeUser(id string, change func(*store.User) error) (user store.User, lanes []uint64, err error) {
	lanes, err = h.Transact(func(tx *Transaction) error {
		user = tx.User(id)
		before := user.Habits
		if err := change(&user); err != nil {
			return err
		}
		if user.RemindAt != 0 {
			user.RemindAt = tx.Now // the quiet hours that held them back may have changed
			tx.expect(tx.Now)
		}
		tx.PutUser(id, user)
		if user.Habits == before {
			return nil
		}
		return tx.visitEach(tx.OpenTablesOf(id), func(v *table.Visit) error {
			v.SetHabits(id, user.Habits)
			return nil
		})
	})
	return user, lanes, err
}

// VacationLeft is how many whole days a user could book from now, in place of
// what is left of any vacation that they are on.
func VacationLeft(user store.User, now table.Instant) int {
	return int((VacationDays*day + vacationGrace - vacationUsed(user, now)) / day)
}

// vacationUsed counts a vacation in the year that it was booked.
func vacationUsed(user store.User, now table.Instant) time.Duration {
	if user.AwayYear != now.Time().Year() {
		return 0
	}
	return user.AwayUsed - max(user.Habits.AwayUntil.Sub(now), 0)
}

// BookVacation begins a vacation of some days, or ends one with 0.
func BookVacation(user *store.User, days int, now table.Instant) error {
	if left := VacationLeft(*user, now); days < 0 || days > left {
		return games.Refuse("vacation_used", "Count", left)
	}
	span := time.Duration(days) * day
	user.AwayYear, user.AwayUsed = now.Time().Year(), vacationUsed(*user, now)+span
	user.Habits.AwayUntil = now.Add(span)
	if days == 0 {
		user.Habits.AwayUntil = 0
	}
	return nil
}
