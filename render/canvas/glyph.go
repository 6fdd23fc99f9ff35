package canvas

import (
	"image"
	"sync"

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

	mu     sync.RWMutex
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
	t.mu.RLock()
	g := t.glyphs[key]
	t.mu.RUnlock()
	if g != nil {
		return g
	}

	g = t.rasterize(letter, size)
	const overhead = 128
	cost := g.bytes() + overhead
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.bytes+cost > glyphBudget {
		// The letters in common use are back within a picture or two.
		clear(t.glyphs)
		t.bytes = 0
	}
	t.glyphs[key] = g
	t.bytes += cost
	return g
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
