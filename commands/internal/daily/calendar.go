package daily

import (
	"slices"

	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/puzzle"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// mostCaughtUp is how many dates are dealt at once after an outage.
const mostCaughtUp = 30

// page is one date's puzzle of one kind. It is stored whole, so an upgrade cannot change it.
type page struct {
	Date   date   `cbor:"1,keyasint"`
	Puzzle []byte `cbor:"2,keyasint"`
}

// pages are the bot's own, filed by kind and date.
func pages() store.Collection[page] { return store.Collection[page]{Name: "daily_pages"} }

// secrets has one record, from which every puzzle follows. Nothing shows, logs or exports it.
func secrets() store.Collection[games.Seed] {
	return store.Collection[games.Seed]{Name: "daily_secret"}
}

// puzzleOf reads a date's puzzle. It is nil if the date is not kept.
func puzzleOf(tx *store.Tx, k kind, on date) (puzzle.Puzzle, error) {
	stored, found := pages().Get(tx, place.Bot, k.name, uint64(on))
	if !found {
		return nil, nil
	}
	return k.read(stored.Puzzle)
}

// ensurePuzzle deals a date that has begun, if the calendar has not yet done so.
// The first call of all makes the secret and starts the calendar.
func ensurePuzzle(tx *host.Transaction, k kind, on date) error {
	if _, found := pages().Get(tx.Tx, place.Bot, k.name, uint64(on)); found {
		return nil
	}
	if _, found := secrets().Get(tx.Tx, place.Bot); !found {
		secret, err := tx.NewSeed()
		if err != nil {
			return err
		}
		secrets().Put(tx.Tx, secret, place.Bot)
	}
	work := store.Work{Kind: calendarWork, ID: place.Bot}
	next, err := turnCalendar(tx, work)
	if err != nil {
		return err
	}
	tx.Schedule(work, next)
	return deal(tx.Tx, k, on) // it is still missing if the machine's clock has been set back
}

func deal(tx *store.Tx, k kind, on date) error {
	if _, found := pages().Get(tx, place.Bot, k.name, uint64(on)); found {
		return nil
	}
	secret, _ := secrets().Get(tx, place.Bot)
	stored, err := k.deal(tx, on, secret)
	if err == nil {
		pages().Put(tx, page{on, stored}, place.Bot, k.name, uint64(on))
	}
	return err
}

// turnCalendar deals each date as it begins anywhere, and deletes what belongs to
// those that are over. Dates that an outage covered are dealt too, in order, so a
// restored backup deals the same puzzles again.
func turnCalendar(tx *host.Transaction, _ store.Work) (table.Instant, error) {
	oldest, newest := oldestDate(tx.Now), newestDate(tx.Now)
	for _, k := range kinds() {
		from := oldest
		if kept := slices.Collect(pages().All(tx.Tx, place.Bot, k.name)); len(kept) > 0 {
			from = max(min(kept[len(kept)-1].Date+1, oldest), newest-mostCaughtUp)
		}
		for on := from; on <= newest; on++ {
			if err := deal(tx.Tx, k, on); err != nil {
				return 0, err
			}
		}
		for _, p := range slices.Collect(pages().All(tx.Tx, place.Bot, k.name)) {
			if p.Date < oldest {
				markers().Delete(tx.Tx, place.Bot, contest(k, p.Date))
			}
			if p.Date.expiry() <= tx.Now {
				pages().Delete(tx.Tx, place.Bot, k.name, uint64(p.Date))
			}
		}
	}
	begins, ends := (newest + 1).utc().Add(-earliestOffset), (oldest + 1).utc().Add(-latestOffset)
	return min(table.At(begins), table.At(ends)), nil
}

// contest names one date's puzzle of one kind.
func contest(k kind, on date) string { return "daily " + k.name + " " + on.String() }

func resultsOf(server string, k kind, on date) puzzle.Results {
	return puzzle.Results{Place: server, Contest: contest(k, on)}
}
