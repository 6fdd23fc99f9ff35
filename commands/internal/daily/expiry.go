package daily

import (
	"time"

	"spelbord/commands/host"
	"spelbord/commands/internal/puzzle"
	"spelbord/games/table"
	"spelbord/store"
)

// expire deletes what a place holds about dates that are no longer kept. A
// server's work has the date as its number, and a person's has none.
func expire(tx *host.Transaction, work store.Work) (next table.Instant, _ error) {
	for _, k := range kinds() {
		var due table.Instant
		switch on := date(work.Table); {
		case on == 0:
			due = expireRuns(tx, k, work.ID)
		case on.expiry() > tx.Now:
			due = on.expiry()
		case len(resultsOf(work.ID, k, on).Clear(tx.Tx)) == puzzle.ClearShare:
			due = tx.Now.Add(time.Second)
		}
		if due != 0 && (next == 0 || due < next) {
			next = due
		}
	}
	return next, nil
}

// expireRuns keeps only the streak of old runs, and nothing once that is broken.
func expireRuns(tx *host.Transaction, k kind, person string) (next table.Instant) {
	p, _ := players().Get(tx.Tx, person, k.name)
	outages := host.LongOutages(tx.Tx, tx.Now)
	for len(p.Runs) > 0 && p.Runs[0].Date.expiry() <= tx.Now {
		p.Streak, p.Runs = p.Streak.after(p.Runs[0], outages), p.Runs[1:]
	}
	switch {
	case len(p.Runs) > 0:
		next = p.Runs[0].Date.expiry()
	case p.Streak.reaches(oldestDate(tx.Now), outages):
		next = tx.Now.Add(day)
	default:
		players().Delete(tx.Tx, person, k.name)
		return 0
	}
	players().Put(tx.Tx, p, person, k.name)
	return next
}
