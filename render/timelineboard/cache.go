package timelineboard

import "sync"

// cacheBytes bounds each of a cache's two generations. That is some 1,500 strips.
const cacheBytes = 4 << 20

// cache remembers something about the rows that were drawn lately. When its young
// generation is full, the one before is dropped.
type cache[V any] struct {
	mu          sync.Mutex
	young, aged map[row]cached[V]
	bytes       int // of the young
}

type cached[V any] struct {
	value V
	bytes int
}

// get gives a row's value. If it is not kept, compute gives it and its size.
func (c *cache[V]) get(r row, compute func() (V, int)) V {
	c.mu.Lock()
	kept, young := c.young[r]
	found := young
	if !young {
		kept, found = c.aged[r]
	}
	c.mu.Unlock()
	if young {
		return kept.value
	}
	if !found {
		// A key may keep its card's other languages in memory too.
		const overhead, languages = 400, 3
		kept.value, kept.bytes = compute()
		kept.bytes += languages*(len(r.left.text)+len(r.right.text)) + overhead
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.young == nil || c.bytes+kept.bytes > cacheBytes {
		c.young, c.aged, c.bytes = map[row]cached[V]{}, c.young, 0
	}
	c.young[r] = kept
	c.bytes += kept.bytes
	return kept.value
}
