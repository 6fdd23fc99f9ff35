package dominoboard

import (
	"image"

	"spelbord/games/domino"
)

// The layout is planned on a grid where half a tile is a square of two units,
// so that a crosswise double can be centred. The hub's middle is the origin.
const (
	half = 2
	gap  = 1   // the least space between pieces that are not joined
	far  = 999 // beyond any layout

	// lowEnough is how far up arms may wind before other habits are tried. Within
	// it, the tiles keep their places from one turn to the next.
	lowEnough = 8
)

// piece is a tile on the grid, or the label of an open end.
type piece struct {
	inner, outer image.Point // the middles of its halves; a label has one square
	link         domino.Link
	arm          domino.Arm
	label        bool
}

func (p piece) box() image.Rectangle {
	return image.Rectangle{p.inner, p.outer}.Canon().Inset(-half / 2)
}

// alone is a plan of one piece, with room for all the tiles and four labels.
func (p piece) alone() plan { return append(make(plan, 0, domino.FullSet.Len()+4), p) }

// plan is a layout on the grid. The hub is its first piece.
type plan []piece

func (p plan) bounds() image.Rectangle {
	var bounds image.Rectangle
	for _, piece := range p {
		bounds = bounds.Union(piece.box())
	}
	return bounds
}

// tip is where an arm goes on from.
type tip struct {
	piece   int         // in the plan
	at      image.Point // the middle of the outer half, or of a double
	heading image.Point
	double  bool
	sweep   image.Point // the way that the next row runs
}

// bend plans a layout within reach units to each side of the hub, with a label
// at each of the open ends. The left and upper arms wind upwards in rows, and
// the right and lower arms are their mirror image.
//
// Of two arms on one side, the shorter keeps to its own quarter and the longer
// takes all that is left. So each always has a free way outwards, and with a
// reach of twelve or more the search for a path is short and cannot fail.
func bend(layout domino.Layout, open int, reach int) plan {
	hub := piece{inner: image.Pt(-1, 0), outer: image.Pt(1, 0), link: layout.Hub}
	if layout.Hub.Tile().Double() {
		hub.inner, hub.outer = image.Pt(0, -1), image.Pt(0, 1)
	}
	whole := hub.alone()
	for _, arms := range [][2]domino.Arm{{domino.Left, domino.Up}, {domino.Right, domino.Down}} {
		var lowest plan
		for _, habit := range []habit{{}, {wide: true}, {onward: true}, {wide: true, onward: true}} {
			w := winder{habit: habit, room: image.Rect(-reach, -far, reach, half)}
			if tried := w.upwards(hub, layout, arms, open); lowest == nil || tried.bounds().Min.Y > lowest.bounds().Min.Y {
				lowest = tried
			}
			if lowest.bounds().Min.Y >= -lowEnough {
				break
			}
		}
		for _, piece := range lowest[1:] {
			if arms[0] == domino.Right {
				piece.inner, piece.outer = piece.inner.Mul(-1), piece.outer.Mul(-1)
			}
			whole = append(whole, piece)
		}
	}
	return whole
}

// habit is how an arm goes on when a row has ended.
type habit struct {
	wide   bool // it leaves room for doubles between the rows
	onward bool // it heads for the farther edge, instead of always turning back
}

// winder finds a path for one arm.
type winder struct {
	habit
	arm   domino.Arm
	links []domino.Link
	room  image.Rectangle
	from  tip
	plan  plan
}

// upwards plans the first of two arms, which leaves the hub to the left, and if
// the spinner has opened also the second, which leaves it upwards.
func (w winder) upwards(hub piece, layout domino.Layout, arms [2]domino.Arm, open int) plan {
	left, up := image.Pt(-1, 0), image.Pt(0, -1)
	first, second := w, w
	first.arm, first.links, first.from = arms[0], layout.Arms[arms[0]], tip{at: image.Pt(hub.inner.X, 0), heading: left}
	if open < len(layout.Arms) {
		return first.wind(hub.alone())
	}
	second.arm, second.links, second.from = arms[1], layout.Arms[arms[1]], tip{at: hub.inner, heading: up, sweep: left.Mul(-1)}
	if len(first.links) <= len(second.links) {
		first.room.Max.X = -half - gap
	} else {
		second.room.Min.X = -half
		first, second = second, first
	}
	return second.wind(first.wind(hub.alone()))
}

func (w *winder) wind(before plan) plan {
	w.plan = before
	w.place(0, w.from)
	return w.plan
}

// place adds the arm's pieces from one of them on, the label last, and backs
// out of a path that leads nowhere.
func (w *winder) place(index int, from tip) bool {
	if index > len(w.links) {
		return true
	}
	for _, way := range from.ways(w.wide) {
		next, at, possible := w.next(index, from, way)
		// The first piece goes straight out from the hub, where nothing else may lie.
		if !possible || index > 0 && !w.free(next.box(), from.piece) {
			continue
		}
		w.plan = append(w.plan, next)
		if w.place(index+1, at) {
			return true
		}
		w.plan = w.plan[:len(w.plan)-1]
	}
	return false
}

// way is how a piece leaves a tip: the side that it touches, and where it points.
type way struct{ side, heading image.Point }

// ways lists the best first: along a row as far as it goes, and back into a row
// as soon as possible.
func (t tip) ways(wide bool) []way {
	straight, up := way{t.heading, t.heading}, image.Pt(0, -1)
	switch {
	case t.piece == 0:
		return []way{straight}
	case t.heading == up && wide:
		return []way{{up, t.sweep}, {t.sweep, t.sweep}, straight}
	case t.heading == up:
		return []way{{t.sweep, t.sweep}, {up, t.sweep}, straight}
	}
	return []way{straight, {up, up}, {t.heading, up}}
}

// next lays a piece one way from a tip. A double lies across a straight stretch,
// and the arm leaves it from its middle or turns at its end.
func (w *winder) next(index int, from tip, by way) (next piece, at tip, possible bool) {
	next = piece{arm: w.arm, label: index == len(w.links), inner: from.at.Add(by.side.Mul(half))}
	if !next.label {
		next.link = w.links[index]
	}
	at = tip{piece: len(w.plan), heading: by.heading, sweep: from.sweep, double: !next.label && next.link.Tile().Double()}
	if from.heading.Y == 0 {
		at.sweep = from.heading.Mul(-1)
	}
	if w.onward && by.heading.Y != 0 {
		at.sweep = image.Pt(1, 0)
		if w.room.Max.X-next.inner.X < next.inner.X-w.room.Min.X {
			at.sweep.X = -1
		}
	}
	turns := by.heading != from.heading
	if turns && (at.double || from.double && by.side != by.heading) {
		return next, at, false
	}
	if turns && from.double {
		next.inner = next.inner.Add(by.side)
	}
	switch at.at = next.inner; {
	case next.label:
		next.outer = next.inner
	case at.double:
		across := image.Pt(by.heading.Y, by.heading.X)
		next.inner, next.outer = at.at.Sub(across), at.at.Add(across)
	default:
		next.outer = next.inner.Add(by.heading.Mul(half))
		at.at = next.outer
	}
	return next, at, true
}

// free reports whether a box lies in the arm's room, and clear of every piece
// but the one that it joins.
func (w *winder) free(box image.Rectangle, joined int) bool {
	around := box.Inset(-gap)
	mirrored := image.Rect(0, -half, far, far) // the room of the other side's line
	if !box.In(w.room) || around.Overlaps(mirrored) {
		return false
	}
	for i, piece := range w.plan {
		if i != joined && around.Overlaps(piece.box()) {
			return false
		}
	}
	return true
}
