package store

import (
	"iter"
	"slices"
)

// Collection is one kind of record that a feature keeps. Every record belongs to
// a place, and is deleted with it. An id is any row of texts and uint64s, and
// records are listed in the order of their ids.
//
// The name and the record's cbor tags are the stored format: never change them.
type Collection[T any] struct{ Name string }

func (c Collection[T]) key(place string, id []any) []byte {
	return key(append([]any{place, c.Name}, id...)...)
}

// Get reads a record, and reports whether there was one.
func (c Collection[T]) Get(tx *Tx, place string, id ...any) (record T, found bool) {
	found = tx.get(features, c.key(place, id), &record)
	return record, found
}

// Put stores a record.
func (c Collection[T]) Put(tx *Tx, record T, place string, id ...any) {
	tx.put(features, c.key(place, id), record)
}

// Delete removes every record whose id begins with the one given.
func (c Collection[T]) Delete(tx *Tx, place string, id ...any) {
	tx.removeAll(features, c.key(place, id))
}

// All goes through the records whose id begins with the one given. No record may
// be stored or deleted meanwhile.
func (c Collection[T]) All(tx *Tx, place string, id ...any) iter.Seq[T] {
	return func(yield func(T) bool) {
		for k := range tx.keys(features, c.key(place, id)) {
			var record T
			if !tx.get(features, k, &record) || !yield(record) {
				return
			}
		}
	}
}

// NextNumber gives a number that no record of any feature has had.
func (tx *Tx) NextNumber() uint64 { return tx.next(features) }

// purgeFeatures deletes a share of a place's records and timers, and reports
// whether that was the last of them.
func (tx *Tx) purgeFeatures(place string) bool {
	const share = 10 * purgeShare // the records are small
	for _, k := range slices.Collect(tx.keys(timers, key(place))) {
		tx.Schedule(timerOf(k), 0)
	}
	first := tx.firstKeys(features, key(place), share)
	for _, k := range first {
		tx.remove(features, k)
	}
	return len(first) < share
}
