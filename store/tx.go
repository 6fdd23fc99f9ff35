package store

import (
	"bytes"
	"fmt"
	"iter"
	"slices"

	"go.etcd.io/bbolt"
)

// Tx is one change's, or one reading's, access to the database.
//
// The first failure to read or write sticks, and fails the whole transaction,
// so most methods return no error. After one, what they return is empty.
type Tx struct {
	bolt   *bbolt.Tx
	key    *Key
	piles  *pileCache
	err    error
	undo   []undo
	loaded map[uint64]indexState
}

// undo is what a key held before this change. Several changes share one bbolt
// transaction, so a failed one cannot simply roll back.
type undo struct {
	bucket     bucket
	key, value []byte
	existed    bool
}

func (tx *Tx) fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

func (tx *Tx) bucket(name bucket) *bbolt.Bucket { return tx.bolt.Bucket([]byte(name)) }

// lookUp tells an entry without a value from none, which bbolt's Get does not.
func (tx *Tx) lookUp(name bucket, k []byte) (value []byte, found bool) {
	at, value := tx.bucket(name).Cursor().Seek(k)
	if !bytes.Equal(at, k) {
		return nil, false
	}
	return value, true
}

func (tx *Tx) remember(name bucket, k []byte) (existed bool) {
	value, existed := tx.lookUp(name, k)
	tx.undo = append(tx.undo, undo{name, k, value, existed})
	return existed
}

func (tx *Tx) takeBack() error {
	for _, u := range slices.Backward(tx.undo) {
		var err error
		if u.existed {
			err = tx.bucket(u.bucket).Put(u.key, u.value)
		} else {
			err = tx.bucket(u.bucket).Delete(u.key)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// set writes an index entry, whose value is a table's number or nothing.
func (tx *Tx) set(name bucket, k, value []byte) {
	tx.remember(name, k)
	tx.fail(tx.bucket(name).Put(k, value))
}

func (tx *Tx) remove(name bucket, k []byte) {
	if tx.remember(name, k) {
		tx.fail(tx.bucket(name).Delete(k))
	} else {
		tx.undo = tx.undo[:len(tx.undo)-1]
	}
}

func (tx *Tx) removeAll(name bucket, prefix []byte) {
	for _, k := range slices.Collect(tx.keys(name, prefix)) {
		tx.remove(name, k)
	}
}

// put writes a record.
func (tx *Tx) put(name bucket, k []byte, record any) {
	if isOwned(name) && k[0] == 0 {
		tx.fail(fmt.Errorf("%w, in %s", errNoOwner, name))
	}
	value, err := encode(record)
	tx.fail(err)
	tx.set(name, k, tx.key.seal(name, k, value))
}

// read reads a record, and reports whether there was one.
func (tx *Tx) read(name bucket, k []byte, record any) (bool, error) {
	value := tx.bucket(name).Get(k)
	if value == nil {
		return false, nil
	}
	value, err := tx.key.open(name, k, value)
	if err == nil {
		err = decode(value, record)
	}
	if err != nil {
		return false, fmt.Errorf("%w: %s %x: %w", ErrUnreadable, name, k, err)
	}
	return true, nil
}

// get is read, for a record that the transaction cannot do without.
func (tx *Tx) get(name bucket, k []byte, record any) bool {
	found, err := tx.read(name, k, record)
	tx.fail(err)
	return found
}

// getOr reads a record that has a default. One that cannot be read gives the
// default too, since it would otherwise fail every request of its user or
// server, and keep their games from ending. A check reports it until it is
// written anew.
func getOr[T any](tx *Tx, name bucket, k []byte, usual T) (record T, found bool) {
	record = usual
	found, err := tx.read(name, k, &record)
	if err != nil {
		return usual, false
	}
	return record, found
}

// keys goes through copies of the keys that have a prefix. The bucket must not
// change meanwhile.
func (tx *Tx) keys(name bucket, prefix []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		c := tx.bucket(name).Cursor()
		for k, _ := c.Seek(prefix); k != nil && bytes.HasPrefix(k, prefix); k, _ = c.Next() {
			if !yield(bytes.Clone(k)) {
				return
			}
		}
	}
}

// firstKeys lists at most limit of those keys.
func (tx *Tx) firstKeys(name bucket, prefix []byte, limit int) [][]byte {
	var first [][]byte
	for k := range tx.keys(name, prefix) {
		first = append(first, k)
		if len(first) == limit {
			break
		}
	}
	return first
}

// nextTexts lists, once each, the texts that follow a prefix in the keys.
func (tx *Tx) nextTexts(name bucket, prefix []byte) []string {
	var texts []string
	c := tx.bucket(name).Cursor()
	for k, _ := c.Seek(prefix); k != nil && bytes.HasPrefix(k, prefix); {
		text := firstText(k[len(prefix):])
		texts = append(texts, text)
		k, _ = c.Seek(slices.Concat(prefix, []byte(text), []byte{1}))
	}
	return texts
}

// numbers lists the numbers that end the keys with a prefix.
func (tx *Tx) numbers(name bucket, prefix []byte) []uint64 {
	var numbers []uint64
	for k := range tx.keys(name, prefix) {
		numbers = append(numbers, lastNumber(k))
	}
	return numbers
}

// newest lists at most limit of those numbers, downwards from below a number.
// It is for readings: after a deletion, a cursor that goes back can stop early.
func (tx *Tx) newest(name bucket, prefix []byte, below uint64, limit int) []uint64 {
	c := tx.bucket(name).Cursor()
	k, _ := c.Seek(slices.Concat(prefix, key(below)))
	if k == nil {
		k, _ = c.Last()
	} else {
		k, _ = c.Prev()
	}
	var numbers []uint64
	for ; k != nil && bytes.HasPrefix(k, prefix) && len(numbers) < limit; k, _ = c.Prev() {
		numbers = append(numbers, lastNumber(k))
	}
	return numbers
}

// records reads every record whose key has a prefix.
func records[T any](tx *Tx, name bucket, prefix []byte) []T {
	var all []T
	for k := range tx.keys(name, prefix) {
		var record T
		if tx.get(name, k, &record) {
			all = append(all, record)
		}
	}
	return all
}

func (tx *Tx) next(name bucket) uint64 {
	n, err := tx.bucket(name).NextSequence()
	tx.fail(err)
	return n
}
