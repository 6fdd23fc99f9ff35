package canvas

import (
	"hash/maphash"
	"unsafe"

	"spelbord/render/internal/parts"
)

// Compressing is most of what a picture costs, and a move leaves many of a
// board's strips as they were. So a strip is looked up by its pixels first.

// stripKey stands for a strip's pixels. The hash has 64 bits and a secret seed, so two
// strips in the cache do not share one by chance or by design.
type stripKey struct {
	hash          uint64
	width, height int
	depth         byte
}

var stripSeed = maphash.MakeSeed()

// remembered gives the strip that these rows made before, or else compresses them.
func (c *Canvas) remembered(top, bottom int, depth byte) *Strip {
	pixels := c.pixels[top*c.width : bottom*c.width]
	// maphash.Bytes starts again every 128 bytes, and takes four times as long. The string is not kept.
	hash := maphash.Comparable(stripSeed, unsafe.String(unsafe.SliceData(pixels), len(pixels)))
	return parts.Get(stripKey{hash, c.width, bottom - top, depth}, func() (*Strip, int) {
		strip := c.compress(top, bottom, depth)
		return strip, strip.Bytes()
	})
}

// Forget drops the strips that are remembered, so that a benchmark can draw one picture many times.
func Forget() { parts.Forget[stripKey]() }

// CacheRoom is how many more bytes the boards may come to keep of their pictures.
func CacheRoom() int { return parts.Room() }
