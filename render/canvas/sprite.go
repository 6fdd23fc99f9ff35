package canvas

import (
	"image"
	"slices"

	"github.com/fogleman/gg"
)

// Sprite is a picture in one palette's colours, with smooth edges against
// whatever it is drawn on.
type Sprite struct {
	palette *Palette
	size    image.Point
	pixels  []uint8
	runs    []run
	edges   []edge
	solid   bool // every pixel is opaque
}

// run is a stretch of opaque pixels in one row.
type run struct{ x, y, length int32 }

// edge is a pixel that lets some of what lies beneath show through.
type edge struct {
	x, y          int32
	ink, coverage uint8
}

// Sprite paints a sprite on a transparent ground. It is slow: do it once.
func (p *Palette) Sprite(width, height int, paint func(dc *gg.Context)) *Sprite {
	painted := painting(width, height, paint)
	s := &Sprite{palette: p, size: image.Pt(width, height), pixels: make([]uint8, width*height)}
	seen := map[Color]uint8{}
	last, ink := Panel, p.nearest(Panel)
	for i := range s.pixels {
		pixel := painted.Pix[4*i : 4*i+4]
		coverage := eighths(pixel[3])
		if coverage == 0 {
			continue
		}
		if color := straight(pixel); color != last {
			if _, ok := seen[color]; !ok {
				seen[color] = p.nearest(color)
			}
			last, ink = color, seen[color]
		}
		s.add(int32(i%width), int32(i/width), ink, coverage)
	}
	return s
}

func painting(width, height int, paint func(dc *gg.Context)) *image.RGBA {
	painted := image.NewRGBA(image.Rect(0, 0, width, height))
	paint(gg.NewContextForRGBA(painted))
	return painted
}

// straight undoes the premultiplied alpha of an RGBA pixel.
func straight(pixel []uint8) Color {
	channel := func(i int) int { return min(int(pixel[i])*255/int(pixel[3]), 255) }
	return rgb(channel(0), channel(1), channel(2))
}

// add takes pixels in reading order.
func (s *Sprite) add(x, y int32, ink, coverage uint8) {
	if coverage < opaque {
		s.edges = append(s.edges, edge{x, y, ink, coverage})
		return
	}
	s.pixels[int(y)*s.size.X+int(x)] = ink
	if n := len(s.runs) - 1; n >= 0 && s.runs[n].y == y && s.runs[n].x+s.runs[n].length == x {
		s.runs[n].length++
		return
	}
	s.runs = append(s.runs, run{x, y, 1})
}

// Snapshot ends the canvas and returns it as an opaque sprite.
func (c *Canvas) Snapshot() *Sprite {
	defer c.release()
	s := &Sprite{palette: c.palette, size: image.Pt(c.width, c.height), pixels: slices.Clone(c.pixels), solid: true}
	for y := range c.height {
		s.runs = append(s.runs, run{0, int32(y), int32(c.width)})
	}
	return s
}

// Canvas starts a picture as wide as the sprite, with the sprite at its top and [Panel]
// below. For a [Canvas.Snapshot] that takes one copy.
func (s *Sprite) Canvas(height int) *Canvas {
	if s.solid {
		return s.palette.canvasOver(s.pixels, s.size.X, max(height, 1))
	}
	c := s.palette.Canvas(s.size.X, height)
	c.Draw(s, 0, 0)
	return c
}

// Size returns the sprite's width and height.
func (s *Sprite) Size() image.Point { return s.size }

// Draw puts a sprite's top left corner at (x, y). It panics if the sprite
// belongs to another palette.
func (c *Canvas) Draw(s *Sprite, x, y int) {
	if s.palette != c.palette {
		panic("canvas: the sprite was painted with another palette")
	}
	for _, r := range s.runs {
		row, start := y+int(r.y), x+int(r.x)
		from, to := max(start, 0), min(start+int(r.length), c.width)
		if row >= 0 && row < c.height && from < to {
			copy(c.row(row)[from:to], s.pixels[int(r.y)*s.size.X+from-x:])
		}
	}
	for _, e := range s.edges {
		c.mix(c.rowOrNone(y+int(e.y)), x+int(e.x), e.ink, e.coverage)
	}
}
