package canvas

import (
	"fmt"
	"math"
	"slices"
	"sync/atomic"
)

// Color is an opaque colour, written 0xRRGGBB. It is a color.Color, so gg takes it.
type Color uint32

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	red, green, blue := c.channels()
	return uint32(red) * 0x101, uint32(green) * 0x101, uint32(blue) * 0x101, 0xFFFF
}

// toward mixes in whole numbers, which every processor rounds alike.
func (c Color) toward(other Color, step, steps int) Color {
	mix := func(from, to int) int { return (from*(steps-step) + to*step + steps/2) / steps }
	r, g, b := c.channels()
	r2, g2, b2 := other.channels()
	return rgb(mix(r, r2), mix(g, g2), mix(b, b2))
}

func rgb(r, g, b int) Color { return Color(r<<16 | g<<8 | b) }

func (c Color) channels() (r, g, b int) {
	return int(c >> 16 & 0xFF), int(c >> 8 & 0xFF), int(c & 0xFF)
}

// distance is the squared difference of two colours, weighted roughly as the eye does.
func distance(c, other Color) int {
	r, g, b := c.channels()
	r2, g2, b2 := other.channels()
	return (3*(r-r2)*(r-r2) + 4*(g-g2)*(g-g2) + 2*(b-b2)*(b-b2)) / 3
}

// Meeting is a colour and those that it has smooth edges against.
type Meeting struct {
	color  Color
	others []Color
}

// Meets names a colour and the colours that it is drawn on or beside. Each pair
// need be named only once, and a colour with only square edges needs no others.
func Meets(color Color, others ...Color) Meeting { return Meeting{color, others} }

const (
	maxColors = 256
	// opaque is full coverage of a pixel. Edges are drawn in eighths.
	opaque = 8
	// finestShade is the smallest step between shades that is worth its bytes.
	finestShade = 56
	coarseShade = 150
)

// Palette is the colours of one board. Build it once.
type Palette struct {
	colors []Color
	index  map[Color]uint8
	// blends remembers, for an upper and a lower colour, their mix at every
	// partial coverage: byte n holds n eighths, and byte 0 is set once known.
	blends []atomic.Uint64
}

// NewPalette returns the house colours, the given ones, and shades between each
// pair that meets. The more pairs, the fewer shades each gets; up to about fifty
// look smooth. It panics if the named colours alone number more than 256.
func NewPalette(meetings ...Meeting) *Palette { return newPalette(finestShade, meetings) }

// CoarsePalette is [NewPalette] with at most two shades on an edge, for a board
// that has too many edges for its size. A phone hardly shows the difference.
func CoarsePalette(meetings ...Meeting) *Palette { return newPalette(coarseShade, meetings) }

func newPalette(leastGap int, meetings []Meeting) *Palette {
	meetings = append(houseMeetings(), meetings...)
	var named []Color
	for _, m := range meetings {
		for _, c := range append([]Color{m.color}, m.others...) {
			if !slices.Contains(named, c) {
				named = append(named, c)
			}
		}
	}
	if len(named) > maxColors {
		panic(fmt.Sprintf("canvas: %d named colours, but a palette holds %d", len(named), maxColors))
	}
	var colors []Color
	for gap := leastGap; len(colors) == 0 || len(colors) > maxColors; gap += 4 {
		colors = withShades(named, meetings, gap)
	}
	return paletteOf(colors)
}

func paletteOf(colors []Color) *Palette {
	p := &Palette{colors: colors, index: map[Color]uint8{}, blends: make([]atomic.Uint64, len(colors)*maxColors)}
	for i, c := range p.colors {
		p.index[c] = uint8(i)
	}
	return p
}

// withShades adds shades about gap apart, sharing those that nearly coincide.
func withShades(named []Color, meetings []Meeting, gap int) []Color {
	colors := slices.Clone(named)
	for _, m := range meetings {
		for _, other := range m.others {
			span := int(math.Sqrt(float64(distance(m.color, other))))
			steps := min((span+gap-1)/gap, opaque)
			for step := 1; step < steps; step++ {
				shade := m.color.toward(other, step, steps)
				if !slices.ContainsFunc(colors, func(c Color) bool { return distance(c, shade) < gap*gap/25 }) {
					colors = append(colors, shade)
				}
			}
		}
	}
	return colors
}

// nearest returns the index of the palette's closest colour.
func (p *Palette) nearest(c Color) uint8 {
	if i, ok := p.index[c]; ok {
		return i
	}
	best, least := 0, math.MaxInt
	for i, candidate := range p.colors {
		if d := distance(c, candidate); d < least {
			best, least = i, d
		}
	}
	return uint8(best)
}

// blend returns upper laid over lower, covering 1 to 7 eighths of it.
func (p *Palette) blend(upper, lower, coverage uint8) uint8 {
	return shadeOf(p.mixes(upper, lower), coverage)
}

// mixes gives the entry of blends for two colours.
func (p *Palette) mixes(upper, lower uint8) uint64 {
	if mixes := p.blends[int(upper)<<8|int(lower)].Load(); mixes != 0 {
		return mixes
	}
	return p.learnBlend(upper, lower)
}

func shadeOf(mixes uint64, coverage uint8) uint8 { return uint8(mixes >> (coverage * 8 & 63)) }

// learnBlend needs no lock, since racing callers store the same value.
func (p *Palette) learnBlend(upper, lower uint8) uint64 {
	mixes := uint64(1)
	for coverage := 1; coverage < opaque; coverage++ {
		mix := p.colors[lower].toward(p.colors[upper], coverage, opaque)
		mixes |= uint64(p.nearest(mix)) << (coverage * 8)
	}
	p.blends[int(upper)<<8|int(lower)].Store(mixes)
	return mixes
}

// eighths rounds an 8-bit alpha to a coverage.
func eighths(alpha uint8) uint8 { return uint8((int(alpha)*opaque + 127) / 255) }
