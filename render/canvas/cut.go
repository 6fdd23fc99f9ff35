package canvas

import "iter"

// A picture is cut into strips along its own horizontal edges, such as those of a plate or
// of a rank of squares. A move then spoils few strips, and other games have the same ones.

const (
	// stripRows is the height of the strips where there is no edge to follow. Lower
	// ones are found again more often, but each costs its own codes.
	stripRows = 48
	// Edges that are closer than this count as one, as those of a frame do.
	leastRows = stripRows / 2
)

// strips gives the top and the bottom of each strip.
func (c *Canvas) strips() iter.Seq2[int, int] {
	return func(yield func(top, bottom int) bool) {
		for top := 0; top < c.height; {
			for edge := c.edgeBelow(top); top < edge; {
				bottom := top + stripRows
				if edge-top < 2*stripRows {
					bottom = edge
				}
				if !yield(top, bottom) {
					return
				}
				top = bottom
			}
		}
	}
}

// edgeBelow finds the last edge of the next group, or else the foot of the canvas.
func (c *Canvas) edgeBelow(top int) int {
	edge := c.height
	for y := top + leastRows; y < min(edge+leastRows, c.height-leastRows); y++ {
		if c.isEdge(y) {
			edge = y
		}
	}
	return edge
}

// isEdge tells, from a few columns, whether a row differs from the one above nearly all the way across.
func (c *Canvas) isEdge(y int) bool {
	const columns, mostAlike = 12, 2
	row, above, alike := c.row(y), c.row(y-1), 0
	for i := 0; i < columns && alike <= mostAlike; i++ {
		if x := (2*i + 1) * c.width / (2 * columns); row[x] == above[x] {
			alike++
		}
	}
	return alike <= mostAlike
}
