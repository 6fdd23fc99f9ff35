package canvas

import (
	"image"
	"slices"

	"github.com/fogleman/gg"
)

// Mask is a shape with no colour of its own, for any palette.
type Mask struct {
	// Only the pixels that it covers are listed, and by kind, so that stamping
	// has nothing to decide about each. Lettering is made of masks.
	solid, edges []spot
	covered      image.Rectangle // holds them all
}

// spot is a pixel, relative to the point at which its mask is stamped.
type spot struct {
	x, y     int16
	coverage uint8
}

// NewMask keeps the shape of what paint draws, translucence included, and drops
// its colours. It is slow: do it once, or only for rare pictures.
func NewMask(width, height int, paint func(dc *gg.Context)) *Mask {
	painted := painting(width, height, func(dc *gg.Context) {
		dc.SetRGB(0, 0, 0)
		paint(dc)
	})
	m := new(Mask)
	for i := range width * height {
		m.add(i%width, i/width, eighths(painted.Pix[4*i+3]))
	}
	return m
}

func (m *Mask) add(x, y int, coverage uint8) {
	if coverage == 0 {
		return
	}
	m.covered = m.covered.Union(Box(x, y, 1, 1))
	if s := (spot{int16(x), int16(y), coverage}); coverage == opaque {
		m.solid = append(m.solid, s)
	} else {
		m.edges = append(m.edges, s)
	}
}

// within gives the part of a mask that lies in a box.
func (m *Mask) within(box image.Rectangle) *Mask {
	if m.covered.In(box) {
		return m
	}
	part := new(Mask)
	for _, s := range slices.Concat(m.solid, m.edges) {
		if p := image.Pt(int(s.x), int(s.y)); p.In(box) {
			part.add(p.X, p.Y, s.coverage)
		}
	}
	return part
}

// bytes is the memory that a mask's lists take.
func (m *Mask) bytes() int {
	const perSpot = 6
	return perSpot * (cap(m.solid) + cap(m.edges))
}

// Stamp paints a mask in a colour, with its top left corner at (x, y).
func (c *Canvas) Stamp(m *Mask, x, y int, color Color) {
	c.stamp(m, image.Pt(x, y), c.palette.nearest(color), c.Bounds())
}

// stamp paints within clip, which must lie inside the canvas.
func (c *Canvas) stamp(m *Mask, at image.Point, ink uint8, clip image.Rectangle) {
	pixels, width, origin := c.pixels, c.width, at.Y*c.width+at.X
	m = m.within(clip.Sub(at))
	for _, s := range m.solid {
		pixels[origin+int(s.y)*width+int(s.x)] = ink
	}
	// The ground seldom changes under a letter, so its mixes are looked up only when it does.
	ground, mixes := ink, c.palette.mixes(ink, ink)
	for _, s := range m.edges {
		pixel := &pixels[origin+int(s.y)*width+int(s.x)]
		if *pixel != ground {
			ground, mixes = *pixel, c.palette.mixes(ink, *pixel)
		}
		*pixel = shadeOf(mixes, s.coverage)
	}
}
