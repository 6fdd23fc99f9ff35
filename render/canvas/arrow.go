package canvas

import (
	"image"
	"math"
)

// Arrow is a straight arrow with an outline. It is quick enough for every turn,
// which a [Sprite] painted for the occasion is not.
type Arrow struct {
	From, To image.Point
	// Short is how far before To the tip lies, to leave what stands there in sight.
	Short          int
	Color, Outline Color
	Dashed         bool
}

// Arrow paints an arrow. One that has no length is left out.
func (c *Canvas) Arrow(a Arrow) {
	const shaft, outline, head, slope = 4.5, 2.5, 25, 0.6
	way := a.To.Sub(a.From)
	length := math.Hypot(float64(way.X), float64(way.Y))
	if length == 0 {
		return
	}
	x, y, tip := float64(way.X)/length, float64(way.Y)/length, length-float64(a.Short)
	// limit keeps what lies at most so far from From, in a direction that is given along and across the arrow.
	limit := func(along, across, distance float64) halfPlane {
		dx, dy, scale := along*x-across*y, along*y+across*x, math.Hypot(along, across)
		return halfPlane{dx / scale, dy / scale, (distance + dx*float64(a.From.X) + dy*float64(a.From.Y)) / scale}
	}
	parts := [][4]halfPlane{{limit(-1, 0, head-tip), limit(1, 0, tip), limit(slope, 1, slope*tip), limit(slope, -1, slope*tip)}}
	dash, gap := length, 0.0
	if a.Dashed {
		dash, gap = 14, 14
	}
	for end := tip - head + 2; end > 0; end -= dash + gap {
		parts = append(parts, [4]halfPlane{limit(-1, 0, -max(end-dash, 0)), limit(1, 0, end), limit(0, 1, shaft), limit(0, -1, shaft)})
	}
	area := image.Rectangle{Min: a.From, Max: a.To}.Canon().Inset(-2 * head).Intersect(c.Bounds())
	for _, part := range parts {
		c.convex(area, &part, outline, c.palette.nearest(a.Outline))
	}
	for _, part := range parts {
		c.convex(area, &part, 0, c.palette.nearest(a.Color))
	}
}

// halfPlane is the points whose distance along the unit vector (x, y) is at most reach.
type halfPlane struct{ x, y, reach float64 }

// convex paints the pixels of area that lie in all the planes, each moved out by
// grow. Its edges are hard, since soft ones that long would cost a board too many bytes.
func (c *Canvas) convex(area image.Rectangle, planes *[4]halfPlane, grow float64, ink uint8) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := span(area, planes, y, grow)
		for x, row := from, c.row(y); x < to; x++ {
			row[x] = ink
		}
	}
}

// span gives the pixels of a row whose middles lie in all the planes.
func span(area image.Rectangle, planes *[4]halfPlane, y int, grow float64) (from, to int) {
	left, right := float64(area.Min.X), float64(area.Max.X)
	for _, plane := range planes {
		switch room := plane.reach + grow - plane.y*(float64(y)+0.5); {
		case plane.x > 0:
			right = min(right, room/plane.x)
		case plane.x < 0:
			left = max(left, room/plane.x)
		case room < 0:
			return 0, 0
		}
	}
	if left >= right {
		return 0, 0
	}
	return int(left + 0.5), int(right + 0.5)
}
