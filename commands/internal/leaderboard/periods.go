package leaderboard

import (
	"slices"
	"time"

	"spelbord/commands/host"
	"spelbord/commands/internal/when"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/render/words"
	"spelbord/store"
)

// A period is stored as a month or a year in these layouts, or as [store.AllTime].
const (
	monthLayout = "2006-01"
	yearLayout  = "2006"
)

// localTime gives an instant in a place's own time zone.
func localTime(tx *store.Tx, place string, at table.Instant) time.Time {
	server, _ := tx.Guild(place)
	return at.Time().In(when.Location(server.Zone))
}

// periodsOf lists the periods that a date counts towards.
func periodsOf(date time.Time) []string {
	return []string{date.Format(monthLayout), date.Format(yearLayout), store.AllTime}
}

// keptPeriods lists the periods that can be looked at on a date: its month and its
// year, the one before each, and all time.
func keptPeriods(date time.Time) []string {
	first := time.Date(date.Year(), date.Month(), 1, 0, 0, 0, 0, time.UTC)
	return []string{
		first.Format(monthLayout), first.AddDate(0, -1, 0).Format(monthLayout),
		first.Format(yearLayout), first.AddDate(-1, 0, 0).Format(yearLayout), store.AllTime,
	}
}

func periodName(language words.Language, period string) string {
	if month, err := time.Parse(monthLayout, period); err == nil {
		return present.MonthName(language, month.Month()) + " " + month.Format(yearLayout)
	}
	if period == store.AllTime {
		return language.Say("option.leaderboard.period.all")
	}
	return period
}

// nextExpiry is the second day of the next month, when that has begun in every zone.
func nextExpiry(now table.Instant) table.Instant {
	year, month, _ := now.Time().Date()
	return table.At(time.Date(year, month+1, 2, 0, 0, 0, 0, time.UTC))
}

// expire deletes a place's periods that can no longer be looked at, a share at a
// time. It rests once only all time is left.
func expire(tx *host.Transaction, work store.Work) (next table.Instant, _ error) {
	if due := tx.Scheduled(work); due > tx.Now {
		return due, nil
	}
	kept := keptPeriods(localTime(tx.Tx, work.ID, tx.Now))
	for _, b := range tx.Leaderboards(work.ID) {
		// A change of zone can leave a period that is still to come.
		isOld := func(recent string) bool { return len(recent) == len(b.Period) && recent > b.Period }
		if !slices.Contains(kept, b.Period) && slices.ContainsFunc(kept, isOld) {
			tx.ClearLeaderboard(b)
			return tx.Now.Add(time.Second), nil
		}
		if b.Period != store.AllTime {
			next = nextExpiry(tx.Now)
		}
	}
	return next, nil
}
