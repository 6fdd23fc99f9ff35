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

// subtract writes row less above into out, which is all zeros, two words at a time.
func subtract(out, row, above []byte) (sums adler) {
	const (
		// A word's even and odd bytes are spread over four 16-bit lanes. One
		// multiplication then gathers their weighted sum in the top lane.
		lanes      = 0x00FF00FF00FF00FF
		each       = 0x0001000100010001
		evenPlaces = 0x0000000200040006
		oddPlaces  = 0x0001000300050007
	)
	out, above = out[:len(row):len(row)], above[:len(row):len(row)] // which spares the loop its bounds checks
	x := 0
	for ; x < len(row)-15; x += 16 {
		a1, a2 := twoWords(row[x : x+16])
		b1, b2 := twoWords(above[x : x+16])
		if (a1^b1)|(a2^b2) == 0 {
			continue
		}
		first, second, to := lessBytes(a1, b1), lessBytes(a2, b2), out[x:x+16]
		binary.LittleEndian.PutUint64(to[:8], first)
		binary.LittleEndian.PutUint64(to[8:], second)
		laterEven, laterOdd := second&lanes, second>>8&lanes
		even, odd := first&lanes+laterEven, first>>8&lanes+laterOdd
		sums.add(adler{(even + odd) * each >> 48, (even*evenPlaces + odd*oddPlaces + (laterEven+laterOdd)*(8*each)) >> 48}, x)
	}
	for ; x < len(row); x++ {
		out[x] = row[x] - above[x]
		sums.add(adler{sum: uint64(out[x])}, x)
	}
	return sums
}

func twoWords(b []byte) (first, second uint64) {
	return binary.LittleEndian.Uint64(b[:8]), binary.LittleEndian.Uint64(b[8:16])
}

// lessBytes subtracts byte by byte. Their top bits are set aside, so that none borrows from its neighbour.
func lessBytes(a, b uint64) uint64 {
	const top = 0x8080808080808080
	return ((a | top) - (b &^ top)) ^ (^(a ^ b) & top)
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
