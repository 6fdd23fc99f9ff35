package host

import (
	"errors"
	"io"

	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// Transaction is one change to the store, and what must follow once it is on disk.
type Transaction struct {
	*store.Tx
	Now table.Instant

	host      *Host
	lanes     []uint64      // that now have deliveries
	computers []uint64      // the tables that now wait for a computer
	due       table.Instant // the earliest work that was scheduled

	cutOffSince table.Instant // zero while the bot hears Discord
}

// Transact makes a change for a request, and returns when it is on disk. The
// lanes that it leaves deliveries in are the caller's to pass on in the reply.
func (h *Host) Transact(change func(*Transaction) error) (lanes []uint64, err error) {
	tx := &Transaction{host: h}
	var counted uint64
	err = h.store.Update(func(stored *store.Tx) error {
		tx.Tx, tx.Now = stored, h.Now()
		// Lost time is given back before anything can look at a deadline.
		counted, tx.cutOffSince = h.outages.count(stored, tx.Now)
		return change(tx)
	})
	if errors.Is(err, store.ErrSaving) {
		h.outages.savingFailed(h.Now())
		h.wakeLoopBy(h.Now().Add(savingRetry))
	}
	if err != nil {
		return nil, err
	}
	h.outages.saved(counted, tx.Now)
	for _, id := range tx.computers {
		h.wakeComputer(id)
	}
	h.wakeLoopBy(tx.due)
	return tx.lanes, nil
}

// Unasked is [Host.Transact] for a change that no request caused. The watcher is
// told of its lanes.
func (h *Host) Unasked(change func(*Transaction) error) error {
	lanes, err := h.Transact(change)
	if watcher := h.watcher.Load(); watcher != nil {
		for _, lane := range lanes {
			(*watcher)(lane)
		}
	}
	return err
}

// Notify puts a notice last in its lane, and sees to it that the lane is served.
func (tx *Transaction) Notify(notice store.Notice) {
	tx.AddNotice(notice)
	tx.lanes = append(tx.lanes, notice.Lane)
}

// Schedule sets when a feature's work is next due, or cancels it if the time is
// zero, and sees to it that the due loop wakes in time.
func (tx *Transaction) Schedule(work store.Work, at table.Instant) {
	tx.Tx.Schedule(work, at)
	tx.expect(at)
}

// NewSeed gives a secret that nobody can guess.
func (tx *Transaction) NewSeed() (seed games.Seed, err error) {
	_, err = io.ReadFull(tx.host.entropy, seed[:])
	return seed, err
}

// expect notes that something has been stored which falls due at a time.
func (tx *Transaction) expect(due table.Instant) {
	if due != 0 && (tx.due == 0 || due < tx.due) {
		tx.due = due
	}
}
