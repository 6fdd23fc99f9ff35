package domino

import "slices"

// Link is a tile in an arm, with the half that touches the tile before it first.
type Link struct{ Inner, Outer int }

// Tile is the link's tile.
func (l Link) Tile() Tile { return NewTile(l.Inner, l.Outer) }

func (l Link) turned() Link { return Link{l.Outer, l.Inner} }

// Layout is the tiles on the table, seen from the middle: from the spinner if
// there is one, and otherwise from the tile that was led.
type Layout struct {
	Hub     Link // Inner is its left half
	Spinner bool
	Arms    [4][]Link // by [Arm], from the hub outwards
}

// Layout arranges the round's tiles. It reports false for an empty table.
func (v View) Layout() (layout Layout, begun bool) {
	ends := NewEnds(v.Variant)
	for _, turn := range v.Turns {
		if turn.Kind != Laid {
			continue
		}
		tile, spun := turn.Tile, ends.spun
		if ends.Open == 0 {
			layout.Hub = Link{tile.High(), tile.Low()}
		} else {
			inner := int(ends.At[turn.Arm].Number)
			layout.Arms[turn.Arm] = append(layout.Arms[turn.Arm], Link{inner, tile.Other(inner)})
		}
		ends.Lay(tile, turn.Arm)
		if ends.spun && !spun && ends.laid > 1 {
			layout.centreOnTip(turn.Arm)
		}
	}
	layout.Spinner = ends.spun
	return layout, ends.Open > 0
}

// centreOnTip makes the last tile of the right or left arm the hub, so that the
// whole line becomes the opposite arm.
func (l *Layout) centreOnTip(arm Arm) {
	opposite, links := Left-arm, l.Arms[arm]
	var line []Link
	for _, link := range slices.Backward(links[:len(links)-1]) {
		line = append(line, link.turned())
	}
	if arm == Right {
		l.Hub = l.Hub.turned()
	}
	l.Arms[opposite] = slices.Concat(line, []Link{l.Hub}, l.Arms[opposite])
	l.Hub, l.Arms[arm] = links[len(links)-1], nil
}
