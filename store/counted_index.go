package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"iter"
	"slices"
)

const (
	// bottomLevel is the level that has every entry. Level 0 is the top.
	bottomLevel = 3

	// levelSpread is how many entries a level has for each one of the level above.
	levelSpread = 32

	// countSize is the length of a stored count. Every record is longer.
	countSize = 8
)

// countedIndex is a sorted set of records that finds its nth entry, and counts those before
// an entry, in a few short steps however large it is. bbolt can do neither.
//
// It is an indexable skip list. An entry on an upper level holds how many
// entries there are from itself up to the next one on that level. The empty entry
// does the same for those at the start. An entry's hash decides its levels, so
// the same set is always stored as the same keys.
type countedIndex struct {
	tx     *Tx
	prefix []byte
}

// stretch is an entry on one level, with the entries that it stands for.
type stretch struct {
	entry         []byte
	before, count int
}

func (x countedIndex) key(level int, entry []byte) []byte {
	return slices.Concat(x.prefix, []byte{byte(level)}, entry)
}

// topLevel gives the highest level that an entry is on.
func topLevel(entry []byte) int {
	sum := sha256.Sum256(entry)
	level := bottomLevel
	for n := binary.BigEndian.Uint32(sum[:]); level > 0 && n%levelSpread == 0; n /= levelSpread {
		level--
	}
	return level
}

// countIn reads a stored count. An entry at the bottom has its record instead, and stands for itself.
func countIn(value []byte) int {
	if len(value) != countSize {
		return 1
	}
	return int(lastNumber(value))
}

// descend finds on each level the last entry that passes a test, which must hold
// up to some entry and for none after it.
func (x countedIndex) descend(passes func(entry []byte, before int) bool) (path [bottomLevel + 1]stretch) {
	var at stretch
	c := x.tx.bucket(scoreOrder).Cursor()
	for level := range path {
		start, before := x.key(level, at.entry), at.before
		prefix := start[:len(x.prefix)+1]
		at.count = 0
		for k, value := c.Seek(start); bytes.HasPrefix(k, prefix); k, value = c.Next() {
			entry := k[len(prefix):]
			if !passes(entry, before) {
				break
			}
			at = stretch{entry, before, countIn(value)}
			before += at.count
		}
		path[level] = at
	}
	return path
}

// pathTo gives the stretches that end before an entry or hold it, and how many
// entries come before it.
func (x countedIndex) pathTo(entry []byte) (path [bottomLevel + 1]stretch, before int) {
	path = x.descend(func(other []byte, _ int) bool { return bytes.Compare(other, entry) < 0 })
	return path, path[bottomLevel].before + path[bottomLevel].count
}

// before counts the entries that sort before one, which need not be in the set.
func (x countedIndex) before(entry []byte) int {
	_, before := x.pathTo(entry)
	return before
}

func (x countedIndex) size() (size int) {
	c, prefix := x.tx.bucket(scoreOrder).Cursor(), x.key(0, nil)
	for k, value := c.Seek(prefix); bytes.HasPrefix(k, prefix); k, value = c.Next() {
		size += countIn(value)
	}
	return size
}

// from goes through the entries after the first n. The set must not change meanwhile.
func (x countedIndex) from(n int) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		first := x.descend(func(_ []byte, before int) bool { return before <= n })[bottomLevel]
		if first.before != n {
			return
		}
		c, prefix := x.tx.bucket(scoreOrder).Cursor(), x.key(bottomLevel, nil)
		for k, _ := c.Seek(x.key(bottomLevel, first.entry)); bytes.HasPrefix(k, prefix); k, _ = c.Next() {
			if !yield(k[len(prefix):]) {
				return
			}
		}
	}
}

func (x countedIndex) has(entry []byte) bool {
	_, found := x.tx.lookUp(scoreOrder, x.key(bottomLevel, entry))
	return found
}

// put adds an entry, or gives it a new record.
func (x countedIndex) put(entry []byte, record any) {
	if !x.has(entry) {
		x.count(entry)
	}
	x.tx.put(scoreOrder, x.key(bottomLevel, entry), record)
}

// count makes room on the upper levels for an entry that is about to be added.
func (x countedIndex) count(entry []byte) {
	path, before := x.pathTo(entry)
	top := topLevel(entry)
	for level, s := range path[:bottomLevel] {
		kept := s.count + 1
		if level >= top {
			kept = before - s.before
			x.setCount(level, entry, s.count+1-kept)
		}
		x.setCount(level, s.entry, kept)
	}
}

func (x countedIndex) remove(entry []byte) {
	if !x.has(entry) {
		return
	}
	path, _ := x.pathTo(entry)
	for level, s := range path[:bottomLevel] {
		if value, found := x.tx.lookUp(scoreOrder, x.key(level, entry)); found {
			s.count += countIn(value)
			x.setCount(level, entry, 0)
		}
		x.setCount(level, s.entry, s.count-1)
	}
	x.tx.remove(scoreOrder, x.key(bottomLevel, entry))
}

func (x countedIndex) setCount(level int, entry []byte, count int) {
	if count <= 0 {
		x.tx.remove(scoreOrder, x.key(level, entry))
	} else {
		x.tx.set(scoreOrder, x.key(level, entry), key(uint64(count)))
	}
}
