// Package host runs tables: it loads one, changes it and commits it, does what
// falls due, and lets computers think. Nothing draws, thinks or calls Discord
// inside one of its transactions.
package host

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime"
	"sync/atomic"
	"time"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// Options are a host's settings. Each may be left out.
type Options struct {
	Log *slog.Logger
	Now func() time.Time

	// Entropy gives the tables their seeds, one transaction at a time. It is the
	// system's, except in a simulation.
	Entropy io.Reader

	// ThinkingTime is the most that a computer takes for a move.
	ThinkingTime time.Duration

	Policy Policy
}

// Host runs every table. It may be used from several goroutines at once.
type Host struct {
	store     *store.Store
	log       *slog.Logger
	now       func() time.Time
	entropy   io.Reader
	policy    Policy
	thinkers  *thinkers
	watcher   atomic.Pointer[func(lane uint64)]
	connected atomic.Bool
	alarm     atomic.Int64  // when the due loop next wakes by itself
	wake      chan struct{} // wakes it sooner
}

// New makes a host. Its clocks stand still until it is told that it is
// [Host.Connected].
func New(s *store.Store, options Options) *Host {
	h := &Host{store: s, log: options.Log, now: options.Now, policy: options.Policy, wake: make(chan struct{}, 1)}
	if h.log == nil {
		h.log = slog.New(slog.DiscardHandler)
	}
	if h.now == nil {
		h.now = time.Now
	}
	if h.entropy = options.Entropy; h.entropy == nil {
		h.entropy = rand.Reader
	}
	// One core is always left for people.
	h.thinkers = newThinkers(max(runtime.GOMAXPROCS(0)-1, 1), options.ThinkingTime)
	return h
}

// Now is the host's time.
func (h *Host) Now() table.Instant { return table.At(h.now()) }

// View reads from the store.
func (h *Host) View(read func(*store.Tx) error) error { return h.store.View(read) }

// Ref names a table as a request may: within its own server, and within a
// channel if one is given. Without a number it is the table open there.
type Ref struct {
	Guild, Channel string
	ID             uint64
}

// Find loads the table that a request names. One on another server is refused
// just as one that does not exist.
func Find(tx *store.Tx, ref Ref) (*table.Table, error) {
	id := ref.ID
	if id == 0 {
		if id = tx.OpenTableIn(ref.Channel); id == 0 {
			return nil, games.Refuse("no_table")
		}
	}
	t, err := tx.Table(id)
	if errors.Is(err, store.ErrNoTable) || err == nil && (t.Guild != ref.Guild || ref.Channel != "" && t.Channel != ref.Channel) {
		return nil, games.Refuse("no_such_game")
	}
	return t, err
}

// Change makes a change to a table, and returns when it is on disk. The lanes
// that it leaves deliveries in are the caller's to see to.
func (h *Host) Change(ref Ref, change func(*table.Visit) error) (t *table.Table, lanes []uint64, err error) {
	lanes, err = h.transact(func(s *sitting) error {
		if t, err = Find(s.Tx, ref); err != nil {
			return err
		}
		return s.visit(t, change)
	})
	return t, lanes, err
}

// sitting is one transaction, and what must follow when it is on disk.
type sitting struct {
	*store.Tx
	now      table.Instant
	lanes    []uint64
	thinking []uint64
	due      table.Instant
}

func (h *Host) transact(change func(*sitting) error) ([]uint64, error) {
	s := new(sitting)
	err := h.store.Update(func(tx *store.Tx) error {
		s.Tx, s.now = tx, h.Now()
		return change(s)
	})
	if err != nil {
		return nil, err
	}
	for _, id := range s.thinking {
		h.wakeComputer(id)
	}
	if s.due != 0 && int64(s.due) < h.alarm.Load() {
		h.wakeLoop()
	}
	return s.lanes, nil
}

// unasked is transact for a change that no request caused.
func (h *Host) unasked(change func(*sitting) error) error {
	lanes, err := h.transact(change)
	if watcher := h.watcher.Load(); watcher != nil {
		for _, lane := range lanes {
			(*watcher)(lane)
		}
	}
	return err
}

// Watch names a function to call when a lane gets a delivery that no request caused.
func (h *Host) Watch(watcher func(lane uint64)) { h.watcher.Store(&watcher) }

func (s *sitting) expect(due table.Instant) {
	if due != 0 && (s.due == 0 || due < s.due) {
		s.due = due
	}
}

// visit is the one way that a table changes. It also does, in the same
// transaction, all that the change brings with it.
func (s *sitting) visit(t *table.Table, change func(*table.Visit) error) error {
	entry, err := GameOf(t)
	if err != nil {
		return err
	}
	v := &table.Visit{Table: t, Rules: entry.Game, Now: s.now}
	v.FullLog = func() ([]games.Entry, error) { return s.Log(t) }
	if t.Cards.Edition != "" {
		v.Deck = &dealer{tx: s.Tx, table: t}
	}
	phase, began, serial := t.Phase, t.Began, t.Board.Serial
	v.Arrive(s.Uptime().Downtime)
	if err := change(v); errors.Is(err, table.ErrSnapshot) {
		return fmt.Errorf("%w: table %d: %w", store.ErrUnreadable, t.ID, err)
	} else if err != nil {
		return err
	}
	if err := v.Depart(); err != nil {
		return err
	}

	if began == 0 && t.Began != 0 && entry.Spec().Chance {
		s.AddNotice(store.Notice{Lane: t.ID, Kind: store.CommitmentNotice, Tables: []uint64{t.ID}})
	}
	if phase != table.Over && t.Phase == table.Over {
		s.countResult(t)
		if t.Cards.Edition != "" {
			s.Release(t.Guild, t.Cards.Edition)
		}
	}
	for _, user := range v.Remind {
		s.oweReminder(user, t)
	}
	s.PutTable(t)

	s.expect(t.Due())
	if t.Board.Serial != serial {
		s.lanes = append(s.lanes, t.ID)
	}
	if t.NeedsComputer() {
		s.thinking = append(s.thinking, t.ID)
	}
	return nil
}

// visitEach changes several tables. One that cannot be read is passed over, so
// that it does not hold up the rest.
func (s *sitting) visitEach(ids []uint64, change func(*table.Visit) error) error {
	for _, t := range Readable(s.Tx, ids) {
		if err := s.visit(t, change); err != nil {
			return err
		}
	}
	return nil
}

// Readable loads those of some tables that exist and can be read.
func Readable(tx *store.Tx, ids []uint64) []*table.Table {
	var tables []*table.Table
	for _, id := range ids {
		if t, err := tx.Table(id); err == nil {
			tables = append(tables, t)
		}
	}
	return tables
}

// GameOf gives the game that a table plays.
func GameOf(t *table.Table) (catalog.Entry, error) {
	entry, found := catalog.Find(t.Game)
	if !found {
		return entry, fmt.Errorf("%w: table %d plays the unknown game %q", store.ErrUnreadable, t.ID, t.Game)
	}
	return entry, nil
}

// Position loads a table's game, and its state, which is nil until it has begun.
func Position(t *table.Table) (catalog.Entry, games.State, error) {
	entry, err := GameOf(t)
	if err != nil || t.Began == 0 {
		return entry, nil, err
	}
	state, err := entry.Load(t.State)
	if err != nil {
		return entry, nil, fmt.Errorf("%w: table %d: %w", store.ErrUnreadable, t.ID, err)
	}
	return entry, state, nil
}
