package canvas

import (
	"image"
	"slices"

	"spelbord/render/internal/spare"
)

// Canvas is one picture in the making. It ends with [Canvas.PNG] or [Canvas.Snapshot].
type Canvas struct {
	palette       *Palette
	width, height int
	pixels        []uint8
	pooled        *spare.Loan[[]uint8]
}

// smallCanvas is the most pixels of a hand or a strip. Many of those can be under way at
// once, and in one pool with the boards each would come to take a board's memory.
const smallCanvas = 256 << 10

var smallPixels, largePixels = spare.NewPool[[]uint8](), spare.NewPool[[]uint8]()

func poolFor(pixels int) *spare.Pool[[]uint8] {
	if pixels <= smallCanvas {
		return smallPixels
	}
	return largePixels
}

// Canvas starts a picture of at least one pixel, filled with [Panel].
func (p *Palette) Canvas(width, height int) *Canvas {
	return p.canvasOver(nil, max(width, 1), max(height, 1))
}

// canvasOver starts a picture with some first pixels, and fills the rest with [Panel].
func (p *Palette) canvasOver(first []uint8, width, height int) *Canvas {
	pooled := poolFor(width * height).Get()
	pooled.Value = slices.Grow(pooled.Value[:0], width*height)[:width*height]
	copied := copy(pooled.Value, first)
	clear(pooled.Value[copied:]) // Panel is every palette's first colour.
	return &Canvas{palette: p, width: width, height: height, pixels: pooled.Value, pooled: pooled}
}

// release hands the pixels on. Later use panics rather than spoil another picture.
func (c *Canvas) release() {
	poolFor(len(c.pixels)).Put(c.pooled)
	c.pixels, c.pooled = nil, nil
}

// Box returns the rectangle with the given top left corner and size.
// A negative size gives an empty one.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rect(x, y, x+max(width, 0), y+max(height, 0))
}

// Bounds returns the whole canvas.
func (c *Canvas) Bounds() image.Rectangle { return image.Rect(0, 0, c.width, c.height) }

func (c *Canvas) row(y int) []uint8 { return c.pixels[y*c.width : (y+1)*c.width] }

func (c *Canvas) rowOrNone(y int) []uint8 {
	if y < 0 || y >= c.height {
		return nil
	}
	return c.row(y)
}

// Fill paints a rectangle.
func (c *Canvas) Fill(box image.Rectangle, color Color) {
	box = box.Intersect(c.Bounds())
	if box.Empty() {
		return
	}
	first := c.row(box.Min.Y)[box.Min.X:box.Max.X]
	first[0] = c.palette.nearest(color)
	for done := 1; done < len(first); done *= 2 {
		copy(first[done:], first[:done])
	}
	for y := box.Min.Y + 1; y < box.Max.Y; y++ {
		copy(c.row(y)[box.Min.X:], first)
	}
}

// RoundRect paints a rectangle with rounded corners. A radius of half the
// shorter side, or more, makes a pill or a disc.
func (c *Canvas) RoundRect(box image.Rectangle, radius int, color Color) {
	if box.Empty() {
		return
	}
	radius = max(min(radius, box.Dx()/2, box.Dy()/2), 0)
	c.Fill(Box(box.Min.X, box.Min.Y+radius, box.Dx(), box.Dy()-2*radius), color)
	c.Fill(Box(box.Min.X+radius, box.Min.Y, box.Dx()-2*radius, radius), color)
	c.Fill(Box(box.Min.X+radius, box.Max.Y-radius, box.Dx()-2*radius, radius), color)
	c.corners(box, radius, radius, color)
}

// Frame paints the outline of a rounded rectangle, inside box. The radius is
// raised to the thickness, unless it is 0, which gives square corners.
func (c *Canvas) Frame(box image.Rectangle, radius, thickness int, color Color) {
	if box.Empty() || thickness <= 0 {
		return
	}
	half := min(box.Dx(), box.Dy()) / 2
	thickness = min(thickness, half)
	if radius = max(radius, 0); radius > 0 {
		radius = min(max(radius, thickness), half)
	}
	across, down := box.Dx()-2*radius, box.Dy()-2*radius
	c.Fill(Box(box.Min.X+radius, box.Min.Y, across, thickness), color)
	c.Fill(Box(box.Min.X+radius, box.Max.Y-thickness, across, thickness), color)
	c.Fill(Box(box.Min.X, box.Min.Y+radius, thickness, down), color)
	c.Fill(Box(box.Max.X-thickness, box.Min.Y+radius, thickness, down), color)
	c.corners(box, radius, thickness, color)
}

// corners paints a quarter of a ring in each corner of box.
func (c *Canvas) corners(box image.Rectangle, radius, thickness int, color Color) {
	ink := c.palette.nearest(color)
	for dy := range radius {
		upper, lower := c.rowOrNone(box.Min.Y+radius-1-dy), c.rowOrNone(box.Max.Y-radius+dy)
		for dx := range radius {
			outer := discCoverage(dx, dy, radius)
			if outer == 0 {
				break
			}
			left, right := box.Min.X+radius-1-dx, box.Max.X-radius+dx
			switch coverage := outer - discCoverage(dx, dy, radius-thickness); coverage {
			case 0:
			case opaque:
				set(upper, left, ink)
				set(upper, right, ink)
				set(lower, left, ink)
				set(lower, right, ink)
			default:
				c.mix(upper, left, ink, coverage)
				c.mix(upper, right, ink, coverage)
				c.mix(lower, left, ink, coverage)
				c.mix(lower, right, ink, coverage)
			}
		}
	}
}

// discCoverage is how much of the pixel at (dx, dy) a disc about the origin
// covers. Near the rim, (r² − d²) / 2r is the distance inside it.
func discCoverage(dx, dy, radius int) uint8 {
	if radius <= 0 {
		return 0
	}
	inside := 4*radius*radius - (2*dx+1)*(2*dx+1) - (2*dy+1)*(2*dy+1)
	switch {
	case inside >= 4*radius:
		return opaque
	case inside <= -4*radius:
		return 0
	}
	return uint8((inside + 4*radius + radius/2) / radius)
}

// set paints a pixel, if the row has it.
func set(row []uint8, x int, ink uint8) {
	if uint(x) < uint(len(row)) {
		row[x] = ink
	}
}

// mix is set for a pixel that is only partly covered.
func (c *Canvas) mix(row []uint8, x int, ink, coverage uint8) {
	if uint(x) < uint(len(row)) {
		row[x] = c.palette.blend(ink, row[x], coverage)
	}
}
