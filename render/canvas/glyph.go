package canvas

import (
	"image"
	"sync"
	"sync/atomic"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// glyphBudget bounds the bytes that a typeface keeps, whatever names players choose.
const glyphBudget = 3 << 20

var (
	regularFace = sync.OnceValue(func() *typeface { return parseTypeface(dejavusans.TTF) })
	boldFace    = sync.OnceValue(func() *typeface { return parseTypeface(dejavusansbold.TTF) })
)

// typeface is one weight of the font, and the glyphs lately drawn with it.
type typeface struct {
	outlines *sfnt.Font

	// A text is measured several times before it is drawn, so most lookups end here, without the lock.
	latest [1 << 11]atomic.Pointer[glyph]

	mu     sync.Mutex
	glyphs map[glyphKey]*glyph
	bytes  int
}

type glyphKey struct {
	letter rune
	size   int32
}

// glyph is a letter's mask, placed relative to the pen on the baseline.
type glyph struct {
	Mask
	key     glyphKey
	bounds  image.Rectangle
	advance fixed.Int26_6
}

func parseTypeface(ttf []byte) *typeface {
	outlines, err := sfnt.Parse(ttf)
	if err != nil {
		panic("canvas: the built-in font is damaged: " + err.Error())
	}
	return &typeface{outlines: outlines, glyphs: map[glyphKey]*glyph{}}
}

func (t *typeface) has(letter rune) bool {
	index, err := t.outlines.GlyphIndex(nil, letter)
	return err == nil && index != 0
}

func (t *typeface) glyph(letter rune, size int) *glyph {
	key := glyphKey{letter, int32(size)}
	slot := &t.latest[(uint(letter)+uint(size)*233)%uint(len(t.latest))]
	if g := slot.Load(); g != nil && g.key == key {
		return g
	}
	t.mu.Lock()
	g := t.glyphs[key]
	t.mu.Unlock()
	if g == nil {
		g = t.rasterize(letter, size)
		g.key = key
		t.keep(g)
	}
	slot.Store(g)
	return g
}

func (t *typeface) keep(g *glyph) {
	const overhead = 128
	cost := g.bytes() + overhead
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.bytes+cost > glyphBudget {
		// The letters in common use are back within a picture or two.
		clear(t.glyphs)
		for i := range t.latest {
			t.latest[i].Store(nil)
		}
		t.bytes = 0
	}
	t.glyphs[g.key] = g
	t.bytes += cost
}

// rasterize gives an empty glyph for a letter that the font cannot draw.
func (t *typeface) rasterize(letter rune, size int) *glyph {
	face, err := opentype.NewFace(t.outlines, &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingNone})
	if err != nil {
		return &glyph{}
	}
	bounds, shape, origin, advance, ok := face.Glyph(fixed.Point26_6{}, letter)
	if !ok {
		return &glyph{}
	}
	g, offset := &glyph{bounds: bounds, advance: advance}, origin.Sub(bounds.Min)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			_, _, _, alpha := shape.At(x+offset.X, y+offset.Y).RGBA()
			g.add(x, y, eighths(uint8(alpha>>8)))
		}
	}
	return g
}
