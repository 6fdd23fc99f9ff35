package timelineboard

import "spelbord/render/internal/parts"

// From one turn to the next a line gains one card, so its other rows need not be wrapped or drawn again.

// rowKey tells apart what is kept of one row by its type: a strip, a card's sprite, or a count of lines.
type rowKey[V any] row

// ofRow gives something about a row. If it is not kept, compute gives it and its size.
func ofRow[V any](r row, compute func() (V, int)) V {
	return parts.Get(rowKey[V](r), func() (V, int) {
		// A key may keep its card's other languages in memory too.
		const keyBytes, languages = 160, 3
		value, bytes := compute()
		return value, bytes + languages*(len(r.left.text)+len(r.right.text)) + keyBytes
	})
}
