package dominoboard

import (
	"image"
	"sync"

	"github.com/fogleman/gg"

	"spelbord/games/domino"
	"spelbord/render/canvas"
)

const (
	felt   canvas.Color = 0x1F5A47
	shade  canvas.Color = 0x153F32 // the felt's rim, and what is written on
	ivory  canvas.Color = 0xF7F1E1
	bone   canvas.Color = 0xC4B898 // a tile's edge and its dividing line
	dimmed canvas.Color = 0xB4B2AB // the face of a tile that does not fit
	ink    canvas.Color = 0x1A1C22
	garnet canvas.Color = 0xB3261E // the spinner's pin
)

var palette = sync.OnceValue(func() *canvas.Palette {
	return canvas.NewPalette(
		canvas.Meets(ink, ivory, dimmed, canvas.LastMove, canvas.ToMove),
		canvas.Meets(bone, ivory, felt, shade, canvas.Raised),
		canvas.Meets(ivory, felt, shade, garnet, canvas.Raised),
		canvas.Meets(dimmed, felt),
		canvas.Meets(felt, shade, canvas.Panel, canvas.Bright, canvas.ToMove, canvas.LastMove),
		canvas.Meets(shade, canvas.Panel, canvas.Bright, canvas.Muted, canvas.ToMove, canvas.LastMove),
	)
})

// tileSet draws tiles of one size.
type tileSet struct {
	cell     int // the side of half a tile, in pixels
	pip, pin *canvas.Mask
}

type art struct {
	table       []tileSet // largest first
	hand, small tileSet
}

var loadArt = sync.OnceValue(func() art {
	return art{
		table: []tileSet{newTileSet(56), newTileSet(46), newTileSet(38)},
		hand:  newTileSet(80), small: newTileSet(34),
	}
})

func newTileSet(cell int) tileSet {
	shape := func(size int, trace func(dc *gg.Context, radius float64)) *canvas.Mask {
		return canvas.NewMask(size, size, func(dc *gg.Context) {
			trace(dc, float64(size)/2)
			dc.Fill()
		})
	}
	return tileSet{
		cell: cell,
		pip:  shape(pipSize(cell), func(dc *gg.Context, r float64) { dc.DrawCircle(r, r, r) }),
		// A diamond is not taken for a pip by those who cannot see that it is red.
		pin: shape(pinSize(cell), func(dc *gg.Context, r float64) { dc.DrawRegularPolygon(4, r, r, r, gg.Radians(45)) }),
	}
}

func pinSize(cell int) int { return cell / 5 * 2 }

// pipSize is even, so that a pip can lie in the very middle of a half.
func pipSize(cell int) int { return (cell + 4) / 10 * 2 }

// pips gives the places of a number's pips on an upright tile, from the middle.
func pips(number int) []image.Point {
	spots := [...]image.Point{{1, -1}, {-1, 1}, {-1, -1}, {1, 1}, {-1, 0}, {1, 0}}
	if number%2 == 1 {
		spots[number-1] = image.Point{}
	}
	return spots[:number]
}

// look is how a tile is drawn.
type look struct {
	face canvas.Color
	pin  bool // it is the spinner
}

// draw paints a tile from the middles of its halves, which lie one cell apart.
func (s tileSet) draw(c *canvas.Canvas, inner, outer image.Point, link domino.Link, look look) {
	box := s.box(inner, outer).Inset(1)
	radius, edge, line := s.cell/7, s.cell/18+1, s.cell/40+2
	c.RoundRect(box, radius, bone)
	box.Max.Y -= edge
	c.RoundRect(box, radius, look.face)

	// The face sits above the edge, and so does all that is on it.
	lift := image.Pt(0, edge/2)
	inner, outer = inner.Sub(lift), outer.Sub(lift)
	middle, lying := inner.Add(outer).Div(2), inner.Y == outer.Y
	extent := image.Pt(s.cell*3/4, line)
	if lying {
		extent = image.Pt(line, s.cell*3/4)
	}
	rule := bone
	if look.face != ivory {
		rule = ink
	}
	c.Fill(centred(middle, extent), rule)
	if look.pin {
		c.Stamp(s.pin, middle.X-pinSize(s.cell)/2, middle.Y-pinSize(s.cell)/2, garnet)
	}
	s.drawPips(c, inner, link.Inner, lying)
	s.drawPips(c, outer, link.Outer, lying)
}

func (s tileSet) drawPips(c *canvas.Canvas, middle image.Point, number int, lying bool) {
	radius := pipSize(s.cell) / 2
	for _, spot := range pips(number) {
		if lying {
			spot = image.Pt(-spot.Y, spot.X)
		}
		at := middle.Add(spot.Mul((s.cell + 2) / 4))
		c.Stamp(s.pip, at.X-radius, at.Y-radius, ink)
	}
}

// drawUpright paints a tile with its higher half on top, from its top left corner.
func (s tileSet) drawUpright(c *canvas.Canvas, at image.Point, tile domino.Tile, face canvas.Color) {
	top := at.Add(image.Pt(s.cell/2, s.cell/2))
	s.draw(c, top, top.Add(image.Pt(0, s.cell)), domino.Link{Inner: tile.High(), Outer: tile.Low()}, look{face: face})
}

func (s tileSet) box(inner, outer image.Point) image.Rectangle {
	return image.Rectangle{inner, outer}.Canon().Inset(-s.cell / 2)
}

func centred(middle, size image.Point) image.Rectangle {
	return canvas.Box(middle.X-size.X/2, middle.Y-size.Y/2, size.X, size.Y)
}

// backEdge is how much of its edge a tile on a name plate shows.
const backEdge = 3

// drawBack paints a small tile with its face hidden.
func drawBack(c *canvas.Canvas, box image.Rectangle) {
	c.RoundRect(box, 4, bone)
	box.Max.Y -= backEdge
	c.RoundRect(box, 4, ivory)
}
