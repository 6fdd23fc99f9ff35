package host

import (
	"context"
	"time"

	"spelbord/store"
)

// longestDeliveryWait is how long skipped time waits for boards at each step. A
// channel that takes none must not hold it up.
const longestDeliveryWait = 2 * time.Second

// Advance lets time pass at once, for a sandbox. It moves the clock that
// [Options.Now] reads through moveClock, and stops at each piece of due work to
// do it. None of the time counts as downtime.
func (h *Host) Advance(ctx context.Context, by time.Duration, moveClock func(time.Duration)) error {
	for left := by; ; {
		if _, err := h.Work(ctx); err != nil {
			return err
		}
		h.Settle()
		if err := h.awaitDeliveries(ctx); err != nil || left <= 0 {
			return err
		}
		// Computers and deliveries may have scheduled more.
		next, err := h.Work(ctx)
		if err != nil {
			return err
		}
		step := left
		if next != 0 {
			step = min(left, max(next.Sub(h.Now()), time.Millisecond))
		}
		err = h.skip(step, moveClock)
		if err != nil {
			return err
		}
		left -= step
	}
}

func (h *Host) skip(step time.Duration, moveClock func(time.Duration)) error {
	h.skipping.Lock()
	defer h.skipping.Unlock()
	moveClock(step)
	_, err := h.Transact(func(tx *Transaction) error {
		noteAlive(tx.Tx, 0, tx.Now)
		return nil
	})
	return err
}

// awaitDeliveries waits for what is owed, since no deadline falls before its board has arrived.
func (h *Host) awaitDeliveries(ctx context.Context) error {
	for began := time.Now(); time.Since(began) < longestDeliveryWait; {
		owed, err := Ask(h, func(tx *store.Tx) ([]uint64, error) { return tx.OwedLanes(), nil })
		if err != nil || len(owed) == 0 {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(5 * time.Millisecond):
		}
	}
	return nil
}
