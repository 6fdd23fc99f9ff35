package chessboard

import "github.com/fogleman/gg"

// outline is a path on a piece's grid, where x runs from -50 to 50 across the
// square and y from 0 to 100 down it. Its first step is the starting point.
type outline []step

// step leads to a point, along a curve if it has two control points before it.
type step []gg.Point

func to(x, y float64) step { return step{{X: x, Y: y}} }

func curve(x1, y1, x2, y2, x, y float64) step {
	return step{{X: x1, Y: y1}, {X: x2, Y: y2}, {X: x, Y: y}}
}

// turned completes the right half of a symmetrical shape, as a lathe would.
func turned(half ...step) outline {
	mirror := func(p gg.Point) gg.Point { return gg.Point{X: -p.X, Y: p.Y} }
	whole := append(outline{}, half...)
	whole = append(whole, step{mirror(half[len(half)-1].end())})
	for i := len(half) - 1; i > 0; i-- {
		back := mirror(half[i-1].end())
		if s := half[i]; len(s) == 1 {
			whole = append(whole, step{back})
		} else {
			whole = append(whole, step{mirror(s[1]), mirror(s[0]), back})
		}
	}
	return whole
}

// ball is a circle, made of the usual four curves.
func ball(x, y, r float64) outline {
	k := 0.5523 * r
	return outline{
		to(x, y-r),
		curve(x+k, y-r, x+r, y-k, x+r, y),
		curve(x+r, y+k, x+k, y+r, x, y+r),
		curve(x-k, y+r, x-r, y+k, x-r, y),
		curve(x-r, y-k, x-k, y-r, x, y-r),
	}
}

func (s step) end() gg.Point { return s[len(s)-1] }

func (o outline) trace(dc *gg.Context) {
	dc.MoveTo(o[0].end().X, o[0].end().Y)
	for _, s := range o[1:] {
		if len(s) == 1 {
			dc.LineTo(s[0].X, s[0].Y)
		} else {
			dc.CubicTo(s[0].X, s[0].Y, s[1].X, s[1].Y, s[2].X, s[2].Y)
		}
	}
}
