package host

import (
	"context"
	"errors"
	"math"
	"sync"
	"time"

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

	// failedWorkRetry is when work that failed is tried again.
	failedWorkRetry = 10 * time.Minute
)

// Run does work as it falls due, until the context ends and the computers have
// stopped.
func (h *Host) Run(ctx context.Context) {
	defer h.thinkers.stop()
	beat := h.Now() // an instant, since the monotonic part of a time stands still while the machine sleeps
	for {
		h.alarm.Store(math.MaxInt64) // whatever is scheduled from now on wakes the loop
		if now := h.Now(); now.Sub(beat).Abs() >= heartbeat && h.beat() {
			beat = now
		}
		sleep := heartbeat
		if next, err := h.Work(ctx); err != nil {
			h.log.Error("due work failed", "error", err)
		} else if next != 0 {
			sleep = min(sleep, next.Sub(h.Now()))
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

func (h *Host) wakeLoop() {
	select {
	case h.wake <- struct{}{}:
	default:
	}
}

// Work does all that is due now, and says when more will be. That is zero if
// there is none, or while the bot is cut off from Discord.
func (h *Host) Work(ctx context.Context) (table.Instant, error) {
	for ctx.Err() == nil && h.connected.Load() {
		var due []store.Work
		if err := h.View(func(tx *store.Tx) error { due = tx.Due(dueBatch); return nil }); err != nil || len(due) == 0 {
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
			batch.Go(func() { errs[i] = h.do(work) })
		}
		batch.Wait()
		if err := errors.Join(errs...); err != nil {
			return 0, err
		}
	}
	return 0, nil
}

// do does one piece of work. If that fails it is put off, so that one bad record
// holds up nothing else; the error returned is a failure even to do that.
func (h *Host) do(work store.Work) error {
	err := h.unasked(func(s *sitting) error {
		// The record decides what is due, and its entry follows. This one may be a
		// postponed one, or one that a move has just replaced.
		due, err := s.perform(work)
		if due != work.At {
			s.Postpone(work, 0)
		}
		return err
	})
	if err == nil {
		return nil
	}
	h.log.Error("due work is put off", "table", work.Table, "error", err)
	return h.store.Update(func(tx *store.Tx) error {
		tx.Postpone(work, h.Now().Add(failedWorkRetry))
		return nil
	})
}

// perform does a piece of work, and says when its record is next due.
func (s *sitting) perform(work store.Work) (table.Instant, error) {
	switch work.Kind {
	case store.UserWork:
		return s.sendReminders(work.ID)
	case store.GuildWork:
		return s.purge(work.ID)
	}
	t, err := s.Table(work.Table)
	if errors.Is(err, store.ErrNoTable) || err == nil && t.Phase == table.Over {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	err = s.visit(t, (*table.Visit).Tick)
	return t.Due(), err
}
