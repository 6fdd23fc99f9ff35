package dominoboard

import (
	"image"
	"strconv"

	"spelbord/games/domino"
	"spelbord/render/canvas"
)

const (
	feltWidth   = canvas.Width - 2*canvas.Margin
	feltPadding = 10
	// leastHeight keeps the picture from changing its shape at every tile, and
	// past comfortableHeight the tiles get smaller before it grows any more.
	leastHeight       = 300
	comfortableHeight = 440
	// mostCover is the pixels that one half of every tile may add up to.
	mostCover = feltWidth * comfortableHeight / 7
)

// table is a layout with the size of tile that suits it.
type table struct {
	tiles   tileSet
	plan    plan
	spinner bool
	ends    domino.Ends
	last    domino.Tile
	closed  bool // its round is over, so its ends take nothing
}

// newTable bends the view's layout to fit. An empty table has no plan.
func newTable(v domino.View) table {
	layout, begun := v.Layout()
	if !begun {
		return table{}
	}
	t := table{spinner: layout.Spinner, ends: v.Ends(), last: lastLaid(v)}
	sizes := loadArt().table
	// Each size is tried only for as many tiles as it can well hold.
	for laid := v.Laid().Len(); len(sizes) > 1 && laid*sizes[0].cell*sizes[0].cell > mostCover; {
		sizes = sizes[1:]
	}
	for _, t.tiles = range sizes {
		t.plan = bend(layout, int(t.ends.Open), (feltWidth/2-feltPadding)/t.unit())
		if t.height() <= comfortableHeight {
			break
		}
	}
	return t
}

// unit is the pixels to a unit of the plan's grid.
func (t table) unit() int { return t.tiles.cell / half }

func (t table) height() int {
	return max(t.plan.bounds().Dy()*t.unit()+2*feltPadding, leastHeight)
}

// placed gives the plan in pixels, in the middle of a box.
func (t table) placed(box image.Rectangle) plan {
	bounds := t.plan.bounds()
	origin := box.Min.Add(box.Max).Sub(bounds.Min.Add(bounds.Max).Mul(t.unit())).Div(2)
	placed := make(plan, len(t.plan))
	for i, piece := range t.plan {
		piece.inner, piece.outer = origin.Add(piece.inner.Mul(t.unit())), origin.Add(piece.outer.Mul(t.unit()))
		placed[i] = piece
	}
	return placed
}

// draw paints the tiles and the labels. The last tile gets a ring as well as a colour.
func (t table) draw(c *canvas.Canvas, box image.Rectangle) {
	placed := t.placed(box)
	for _, piece := range placed {
		if !piece.label && piece.link.Tile() == t.last {
			c.Frame(t.tiles.box(piece.inner, piece.outer).Inset(-6), t.tiles.cell/7+6, 4, canvas.LastMove)
		}
	}
	for i, piece := range placed {
		if piece.label && t.closed {
			continue
		}
		if piece.label {
			end := t.ends.At[piece.arm]
			unbegun := piece.arm >= domino.Up && end.Tile == t.plan[0].link.Tile()
			drawLabel(c, piece.inner, t.tiles.cell*9/10, int(end.Number), unbegun)
			continue
		}
		look := look{face: ivory, pin: i == 0 && t.spinner}
		if piece.link.Tile() == t.last {
			look.face = canvas.LastMove
		}
		t.tiles.draw(c, piece.inner, piece.outer, piece.link, look)
	}
}

// drawLabel paints the number that an open end takes. An arm of the spinner
// that is not yet begun counts nothing, and gets a hollow label.
func drawLabel(c *canvas.Canvas, middle image.Point, size, number int, hollow bool) {
	size = min(size, 42) &^ 1
	box := centred(middle, image.Pt(size, size))
	style := canvas.Style{Font: canvas.Bold(size * 3 / 4), Color: ink, Align: canvas.Center}
	if hollow {
		c.Frame(box, size, 2, canvas.ToMove)
		style.Color = canvas.Bright
	} else {
		c.RoundRect(box, size, canvas.ToMove)
	}
	c.Text(box, strconv.Itoa(number), style)
}
