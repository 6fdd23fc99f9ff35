package canvas

import (
	"image"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/math/fixed"
)

const (
	ellipsis    = "…"
	maxFontSize = 256
)

// Font is DejaVu Sans in one weight and size. It is a plain value, free to make.
type Font struct {
	size int
	bold bool
}

// Regular returns the regular weight at a size in pixels, from 1 to 256.
func Regular(size int) Font { return Font{size: min(max(size, 1), maxFontSize)} }

// Bold returns the bold weight at a size in pixels, from 1 to 256.
func Bold(size int) Font { return Font{size: Regular(size).size, bold: true} }

// LineHeight is the distance between lines, and the least height of a box that
// cuts no accent or tail off.
func (f Font) LineHeight() int { return (f.size*5 + 3) / 4 }

// capHeight is the height of a capital letter.
func (f Font) capHeight() int { return (f.size*73 + 50) / 100 }

func (f Font) glyph(letter rune) *glyph {
	if f.bold {
		return boldFace().glyph(letter, f.size)
	}
	return regularFace().glyph(letter, f.size)
}

// pen walks along a line of text, and knows how far right it has reached.
type pen struct {
	at    fixed.Int26_6
	width int
}

// place returns where the glyph goes. A first letter that hangs to the left,
// as J does, is moved in.
func (p *pen) place(g *glyph) int {
	if p.at == 0 {
		p.at = fixed.I(max(-g.bounds.Min.X, 0))
	}
	x := p.at.Round()
	p.at += g.advance
	p.width = max(p.width, p.at.Round(), x+g.bounds.Max.X)
	return x
}

// Width returns the width of text on one line, in pixels.
func (f Font) Width(text string) int { return f.measure(clean(text)) }

func (f Font) measure(cleaned string) int {
	var p pen
	for _, letter := range cleaned {
		p.place(f.glyph(letter))
	}
	return p.width
}

// fitting returns how many bytes of cleaned fit in width.
func (f Font) fitting(cleaned string, width int) int {
	var p pen
	for i, letter := range cleaned {
		if p.place(f.glyph(letter)); p.width > width {
			return i
		}
	}
	return len(cleaned)
}

// Fit returns text as it would be drawn in width, ending in an ellipsis if cut.
func (f Font) Fit(text string, width int) string {
	cleaned := clean(text)
	if f.fitting(cleaned, width) == len(cleaned) {
		return cleaned
	}
	room := width - f.measure(ellipsis)
	if room < 0 {
		return ""
	}
	return strings.TrimRight(cleaned[:f.fitting(cleaned, room)], " ") + ellipsis
}

// Wrap breaks text into lines no wider than width, between words where it can.
// If maxLines is positive and not enough, the last line ends in an ellipsis.
func (f Font) Wrap(text string, width, maxLines int) []string {
	var lines []string
	for rest := clean(text); rest != ""; {
		end := f.fitting(rest, width)
		if end == len(rest) || len(lines)+1 == maxLines {
			return append(lines, f.Fit(rest, width))
		}
		if end == 0 {
			return lines
		}
		end = lineBreak(rest, end)
		lines = append(lines, strings.TrimRight(rest[:end], " "))
		rest = strings.TrimLeft(rest[end:], " ")
	}
	return lines
}

// lineBreak finds the last space or hyphen to break at, when end bytes fit.
func lineBreak(text string, end int) int {
	if text[end] == ' ' {
		return end
	}
	if i := strings.LastIndexAny(text[:end], " -–"); i > 0 {
		_, size := utf8.DecodeRuneInString(text[i:])
		return i + size
	}
	return end
}

// Align is where a line lies across its box.
type Align int

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// Style is how text is drawn.
type Style struct {
	Font  Font
	Color Color
	Align Align
}

// Text draws one line, halfway down box and cut with an ellipsis to its width,
// and returns the width drawn. Any text is safe: nothing is painted outside box.
func (c *Canvas) Text(box image.Rectangle, text string, style Style) int {
	line := style.Font.Fit(text, box.Dx())
	width := style.Font.measure(line)
	left := box.Min.X + (box.Dx()-width)*int(style.Align)/int(Right)
	baseline := box.Min.Y + (box.Dy()+style.Font.capHeight())/2
	ink, clip := c.palette.nearest(style.Color), box.Intersect(c.Bounds())
	var p pen
	for _, letter := range line {
		g := style.Font.glyph(letter)
		c.stamp(&g.Mask, image.Pt(left+p.place(g), baseline), ink, clip)
	}
	return width
}

// Paragraph draws text wrapped to as many lines as box holds, halfway down it,
// and returns the height drawn.
func (c *Canvas) Paragraph(box image.Rectangle, text string, style Style) int {
	step := min(style.Font.LineHeight(), box.Dy())
	if step <= 0 {
		return 0
	}
	lines := style.Font.Wrap(text, box.Dx(), box.Dy()/step)
	top := box.Min.Y + (box.Dy()-len(lines)*step)/2
	for i, line := range lines {
		c.Text(Box(box.Min.X, top+i*step, box.Dx(), step), line, style)
	}
	return len(lines) * step
}
