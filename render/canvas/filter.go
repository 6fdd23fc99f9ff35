package canvas

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// filter writes each row from top to bottom as its difference from the row above, and returns the
// result with its zlib checksum. A board is then mostly zeros, which compress
// faster and smaller than its colours, and add nothing to the checksum's sums.
// The first row is taken from its own pixels to the left, so that a strip fits beneath any other.
func (c *Canvas) filter(rows []byte, top, bottom int) ([]byte, uint32) {
	const filterLeft, filterUp = 1, 2
	stride := 1 + c.width
	rows = slices.Grow(rows[:0], stride*(bottom-top))[:stride*(bottom-top)]
	clear(rows)
	var total adler
	first := c.row(top)
	rows[0], rows[1] = filterLeft, first[0]
	total.add(adler{sum: filterLeft}, 0)
	total.add(adler{sum: uint64(first[0])}, 1)
	total.add(subtract(rows[2:stride], first[1:], first), 2)
	for y := top + 1; y < bottom; y++ {
		start, row, above := (y-top)*stride, c.row(y), c.row(y-1)
		rows[start] = filterUp
		total.add(adler{sum: filterUp}, start)
		if !bytes.Equal(row, above) {
			total.add(subtract(rows[start+1:start+stride], row, above), start+1)
		}
	}
	return rows, total.checksum(len(rows))
}

// subtract writes row less above into out, which is all zeros, eight bytes at a time.
func subtract(out, row, above []byte) (sums adler) {
	const (
		// Each byte's top bit is set aside, so that none borrows from its neighbour.
		top = 0x8080808080808080
		// A word's even and odd bytes are spread over four 16-bit lanes. One
		// multiplication then gathers their weighted sum in the top lane.
		lanes      = 0x00FF00FF00FF00FF
		each       = 0x0001000100010001
		evenPlaces = 0x0000000200040006
		oddPlaces  = 0x0001000300050007
	)
	x := 0
	for ; x+8 <= len(row); x += 8 {
		a, b := binary.LittleEndian.Uint64(row[x:x+8]), binary.LittleEndian.Uint64(above[x:x+8])
		if a == b {
			continue
		}
		word := ((a | top) - (b &^ top)) ^ (^(a ^ b) & top)
		binary.LittleEndian.PutUint64(out[x:x+8], word)
		even, odd := word&lanes, word>>8&lanes
		sums.add(adler{(even + odd) * each >> 48, (even*evenPlaces + odd*oddPlaces) >> 48}, x)
	}
	for ; x < len(row); x++ {
		out[x] = row[x] - above[x]
		sums.add(adler{sum: uint64(out[x])}, x)
	}
	return sums
}

// adler holds what Adler-32 needs of some bytes: their sum, and the sum of each
// times its offset. Neither overflows in a picture of 250 million pixels.
type adler struct{ sum, moment uint64 }

// add takes in a part that begins at an offset.
func (a *adler) add(part adler, offset int) {
	a.sum += part.sum
	a.moment += part.moment + part.sum*uint64(offset)
}

func (a adler) checksum(length int) uint32 {
	const modulus = 65521
	low := 1 + a.sum
	high := low*uint64(length) - a.moment
	return uint32(high%modulus<<16 | low%modulus)
}
