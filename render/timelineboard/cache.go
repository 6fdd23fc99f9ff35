package timelineboard

import "spelbord/render/internal/memo"

// cache remembers something about the rows that were drawn lately.
type cache[V any] struct{ rows *memo.Cache[row, V] }

func newCache[V any](bytes int) cache[V] { return cache[V]{memo.New[row, V](bytes)} }

// get gives a row's value. If it is not kept, compute gives it and its size.
func (c *cache[V]) get(r row, compute func() (V, int)) V {
	return c.rows.Get(r, func() (V, int) {
		// A key may keep its card's other languages in memory too.
		const overhead, languages = 400, 3
		value, bytes := compute()
		return value, bytes + languages*(len(r.left.text)+len(r.right.text)) + overhead
	})
}
