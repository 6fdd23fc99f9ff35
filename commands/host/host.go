// Package host runs tables: it loads one, changes it and commits it, does what
// falls due, and lets computers think. It also answers the commands' questions
// about what is stored. Nothing draws, thinks or calls Discord inside one of its
// transactions.
package host

import (
	"crypto/rand"
	"io"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/internal/ratings"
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
	store   *store.Store
	log     *slog.Logger
	now     func() time.Time
	entropy io.Reader
	policy  Policy

	// These are registered before the host is connected, and only read afterwards.
	workers      map[store.WorkKind]Worker
	begun        []func(*Transaction, *table.Table) error
	finished     []func(*Transaction, *table.Table) error
	forgotten    []func(*Transaction, string) error
	fixtures     []func(*Transaction, *table.Table, chat.NoThread) error
	channelsGone []func(tx *Transaction, place, channel string) error

	pools    *pools
	turns    *computerTurns
	outages  outages
	panels   panels
	watcher  atomic.Pointer[func(lane uint64)]
	threads  sync.Map      // the tables whose thread a request is opening right now
	skipping sync.Mutex    // held while the clock is moved, so that no beat takes that for an outage
	alarm    atomic.Int64  // when the due loop next wakes by itself
	wake     chan struct{} // wakes it sooner
}

// New makes a host. Its clocks stand still until it is told that it is
// [Host.Connected].
func New(s *store.Store, options Options) *Host {
	h := &Host{
		store: s, log: options.Log, now: options.Now, entropy: options.Entropy, policy: options.Policy,
		workers: map[store.WorkKind]Worker{}, pools: newPools(options.ThinkingTime), turns: newComputerTurns(),
		wake: make(chan struct{}, 1),
	}
	if h.log == nil {
		h.log = slog.New(slog.DiscardHandler)
	}
	if h.now == nil {
		h.now = time.Now
	}
	if h.entropy == nil {
		h.entropy = rand.Reader
	}
	h.HandleWork(store.TableWork, Worker{Do: tickTable, Place: placeOfTable})
	h.HandleWork(store.UserWork, Worker{Do: sendReminders})
	h.HandleWork(store.GuildWork, Worker{Do: purge})
	h.OnFinished(func(tx *Transaction, t *table.Table) error {
		ratings.Count(tx.Tx, t)
		return nil
	})
	return h
}

// Now is the host's time.
func (h *Host) Now() table.Instant { return table.At(h.now()) }

// View reads from the store.
func (h *Host) View(read func(*store.Tx) error) error { return h.store.View(read) }

// Watch names a function to call when a lane gets a delivery that no request caused.
func (h *Host) Watch(watcher func(lane uint64)) { h.watcher.Store(&watcher) }

// OnBegun adds a listener for games that begin. It is called in the transaction
// that begins the game, before that is stored and before any computer thinks.
func (h *Host) OnBegun(listener func(*Transaction, *table.Table) error) {
	h.begun = append(h.begun, listener)
}

// OnFinished adds a listener for tables that end, lobbies too. It is called in
// the transaction that ends the table, before that is stored, so it can neither
// miss a result nor get one twice. If it fails, the table does not end.
func (h *Host) OnFinished(listener func(*Transaction, *table.Table) error) {
	h.finished = append(h.finished, listener)
}

// OnForget adds a listener that deletes a user's data, in the first transaction
// of their deletion.
func (h *Host) OnForget(listener func(tx *Transaction, user string) error) {
	h.forgotten = append(h.forgotten, listener)
}
