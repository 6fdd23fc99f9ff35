package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"spelbord/commands/internal/workerpool"
	"spelbord/games/table"
	"spelbord/store"
)

const (
	// heartbeat is how often the bot notes that it is alive. After a crash it
	// gives back the time since the last one, so at most this much too much.
	heartbeat = 10 * time.Second

	// dueBatch is how much due work shares a commit. People's moves get in
	// between batches.
	dueBatch = 32

	// restAfterFault is how long work that failed waits before it is tried again.
	restAfterFault = 10 * time.Minute

	// cutOffRetry is how often work is looked at while its place cannot be heard.
	cutOffRetry = 5 * time.Second
)

// Worker does one kind of due work.
type Worker struct {
	// Do does what is due, and says when the same work is next due, or zero. The
	// stored record decides what is due, since Do may be called early or twice.
	Do func(*Transaction, store.Work) (next table.Instant, err error)

	// Place may name the place whose people the work holds to a deadline. The
	// work then waits while that place cannot be heard.
	Place func(*store.Tx, store.Work) string
}

// HandleWork registers the worker of a kind. Two for one kind are a bug.
func (h *Host) HandleWork(kind store.WorkKind, worker Worker) {
	if _, taken := h.workers[kind]; taken {
		panic(fmt.Sprint("two workers for the kind ", kind))
	}
	h.workers[kind] = worker
}

// Run does work as it falls due, until the context ends and the computers have
// stopped.
func (h *Host) Run(ctx context.Context) {
	defer h.turns.stop()
	var pulse sync.WaitGroup
	defer pulse.Wait()
	pulse.Go(func() { h.keepPulse(ctx) })

	beat := h.Now() // an instant, since the monotonic part of a time stands still while the machine sleeps
	complain := rate.Sometimes{Interval: heartbeat}
	for {
		h.alarm.Store(math.MaxInt64) // whatever is scheduled from now on wakes the loop
		if now := h.Now(); now.Sub(beat).Abs() >= heartbeat || h.outages.isOwed() {
			saved := h.beat()
			if saved {
				beat = now
			}
		}
		sleep := heartbeat
		next, err := h.Work(ctx)
		switch {
		case err != nil:
			complain.Do(func() { h.log.Error("due work failed", "error", err) })
			sleep = savingRetry
		case next != 0:
			sleep = min(sleep, next.Sub(h.Now()))
		}
		if h.outages.isOwed() {
			// The loop's own failures ask to wake it, and must not make it spin.
			sleep = savingRetry
			select {
			case <-h.wake:
			default:
			}
		}
		h.alarm.Store(int64(h.Now().Add(sleep)))
		select {
		case <-ctx.Done():
			h.Disconnected(h.now())
			return
		case <-h.wake:
		case <-time.After(sleep):
		}
	}
}

// wakeLoopBy wakes the due loop if it would sleep past a time.
func (h *Host) wakeLoopBy(due table.Instant) {
	if due != 0 && int64(due) < h.alarm.Load() {
		h.wakeLoop()
	}
}

func (h *Host) wakeLoop() {
	select {
	case h.wake <- struct{}{}:
	default:
	}
}

// Work does all that is due now, and says when more will be. That is zero if
// there is none, or while the bot is cut off from Discord.
func (h *Host) Work(ctx context.Context) (table.Instant, error) {
	for ctx.Err() == nil && h.outages.isConnected() {
		due, err := Ask(h, func(tx *store.Tx) ([]store.Work, error) { return tx.Due(dueBatch), nil })
		if err != nil || len(due) == 0 {
			return 0, err
		}
		now := h.Now()
		if due[0].At > now {
			return due[0].At, nil
		}
		var batch sync.WaitGroup
		errs := make([]error, len(due))
		for i, work := range due {
			if work.At > now || work.Kind != due[0].Kind {
				break
			}
			batch.Go(func() {
				panicked := workerpool.Recovered(func() { errs[i] = h.do(ctx, work) })
				errs[i] = cmp.Or(panicked, errs[i])
			})
		}
		batch.Wait()
		if err := errors.Join(errs...); err != nil {
			return 0, err
		}
	}
	return 0, nil
}

// do does one piece of work. Work that fails is put off, so that one bad record
// holds up nothing else. An error means that the store cannot be written.
func (h *Host) do(ctx context.Context, work store.Work) error {
	worker, known := h.workers[work.Kind]
	if worker.Place != nil {
		// If the record cannot be read, Do finds that too, and reports it.
		place, _ := Ask(h, func(tx *store.Tx) (string, error) { return worker.Place(tx, work), nil })
		if place != "" && !h.outages.hears(ctx, place) {
			if ctx.Err() != nil || !h.outages.isConnected() {
				return nil //nolint:nilerr // the work stays due, and the loop stops by itself
			}
			return h.postpone(work, cutOffRetry)
		}
	}
	err := h.Unasked(func(tx *Transaction) error {
		if !known {
			return fmt.Errorf("no worker does the kind %d", work.Kind)
		}
		next, err := worker.Do(tx, work)
		if work.Kind >= store.FirstFeatureWork {
			tx.Schedule(work, next)
		}
		// Storing a record moves its own entry, but this may be a postponed one.
		if next != work.At {
			tx.Postpone(work, 0)
		}
		return err
	})
	if err == nil || errors.Is(err, store.ErrSaving) {
		return err
	}
	h.log.Error("due work is put off", "table", work.Table, "error", err)
	return h.postpone(work, restAfterFault)
}

func (h *Host) postpone(work store.Work, by time.Duration) error {
	_, err := h.Transact(func(tx *Transaction) error {
		tx.Postpone(work, tx.Now.Add(by))
		return nil
	})
	return err
}
