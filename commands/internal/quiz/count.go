package quiz

import (
	"errors"
	"time"

	"spelbord/commands/host"
	"spelbord/commands/internal/quiz/poll"
	"spelbord/games/table"
	"spelbord/store"
)

const (
	// countEvery is the least time from one board to an edit that only counts.
	countEvery = 2 * time.Second

	// pollKept is how long a poll outlives its table, so that a crowd's last
	// receipts are as cheap as the others.
	pollKept = 15 * time.Minute
)

func countOf(t *table.Table) store.Work { return store.Work{Kind: countWork, ID: t.Guild, Table: t.ID} }

// oweCount sees to it that the board gets the latest count.
func oweCount(tx *host.Transaction, outline *table.Table) {
	if work := countOf(outline); tx.Scheduled(work) == 0 {
		tx.Schedule(work, max(tx.Now, outline.Quiz.Drawn.Add(countEvery)))
	}
}

// count puts the count of answers on the board, or deletes a poll that is spent.
func count(tx *host.Transaction, work store.Work) (next table.Instant, _ error) {
	p, found := poll.Find(tx.Tx, work.ID, work.Table)
	switch {
	case !found:
		return 0, nil
	case p.Outline.Phase == table.Over:
		if next = p.Outline.Ended.Add(pollKept); next > tx.Now {
			return next, nil
		}
		p.Delete(tx.Tx)
		return 0, nil
	case p.Outline.Board.Owed(): // the pause is measured from that board's arrival
		return tx.Now.Add(countEvery), nil
	case p.Outline.Quiz.Drawn.Add(countEvery) > tx.Now:
		return p.Outline.Quiz.Drawn.Add(countEvery), nil
	}
	t, err := tx.Table(work.Table)
	if errors.Is(err, store.ErrNoTable) {
		p.Delete(tx.Tx)
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	tally := p.Tally(tx.Tx)
	return 0, tx.Visit(t, func(v *table.Visit) error {
		v.Count(tally.Answered, tally.WantsText)
		return nil
	})
}

// finished sets when the poll of an ended table is deleted.
func finished(tx *host.Transaction, t *table.Table) error {
	if t.Open {
		tx.Schedule(countOf(t), t.Ended.Add(pollKept))
	}
	return nil
}
