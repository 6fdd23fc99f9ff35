package store

import (
	"context"
	"errors"

	bolterrors "go.etcd.io/bbolt/errors"
)

// erasures counts the deletions that must leave the file and not just the tree,
// since bbolt leaves a deleted value readable in its free pages.
type erasures struct {
	Made      uint64 `cbor:"1,keyasint,omitempty"`
	Compacted uint64 `cbor:"2,keyasint,omitempty"`
}

func (tx *Tx) erasures() (e erasures) {
	tx.get(meta, key(erasuresName), &e)
	return e
}

// erased asks for a compaction. It is in the deletion's own transaction, so no
// restart can come between them.
func (tx *Tx) erased() {
	e := tx.erasures()
	e.Made++
	tx.put(meta, key(erasuresName), e)
}

// compactIfOwed compacts once for all the deletions that wait for it, and
// reports whether there were any.
func (s *Store) compactIfOwed(ctx context.Context) (bool, error) {
	var before erasures
	err := s.View(func(tx *Tx) error { before = tx.erasures(); return nil })
	if errors.Is(err, bolterrors.ErrDatabaseNotOpen) { // The last attempt to reopen the file failed.
		s.committing.Lock()
		defer s.committing.Unlock()
		return false, s.reopen(nil)
	}
	if err != nil || before.Made == before.Compacted {
		return false, err
	}
	if err := s.compact(ctx); err != nil {
		return true, err
	}
	// What was deleted during the copy may be in its free pages, and is still owed.
	return true, s.Update(func(tx *Tx) error {
		tx.put(meta, key(erasuresName), erasures{tx.erasures().Made, before.Made})
		return nil
	})
}

// compact replaces the file with a copy of what it holds.
func (s *Store) compact(ctx context.Context) error {
	part := partOf(s.path)
	return s.copyTo(ctx, part, func() error {
		return s.reopen(func() error {
			err := moveInto(part, s.path)
			// The copy is under the new key, and is in place even if the folder could not be synced.
			if !exists(part) && s.key != s.options.Key {
				s.key = s.options.Key
			}
			return err
		})
	})
}
