// Package store keeps everything in one bbolt file: the tables with their logs,
// the indexes that spare every scan, and what is owed to Discord. It also looks
// after that file: its encryption, checks, backups and compaction.
package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// The reasons that a database is refused for, beside [ErrNewer] and [ErrKey]. A
// refused file has not been written to.
var (
	ErrLocked  = errors.New("another process is using the database")
	ErrDamaged = errors.New("the database is damaged")
	ErrMissing = errors.New("there is no database")
)

// errOnlyBackups keeps a lost database from being replaced by an empty one.
var errOnlyBackups = fmt.Errorf("%w, although it has backups", ErrMissing)

// Options are a store's settings.
type Options struct {
	// Key encrypts the records. A database that is not under it yet is rewritten.
	Key *Key

	// OldKey opens a database whose key is being changed or given up.
	OldKey *Key

	// Unsynced gives up durability, for simulations and for filling a benchmark's
	// database. The bot never sets it.
	Unsynced bool

	trial []migration // for tests: steps beyond the real ones
}

// Store is an open database. It may be used from several goroutines at once.
type Store struct {
	path    string
	options Options
	key     *Key // what the file is encrypted with, if anything
	version byte
	lock    *flock.Flock // of the data folder; nil for any other file
	writes  writeQueue
	piles   pileCache

	// The locks are taken in this order.
	copying    sync.Mutex   // one copy is made at a time
	committing sync.Mutex   // held to commit, or to keep commits out
	swapping   sync.RWMutex // read-locked to read db

	db      *bbolt.DB         // replaced under both committing and swapping
	opened  os.FileInfo       // which file db has open; replaced with it
	touched map[location]bool // what commits have changed during a copy; under committing
}

// Open opens the database in a folder, and makes both if they do not exist. It
// reads a bounded part of the file, unless that must be migrated or encrypted.
func Open(dir string, options Options) (_ *Store, err error) {
	if err := makeFolder(dir); err != nil {
		return nil, err
	}
	lock, err := lockFolder(dir, time.Second)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, lock.Unlock())
		}
	}()
	path := filepath.Join(dir, fileName)
	if !exists(path) {
		if err := create(dir, options); err != nil {
			return nil, err
		}
	}
	s, err := inspectAndOpen(path, topPages, options)
	if err != nil {
		return nil, err
	}
	removeParts(dir)
	if err := s.ready(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	s.lock = lock
	return s, nil
}

// ready makes a file that has been found sound writable, and brings it up to date.
func (s *Store) ready() error {
	if s.version < s.options.version() || s.key != s.options.Key { // What is to be rewritten must be sound throughout.
		if err := inspect(s.path, everyPage); err != nil {
			return err
		}
	}
	if err := s.reopen(nil); err != nil {
		return err
	}
	// A killed process may have left a commit or a rename unsynced, and the next commits will build on it.
	if !s.options.Unsynced {
		if err := errors.Join(s.db.Sync(), syncFolder(filepath.Dir(s.path))); err != nil {
			return fmt.Errorf("syncing the database: %w", err)
		}
	}
	if s.version < s.options.version() {
		if err := s.backUpForMigration(); err != nil {
			return fmt.Errorf("backing up before the migration: %w", err)
		}
		if err := s.migrate(); err != nil {
			return err
		}
	}
	if s.key != s.options.Key {
		return s.compact(context.Background())
	}
	return nil
}

// create lays out a new database beside its place and then moves it in, so that
// a file which is empty or half made can only be a damaged one.
func create(dir string, options Options) error {
	if len(listBackups(dir)) > 0 {
		return errOnlyBackups
	}
	part := partOf(filepath.Join(dir, fileName))
	defer os.Remove(part)
	db, err := openBolt(part, options, false)
	if err != nil {
		return err
	}
	err = errors.Join(db.Update(options.layOut), db.Close())
	if err != nil {
		return err
	}
	return moveInto(part, filepath.Join(dir, fileName))
}

// inspectAndOpen opens a file for reading only, if its pages are sound as far as a limit.
func inspectAndOpen(path string, limit int, options Options) (*Store, error) {
	if err := inspect(path, limit); err != nil {
		return nil, err
	}
	return openFile(path, options)
}

// openFile opens, for reading only, a file whose pages have been inspected.
func openFile(path string, options Options) (*Store, error) {
	db, err := openBolt(path, options, true)
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, options: options, db: db}
	if err := s.View(s.recognise); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return s, nil
}

func openBolt(path string, options Options, readOnly bool) (*bbolt.DB, error) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{
		Timeout: time.Second, FreelistType: bbolt.FreelistMapType, NoSync: options.Unsynced, ReadOnly: readOnly,
	})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrLocked
	} else if err != nil {
		return nil, fmt.Errorf("opening the database: %w", err)
	}
	return db, nil
}

// reopen closes the file, does something to it, and opens it for writing, even
// if that failed. Windows cannot replace a file that is open.
func (s *Store) reopen(meanwhile func() error) error {
	s.swapping.Lock()
	defer s.swapping.Unlock()
	err := s.db.Close()
	if err == nil && meanwhile != nil {
		err = meanwhile()
	}
	db, failed := openBolt(s.path, s.options, false)
	if failed == nil {
		s.db = db
		s.opened, _ = os.Stat(s.path) // If this fails, shedPageMap leaves the file alone.
	}
	return errors.Join(err, failed)
}

// Close waits for transactions to end, and releases the file. [Store.Tend] must
// have returned.
func (s *Store) Close() error {
	err := s.db.Close()
	if s.lock != nil {
		err = errors.Join(err, s.lock.Unlock())
	}
	return err
}

// View reads from one consistent state of the database.
func (s *Store) View(read func(*Tx) error) error {
	s.swapping.RLock()
	defer s.swapping.RUnlock()
	return s.db.View(func(tx *bbolt.Tx) error { return guarded(read, &Tx{bolt: tx, key: s.key, piles: &s.piles}) })
}
