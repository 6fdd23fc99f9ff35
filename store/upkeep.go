package store

import (
	"context"
	"log/slog"
	"path/filepath"
	"time"
)

// Upkeep is how a running bot looks after its data folder.
type Upkeep struct {
	Every  time.Duration // between backups; 0 makes none
	Keep   int           // how many of them
	MaxAge time.Duration // of any backup, and of what a restore or a migration has kept
	Log    *slog.Logger
}

const (
	// glance is how often the folder is looked at.
	glance = 250 * time.Millisecond

	// settling keeps a backup out of the busy time after a start.
	settling = time.Minute

	// upkeepRetry is when a backup or a compaction that failed is tried again.
	upkeepRetry = 5 * time.Minute

	// After a compaction the next waits restFactor times as long as it took, and
	// at least shortestRest, so that deletions share one.
	restFactor   = 20
	shortestRest = 5 * time.Second
)

// Tend makes and rotates backups, compacts the file after deletions, keeps bbolt's memory
// from growing, and makes the copies that other processes ask for, until the context ends.
func (s *Store) Tend(ctx context.Context, u Upkeep) {
	m := s.newMaintenance(u, time.Now())
	m.survive(func() { m.resealBackups(ctx) })
	for ctx.Err() == nil {
		rest := glance
		if !m.survive(func() { m.round(ctx, time.Now()) }) {
			rest = upkeepRetry
		}
		select {
		case <-ctx.Done():
		case <-time.After(rest):
		}
	}
}

// maintenance knows when each chore is next due.
type maintenance struct {
	Upkeep
	store                         *Store
	dir                           string
	backUpAt, rotateAt, compactAt time.Time
}

func (s *Store) newMaintenance(u Upkeep, now time.Time) *maintenance {
	m := &maintenance{Upkeep: u, store: s, dir: filepath.Dir(s.path), backUpAt: now.Add(min(settling, u.Every))}
	for _, b := range listBackups(m.dir) {
		// One from the future, made under a wrong clock, must not put off the next.
		if next := b.made.Add(u.Every); b.routine() && !b.made.After(now) && next.After(m.backUpAt) {
			m.backUpAt = next
		}
	}
	return m
}

// survive does a chore, and reports whether it ran to its end. A panic in one
// would otherwise end the process a minute after every start.
func (m *maintenance) survive(chore func()) bool {
	err := guarded(func(*Tx) error { chore(); return nil }, new(Tx))
	if err != nil {
		m.Log.Error("the upkeep failed", "error", err)
	}
	return err == nil
}

func (m *maintenance) round(ctx context.Context, now time.Time) {
	m.failed(ctx, "a copy that was asked for failed", m.store.answerRequests(ctx, now))
	m.failed(ctx, "the database could not be reopened", m.store.shedPageMap(reopenAfter))
	if !now.Before(m.compactAt) {
		m.compact(ctx, now)
	}
	if m.Every > 0 && !now.Before(m.backUpAt) {
		m.backUp(ctx, now)
	}
	if !now.Before(m.rotateAt) {
		m.rotateAt = now.Add(time.Minute)
		m.failed(ctx, "old backups were not deleted", rotate(m.dir, m.Upkeep, now))
	}
}

func (m *maintenance) compact(ctx context.Context, now time.Time) {
	began := time.Now()
	owed, err := m.store.compactIfOwed(ctx)
	if took := time.Since(began); m.failed(ctx, "deleted data is still in the database file", err) {
		m.compactAt = now.Add(upkeepRetry)
	} else if owed {
		m.compactAt = now.Add(max(shortestRest, restFactor*took))
		m.Log.Info("compacted the database", "took", took)
	}
}

func (m *maintenance) backUp(ctx context.Context, now time.Time) {
	began := time.Now()
	findings, err := m.store.backUp(ctx, scheduled, now)
	if m.failed(ctx, "the backup failed", err) {
		m.backUpAt = now.Add(min(upkeepRetry, m.Every))
		return
	}
	m.backUpAt, m.rotateAt = now.Add(m.Every), now
	if findings.Count > 0 {
		m.Log.Error("the backup has problems: run spelbord db check", "problems", findings.Count)
	} else {
		m.Log.Info("made a backup", "took", time.Since(began))
	}
}

// resealBackups lets the backups follow the database to a new key.
func (m *maintenance) resealBackups(ctx context.Context) {
	options := m.store.options
	if options.Key == nil && options.OldKey == nil {
		return
	}
	for _, b := range listBackups(m.dir) {
		if err := reseal(ctx, b.path, options); err != nil && ctx.Err() == nil {
			m.Log.Warn("a backup could not be brought under the present key", "file", b.path, "error", err)
		}
	}
}

func (m *maintenance) failed(ctx context.Context, message string, err error) bool {
	if err != nil && ctx.Err() == nil {
		m.Log.Error(message, "error", err)
	}
	return err != nil
}
