// Package store keeps everything in one bbolt file: the tables with their logs,
// the indexes that spare every scan, and what is owed to Discord.
package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// fileName is the database's name in its folder.
const fileName = "spelbord.db"

// ErrLocked means that another process has the database open.
var ErrLocked = errors.New("another process is using the database")

// Options are a store's settings.
type Options struct {
	// Unsynced gives up durability, for simulations and for filling a benchmark's
	// database. The bot never sets it.
	Unsynced bool
}

// Store is an open database. It may be used from several goroutines at once.
type Store struct {
	db     *bbolt.DB
	writes writeQueue
}

// Open opens the database in a folder, and makes both if they do not exist.
func Open(dir string, options Options) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	db, err := bbolt.Open(filepath.Join(dir, fileName), 0o600, &bbolt.Options{
		Timeout: time.Second, FreelistType: bbolt.FreelistMapType, NoSync: options.Unsynced,
	})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrLocked
	} else if err != nil {
		return nil, fmt.Errorf("opening the database: %w", err)
	}
	if err := db.Update(prepare); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Store{db: db}, nil
}

// Close waits for transactions to end, and releases the file.
func (s *Store) Close() error { return s.db.Close() }

// View reads from one consistent state of the database.
func (s *Store) View(read func(*Tx) error) error {
	return s.db.View(func(tx *bbolt.Tx) error { return guarded(read, &Tx{bolt: tx}) })
}
