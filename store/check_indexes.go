package store

import (
	"bytes"
	"hash/maphash"
	"slices"

	"spelbord/games/table"
)

func (c *checker) readDue() {
	for k := range c.tx.keys(dueIndex, nil) {
		c.safely(dueIndex, k, func() {
			work := workOf(k)
			at := work.At
			work.At = 0
			c.due[work] = append(c.due[work], at)
		})
	}
}

// isDue accepts a later entry too, since work that has failed is put off.
func (c *checker) isDue(who string, work Work, at table.Instant) {
	if at == 0 {
		return
	}
	if !c.naming {
		work.At = at
		c.expect(who, dueIndex, work.key(), nil)
		return
	}
	if !slices.ContainsFunc(c.due[work], func(entry table.Instant) bool { return entry >= at }) {
		c.missing(who, dueIndex)
	}
	delete(c.due, work)
}

func (c *checker) hash(name bucket, k []byte) uint64 { return maphash.Bytes(c.seed, binding(name, k)) }

// allow notes that a record accounts for an entry.
func (c *checker) allow(name bucket, k []byte) {
	c.counted[name]++
	if c.naming {
		c.accounted = append(c.accounted, c.hash(name, k))
	}
}

// expect is allow for an entry that must exist and have a certain value.
func (c *checker) expect(who string, name bucket, k, value []byte) {
	if got, found := c.tx.lookUp(name, k); !found || !bytes.Equal(got, value) {
		c.missing(who, name)
	}
	c.allow(name, k)
}

// strays finds the entries that no record accounts for. Those of a table that
// cannot be read would only repeat that problem.
func (c *checker) strays() {
	indexes := append(tableIndexes(), logPages, ranking, cards)
	if c.tx.bucket(scoreOrder) != nil {
		indexes = append(indexes, scoreOrder)
	}
	if !c.naming {
		for _, name := range append(indexes, dueIndex) {
			if c.tx.bucket(name).Stats().KeyN != c.counted[name] {
				c.problem("the index %q has stray entries", name)
			}
		}
		return
	}
	slices.Sort(c.accounted)
	for _, name := range indexes {
		for k := range c.tx.keys(name, nil) {
			if _, found := slices.BinarySearch(c.accounted, c.hash(name, k)); !found && !c.unreadable[c.tx.tableOf(name, k)] {
				c.stray(name, k)
			}
		}
	}
	for work := range c.due {
		if !c.unreadable[work.table()] {
			c.stray(dueIndex, work.key())
		}
	}
}
