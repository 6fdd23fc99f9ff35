package review

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"

	"golang.org/x/sync/singleflight"

	"spelbord/commands/internal/router"
	"spelbord/games"
	"spelbord/games/review"
)

// mostKept reports take a few megabytes.
const mostKept = 256

// reports keeps the latest reports in memory, so that turning a page judges
// nothing. None is stored: a finished game never changes, and its judge gives the
// same report again after a restart.
type reports struct {
	judging singleflight.Group // both players often ask at once

	mu   sync.Mutex
	kept []keptReport // the most recently read first
}

type keptReport struct {
	table  uint64
	report review.Report
}

// get gives a game's report. Only a caller for whom it must be made pays for it.
func (k *reports) get(c *router.Call, game reviewed) (review.Report, error) {
	if report, found := k.find(game.ID); found {
		return report, nil
	}
	if err := c.Spend(router.HeavyCost); err != nil {
		return review.Report{}, err
	}
	report, err, _ := k.judging.Do(strconv.FormatUint(game.ID, 10), func() (any, error) {
		report, err := game.Entry.Judge(game.turns, func(job func(context.Context)) error {
			// A job counts its own work. The pool's time limit would make the report depend on the load.
			return c.Host.Background(c.Ctx, c.User.ID, func(context.Context) { job(c.Ctx) })
		})
		if err == nil {
			k.keep(keptReport{game.ID, report})
		}
		return report, err
	})
	if errors.Is(err, context.DeadlineExceeded) {
		err = games.Refuse("review_busy")
	}
	return report.(review.Report), err
}

func (k *reports) find(table uint64) (review.Report, bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	i := slices.IndexFunc(k.kept, func(kept keptReport) bool { return kept.table == table })
	if i < 0 {
		return review.Report{}, false
	}
	found := k.kept[i]
	k.kept = slices.Insert(slices.Delete(k.kept, i, i+1), 0, found)
	return found.report, true
}

func (k *reports) keep(report keptReport) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.kept = slices.Insert(k.kept[:min(len(k.kept), mostKept-1)], 0, report)
}
