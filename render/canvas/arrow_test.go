package canvas

import (
	"image"
	"testing"
)

func TestAnArrowPointsItsWayAndStaysOnTheCanvas(t *testing.T) {
	palette := NewPalette()
	from := image.Pt(100, 100)
	for _, way := range []image.Point{{8, 0}, {-8, 0}, {0, 8}, {0, -8}, {6, 6}, {-7, 3}} {
		c := palette.Canvas(200, 200)
		c.Arrow(Arrow{From: from, To: from.Add(way.Mul(10)), Color: LastMove, Outline: Bright})
		for tenths, want := range map[int]Color{-2: Panel, 1: LastMove, 5: LastMove, 9: LastMove, 12: Panel} {
			if at := from.Add(way.Mul(tenths)); palette.colors[c.row(at.Y)[at.X]] != want {
				t.Errorf("the arrow along %v lacks %06X at %d tenths of its way", way, uint32(want), tenths)
			}
		}
		c.Arrow(Arrow{From: from.Sub(way.Mul(99)), To: from.Add(way.Mul(99)), Color: Alert})
		c.Arrow(Arrow{From: from, To: from})
		if got := palette.colors[c.row(from.Y)[from.X]]; got != Alert {
			t.Errorf("an arrow from edge to edge left %06X in the middle", uint32(got))
		}
	}
}
