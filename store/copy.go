package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"

	"go.etcd.io/bbolt"
)

const (
	// copyShare is how many bytes one transaction copies. A long reading would
	// hold up every turn as soon as the file had to grow.
	copyShare = 1 << 20

	// Commits wait only while the last changes are copied: at most fewChanges of
	// them, unless that many rounds have failed to catch up.
	fewChanges   = 256
	catchUpTimes = 8
)

// location is where a value is filed.
type location struct {
	bucket bucket
	key    string
}

// entry is a value on its way to a copy.
type entry struct {
	location
	value []byte
	gone  bool
}

// copier writes what a store holds to a new file, under the key of its options.
// It goes key by key, so what was deleted before it began is not in the copy.
type copier struct {
	from *Store
	to   *bbolt.DB
}

// copyTo copies the database while it is in use: a share at a time, and then
// whatever has changed meanwhile. The copy is the state at its end. If then is
// not nil, it runs before any later commit. A failed copy leaves no file.
func (s *Store) copyTo(ctx context.Context, path string, then func() error) (err error) {
	s.copying.Lock()
	defer s.copying.Unlock()
	defer func() {
		if err != nil {
			_ = os.Remove(path) // It may never have been made.
		}
	}()
	to, err := openBolt(path, s.options, false)
	if err != nil {
		return err
	}
	defer to.Close()
	c := copier{s, to}

	s.watch(map[location]bool{})
	defer s.watch(nil)
	if err := c.everything(ctx); err != nil {
		return err
	}
	for range catchUpTimes {
		changed := s.watch(map[location]bool{})
		if err := c.changes(changed); err != nil {
			return err
		}
		if len(changed) <= fewChanges {
			break
		}
	}

	s.committing.Lock()
	defer s.committing.Unlock()
	if err := errors.Join(c.changes(s.touched), to.Close()); err != nil || then == nil {
		return err
	}
	return then()
}

// watch has commits note what they change in a new set, and gives the old one.
func (s *Store) watch(touched map[location]bool) map[location]bool {
	s.committing.Lock()
	defer s.committing.Unlock()
	touched, s.touched = s.touched, touched
	return touched
}

func (c copier) everything(ctx context.Context) error {
	sequences, err := c.sequences()
	if err != nil {
		return err
	}
	var (
		share []entry
		size  int
	)
	for name := range sequences {
		last := ""
		for from := []byte{}; from != nil; {
			if err := ctx.Err(); err != nil {
				return err
			}
			err := c.from.View(func(tx *Tx) error {
				cursor := tx.bucket(name).Cursor()
				k, value := cursor.Seek(from)
				for ; k != nil && size < copyShare; k, value = cursor.Next() {
					// bbolt does not notice damage past the first page of a node, and a
					// compaction must not put its own tidy version in the place of that.
					if string(k) <= last {
						return fmt.Errorf("%w: the keys of %q are out of order", ErrDamaged, name)
					}
					last = string(k)
					share = append(share, entry{location: location{name, last}, value: bytes.Clone(value)})
					size += headerSize + len(k) + len(value)
				}
				from = bytes.Clone(k)
				return nil
			})
			if err == nil && size >= copyShare {
				err = c.write(share, sequences)
				share, size = share[:0], 0
			}
			if err != nil {
				return err
			}
		}
	}
	return c.write(share, sequences)
}

func (c copier) changes(changed map[location]bool) error {
	var entries []entry
	err := c.from.View(func(tx *Tx) error {
		for at := range changed {
			value, found := tx.lookUp(at.bucket, []byte(at.key))
			entries = append(entries, entry{at, bytes.Clone(value), !found})
		}
		return nil
	})
	if err != nil {
		return err
	}
	sequences, err := c.sequences()
	if err != nil {
		return err
	}
	return c.write(entries, sequences)
}

// sequences lists the buckets, with the last number that each has given out.
func (c copier) sequences() (map[bucket]uint64, error) {
	sequences := map[bucket]uint64{}
	return sequences, c.from.View(func(tx *Tx) error {
		return tx.bolt.ForEach(func(name []byte, b *bbolt.Bucket) error {
			sequences[bucket(name)] = b.Sequence()
			return nil
		})
	})
}

func (c copier) write(entries []entry, sequences map[bucket]uint64) error {
	return c.to.Update(func(tx *bbolt.Tx) error {
		buckets := map[bucket]*bbolt.Bucket{}
		for name, sequence := range sequences {
			b, err := tx.CreateBucketIfNotExists([]byte(name))
			if err != nil {
				return err
			}
			if err := b.SetSequence(sequence); err != nil {
				return err
			}
			b.FillPercent, buckets[name] = 0.9, b
		}
		for _, e := range entries {
			if err := c.put(buckets[e.bucket], e); err != nil {
				return err
			}
		}
		if to := c.from.options.Key; to != nil {
			return buckets[meta].Put(key(proofName), to.proof())
		}
		return nil
	})
}

func (c copier) put(b *bbolt.Bucket, e entry) error {
	k, from, to := []byte(e.key), c.from.key, c.from.options.Key
	switch {
	case e.gone:
		return b.Delete(k)
	case e.bucket == meta && bytes.Equal(k, key(proofName)):
		return nil
	case from != to && isRecord(e.bucket, k, e.value):
		// A record that does not open is carried over as it is, for a check to find.
		if plain, err := from.open(e.bucket, k, e.value); err == nil {
			e.value = to.seal(e.bucket, k, plain)
		}
	}
	return b.Put(k, e.value)
}
