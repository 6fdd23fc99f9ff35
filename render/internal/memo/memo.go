// Package memo keeps the parts of pictures that were drawn lately.
package memo

import "sync"

// Cache has two generations. When the young one is full, the one before is
// dropped. A cache is safe for concurrent use.
type Cache[K comparable, V any] struct {
	generationBytes int

	mu          sync.Mutex
	young, aged map[K]sized[V]
	bytes       int // of the young
}

type sized[V any] struct {
	value V
	bytes int
}

// New makes a cache that holds at most so many bytes.
func New[K comparable, V any](bytes int) *Cache[K, V] {
	return &Cache[K, V]{generationBytes: bytes / 2}
}

// Get gives a key's value. If it is not kept, compute gives it and the bytes that keeping it takes.
func (c *Cache[K, V]) Get(key K, compute func() (V, int)) V {
	c.mu.Lock()
	kept, young := c.young[key]
	found := young
	if !young {
		kept, found = c.aged[key]
	}
	c.mu.Unlock()
	if young {
		return kept.value
	}
	if !found {
		kept.value, kept.bytes = compute()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.young == nil || c.bytes+kept.bytes > c.generationBytes {
		c.young, c.aged, c.bytes = map[K]sized[V]{}, c.young, 0
	}
	c.young[key] = kept
	c.bytes += kept.bytes
	return kept.value
}

// Clear forgets everything.
func (c *Cache[K, V]) Clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.young, c.aged, c.bytes = nil, nil, 0
}
