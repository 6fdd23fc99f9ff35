package legend

import (
	"image"
	"math"
	"slices"

	"spelbord/render/canvas"
)

// Apart moves an arrow sideways, until it keeps a gap to every other that it runs along.
// It moves towards the middle of the board, where there is room. Arrows that only cross stay.
func Apart(arrow canvas.Arrow, others []canvas.Arrow, gap float64, middle image.Point) canvas.Arrow {
	if arrow.From == arrow.To {
		return arrow
	}
	way := arrow.To.Sub(arrow.From)
	length := math.Hypot(float64(way.X), float64(way.Y))
	x, y := -float64(way.Y)/length, float64(way.X)/length
	if _, across := seenFrom(arrow, middle); across < 0 {
		x, y = -x, -y
	}
	for moved, shift := arrow, 1.0; ; shift++ {
		if !slices.ContainsFunc(others, func(other canvas.Arrow) bool { return crowds(moved, other, gap) }) {
			return moved
		}
		step := image.Pt(int(math.Round(x*shift)), int(math.Round(y*shift)))
		moved.From, moved.To = arrow.From.Add(step), arrow.To.Add(step)
	}
}

// crowds reports whether two arrows lie closer than gap for a stretch, at a slight angle or none.
func crowds(a, b canvas.Arrow, gap float64) bool {
	const stretch, slight = 30, 0.2
	length, _ := seenFrom(a, a.To)
	along0, across0 := seenFrom(a, b.From)
	along1, across1 := seenFrom(a, b.To)
	from, to := max(min(along0, along1), 0), min(max(along0, along1), length)
	if to-from < stretch {
		return false
	}
	slope := (across1 - across0) / (along1 - along0)
	return math.Abs(slope) < slight && math.Abs(across0+slope*((from+to)/2-along0)) < gap
}

// seenFrom gives a point's distance along an arrow from its tail, and across it.
func seenFrom(a canvas.Arrow, point image.Point) (along, across float64) {
	way, to := a.To.Sub(a.From), point.Sub(a.From)
	length := math.Hypot(float64(way.X), float64(way.Y))
	return float64(way.X*to.X+way.Y*to.Y) / length, float64(way.X*to.Y-way.Y*to.X) / length
}
