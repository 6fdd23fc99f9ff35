package canvas

import (
	"slices"
	"testing"
)

func TestStripsFollowThePicturesEdges(t *testing.T) {
	c := NewPalette().Canvas(Width, 500)
	c.Fill(Box(8, 8, 704, 56), Raised)  // a plate, whose foot is too near the next edge
	c.Fill(Box(40, 72, 672, 84), Muted) // two ranks
	c.Fill(Box(40, 156, 672, 84), Bright)
	c.Fill(Box(40, 300, 300, 30), Alert) // too narrow to count
	var bottoms []int
	reached := 0
	for top, bottom := range c.strips() {
		if top != reached {
			t.Errorf("a strip begins at %d, and the one above ends at %d", top, reached)
		}
		bottoms, reached = append(bottoms, bottom), bottom
	}
	if want := []int{72, 156, 240, 288, 336, 384, 432, 500}; !slices.Equal(bottoms, want) {
		t.Errorf("the strips end at %v, want %v", bottoms, want)
	}
}
