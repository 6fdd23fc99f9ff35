package store

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
)

// ErrSaving means that a change was good, but could not be written.
var ErrSaving = errors.New("saving")

// writeQueue lets changes that arrive during a commit share the next one. The
// first in the queue commits for all, so a lone change waits for nobody.
type writeQueue struct {
	mu      sync.Mutex
	waiting []*write
	busy    bool
	alone   int // commits in a row that had one change; only the write that commits uses it
}

type write struct {
	change func(*Tx) error
	err    error
	woken  chan bool // true: it is this write's turn to commit; false: it is done
}

// largestBatch keeps one commit short enough that nobody waits long behind it.
const largestBatch = 256

// quietAfter is how many lone commits in a row show that a rush is over.
const quietAfter = 4

// Update makes a change, and returns when it is on disk. If the change fails or
// panics, none of it is kept. It runs once, and must not wait for anything.
func (s *Store) Update(change func(*Tx) error) error {
	w := &write{change: change, woken: make(chan bool, 1)}
	q := &s.writes
	q.mu.Lock()
	q.waiting = append(q.waiting, w)
	leads := !q.busy
	q.busy = true
	q.mu.Unlock()
	if !leads && !<-w.woken {
		return w.err
	}

	batch := q.takeBatch()
	if err := s.commit(batch); err != nil {
		for _, other := range batch {
			other.err = fmt.Errorf("%w: %w", ErrSaving, err)
		}
	}
	for _, other := range batch[1:] {
		other.woken <- false
	}

	q.mu.Lock()
	defer q.mu.Unlock()
	q.busy = len(q.waiting) > 0
	if q.busy {
		q.waiting[0].woken <- true
	}
	return w.err
}

// takeBatch gives the writes of the next commit. In a rush it first lets those that wait for
// a core join the queue. At other times that would only hand the core to a computer's search.
func (q *writeQueue) takeBatch() []*write {
	if q.alone < quietAfter {
		runtime.Gosched()
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	n := min(len(q.waiting), largestBatch)
	batch := q.waiting[:n:n]
	q.waiting = q.waiting[n:]
	if n > 1 {
		q.alone = 0
	} else {
		q.alone = min(q.alone+1, quietAfter)
	}
	return batch
}

func (s *Store) commit(batch []*write) (err error) {
	s.committing.Lock()
	defer s.committing.Unlock()
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer recoverInto(&err)
	bolt, err := s.db.Begin(true)
	if err != nil {
		return err
	}
	defer bolt.Rollback() //nolint:errcheck // after a commit it only says that it is too late
	changed := false
	for _, w := range batch {
		tx := &Tx{bolt: bolt, key: s.key, piles: &s.piles}
		if w.err = guarded(w.change, tx); w.err == nil {
			changed = changed || len(tx.undo) > 0
			s.noteForCopy(tx)
		} else if err := tx.takeBack(); err != nil {
			return err
		}
	}
	if !changed {
		return nil
	}
	return bolt.Commit()
}

func (s *Store) noteForCopy(tx *Tx) {
	if s.touched != nil {
		for _, u := range tx.undo {
			s.touched[location{u.bucket, string(u.key)}] = true
		}
	}
}

// guarded makes a panic cost one request and not the process. So does a fault
// in reading the mapped file, which a damaged page or a failing disk causes.
func guarded(use func(*Tx) error, tx *Tx) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer recoverInto(&err)
	if err = use(tx); tx.err != nil {
		return tx.err
	}
	return err
}

func recoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}
