package canvas

import (
	"encoding/binary"
	"hash/adler32"
	"slices"

	"spelbord/render/internal/spare"
)

// A board that is mostly lettering is too large and too slow as one PNG of a byte
// a pixel. It takes a [SmallPalette], which packs two pixels in a byte, and is
// stacked from strips, so that it pays only for those that have changed.

// smallDepth is the bits of a pixel in a small palette's strip.
const smallDepth = 4

// SmallPalette returns a palette of [Panel] and at most 15 other colours, with no
// shades but those that are named. It panics if there are more.
func SmallPalette(colors ...Color) *Palette {
	if 1+len(colors) > 1<<smallDepth {
		panic("canvas: a small palette holds 16 colours")
	}
	return paletteOf(append([]Color{Panel}, colors...))
}

// Edge names the shades for the edges of a colour on a ground, from the ground's
// side. Fewer shades take fewer bytes, and a phone, which halves the picture, hardly
// shows the difference. Call it before the palette is used.
func (p *Palette) Edge(color, ground Color, shades ...Color) {
	ramp, mixes := slices.Concat([]Color{ground}, shades, []Color{color}), uint64(1)
	for coverage := 1; coverage < opaque; coverage++ {
		shade := ramp[(coverage*(len(ramp)-1)+opaque/2-1)/opaque]
		mixes |= uint64(p.nearest(shade)) << (coverage * 8)
	}
	p.blends[int(p.nearest(color))<<8|int(p.nearest(ground))].Store(mixes)
}

// Strip is a band across a picture, already compressed. It never changes, and may
// be part of many pictures at once.
type Strip struct {
	width, height int
	length        int    // of its rows before they were compressed
	deflated      []byte // whole blocks, which refer to nothing before them
	checksum      uint32
}

// lettering is the deflater's level for these strips. The next ones take a tenth off
// the size, and up to four times as long.
var lettering = &encoderPool{4, spare.NewPool[encoder]()}

// Strip ends the canvas and returns it compressed.
func (c *Canvas) Strip() *Strip {
	defer c.release()
	return c.remembered(0, c.height, c.palette.stripDepth())
}

// NewStrip is [Canvas.Strip] for a caller that keeps the strip under a key of its own.
// It is not looked up by its pixels, and so does not take its room in the cache twice.
func (c *Canvas) NewStrip() *Strip {
	defer c.release()
	return c.compress(0, c.height, c.palette.stripDepth())
}

// compress does not filter a small palette's rows, since letters then repeat byte for byte.
func (c *Canvas) compress(top, bottom int, depth byte) *Strip {
	if depth == fullDepth {
		return c.filtered(quick, top, bottom)
	}
	return lettering.compress(c.width, bottom-top, func(rows []byte) ([]byte, uint32) {
		const filterNone = 0
		for y := top; y < bottom; y++ {
			rows = appendPacked(append(rows, filterNone), c.row(y))
		}
		return rows, adler32.Checksum(rows)
	})
}

// appendPacked appends pixels two to a byte, eight at a time while it can.
func appendPacked(out, pixels []byte) []byte {
	for ; len(pixels) >= 8; pixels = pixels[8:] {
		word := binary.LittleEndian.Uint64(pixels)
		word = (word<<smallDepth | word>>8) & 0x00FF00FF00FF00FF
		word = (word | word>>8) & 0x0000FFFF0000FFFF
		out = binary.LittleEndian.AppendUint32(out, uint32(word|word>>16))
	}
	for pair := range slices.Chunk(pixels, 2) {
		out = append(out, pair[0]<<smallDepth|pair[len(pair)-1])
	}
	return out
}

// Bytes is how much the strip adds to a picture.
func (s *Strip) Bytes() int { return len(s.deflated) }

// Stack joins one or more strips into a PNG, from the top. They must be equally
// wide, and come from canvases of this palette.
func (p *Palette) Stack(strips ...*Strip) []byte {
	return p.file(quickHeader, p.stripDepth(), strips...)
}

func (p *Palette) stripDepth() byte {
	if len(p.colors) > 1<<smallDepth {
		return fullDepth
	}
	return smallDepth
}
