// Package memo keeps the parts of pictures that were drawn lately.
package memo

import (
	"hash/maphash"
	"sync"
)

const (
	trialShare   = 10  // a full cache gives one part in so many to values on trial
	bytesPerMark = 256 // of the cache's size, for each key that it can recognise
)

// Cache keeps a new value on trial, and for longer once it is asked for again. Most are never
// asked for again, and would otherwise push out those that are. It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	limit int
	seed  maphash.Seed

	mu            sync.Mutex
	entries       map[K]*entry[K, V]
	trial, proven queue[K, V]
	marks         []uint16 // of the keys that were computed lately, whose trial may have ended too soon
}

// New makes a cache that holds at most so many bytes.
func New[K comparable, V any](bytes int) *Cache[K, V] {
	c := &Cache[K, V]{limit: bytes, seed: maphash.MakeSeed(), entries: map[K]*entry[K, V]{}, marks: make([]uint16, 1+bytes/bytesPerMark)}
	c.trial.reset()
	c.proven.reset()
	return c
}

// Get gives a key's value. If it is not kept, compute gives it and the bytes that keeping it takes.
func (c *Cache[K, V]) Get(key K, compute func() (V, int)) V { return c.get(key, compute, false) }

// GetProven is [Cache.Get] for a value that is expected to be asked for again, and needs no trial.
func (c *Cache[K, V]) GetProven(key K, compute func() (V, int)) V { return c.get(key, compute, true) }

func (c *Cache[K, V]) get(key K, compute func() (V, int), proven bool) V {
	e := c.find(key)
	if e == nil {
		e = &entry[K, V]{key: key}
		e.value, e.bytes = compute()
		c.keep(e, proven)
	}
	return e.value
}

// DeleteFunc forgets the values whose keys match.
func (c *Cache[K, V]) DeleteFunc(matches func(K) bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for key, e := range c.entries {
		if matches(key) {
			e.leaveQueue()
			delete(c.entries, key)
		}
	}
}

func (c *Cache[K, V]) find(key K) *entry[K, V] {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := c.entries[key]
	if e != nil {
		e.leaveQueue()
		c.proven.push(e)
	}
	return e
}

func (c *Cache[K, V]) keep(e *entry[K, V], proven bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries[e.key] != nil { // Another caller has computed it meanwhile.
		return
	}
	c.entries[e.key] = e
	if proven || c.mark(e.key) {
		c.proven.push(e)
	} else {
		c.trial.push(e)
	}
	for c.trial.bytes+c.proven.bytes > c.limit {
		from := &c.proven
		if c.trial.bytes > c.limit/trialShare {
			from = &c.trial
		}
		delete(c.entries, from.pop().key)
	}
}

// mark notes a key, and tells whether it was noted before. A mistake only costs some room.
func (c *Cache[K, V]) mark(key K) (again bool) {
	hash := maphash.Comparable(c.seed, key)
	slot, mark := &c.marks[hash%uint64(len(c.marks))], uint16(hash>>48)
	again, *slot = *slot == mark, mark
	return again
}
