package backgammonboard

import (
	"image"
	"math"
	"strconv"
	"sync"

	"github.com/fogleman/gg"

	"spelbord/games/backgammon"
	"spelbord/render/canvas"
)

// The field and its points are of middle tones, so that both sides stand out from them.
const (
	wood       canvas.Color = 0x6B4428
	darkWood   canvas.Color = 0x3B2414
	maple      canvas.Color = 0xDDC08E
	teal       canvas.Color = 0x4A8F8A
	brick      canvas.Color = 0xC4623F
	faded      canvas.Color = 0x8A6F47 // a die that has been played
	ivory      canvas.Color = 0xFFFDF6
	ivoryShade canvas.Color = 0xE6DFCF
	ebony      canvas.Color = 0x15161B
	ebonyShade canvas.Color = 0x3A3E4A
	silver     canvas.Color = 0xC9CDD6
)

const (
	pointLength = 224
	iconSize    = 36
	burstSize   = 72
)

// colours are a seat's checkers and dice.
type colours struct{ body, hollow, outline, ink canvas.Color }

func coloursOf(seat int) colours {
	if seat == backgammon.Light {
		return colours{ivory, ivoryShade, ebony, ebony}
	}
	return colours{ebony, ebonyShade, ebony, ivory}
}

// mark is what is drawn on a checker to say what has happened to it.
type mark int

const (
	unmarked mark = iota
	moved         // in the last play
	drafted       // in a play that is not yet confirmed
	wasHit
	marks
)

func (m mark) colour() canvas.Color {
	return [...]canvas.Color{moved: canvas.LastMove, drafted: canvas.ToMove, wasHit: canvas.Alert}[m]
}

type art struct {
	palette  *canvas.Palette
	grounds  [2][2]func() *canvas.Sprite // by the seat that faces it, and the seat that it is numbered for
	checkers [2][marks]*canvas.Sprite
	trace    *canvas.Mask   // where a checker came from
	burst    *canvas.Sprite // where one was hit
	barred   *canvas.Sprite // a dark checker with a light rim, for the dark wood of the bar
	icons    [2]*canvas.Sprite
	dice     [2][6]*canvas.Sprite
	spent    [6]*canvas.Sprite // dice that have been played
}

var loadArt = sync.OnceValue(func() *art {
	a := &art{palette: canvas.CoarsePalette(
		canvas.Meets(maple, teal, brick, faded),
		canvas.Meets(wood, canvas.Panel, darkWood, ivory, silver),
		canvas.Meets(darkWood, ivory),
		canvas.Meets(ebony, maple, teal, brick, wood, ivory, silver, canvas.Raised, canvas.LastMove, canvas.ToMove, canvas.Alert),
		canvas.Meets(silver, canvas.Raised),
		canvas.Meets(ivoryShade), canvas.Meets(ebonyShade),
	)}
	for seat := range 2 {
		for numbered := range 2 {
			a.grounds[seat][numbered] = sync.OnceValue(func() *canvas.Sprite { return a.ground(layout{seat}, numbered) })
		}
		for m := range marks {
			a.checkers[seat][m] = a.checker(coloursOf(seat), m, checkerSize)
		}
		a.icons[seat] = a.checker(coloursOf(seat), unmarked, iconSize)
		for face := range 6 {
			a.dice[seat][face] = a.die(face+1, coloursOf(seat))
		}
	}
	rimmed := coloursOf(backgammon.Dark)
	rimmed.outline = silver
	a.barred, a.icons[backgammon.Dark] = a.checker(rimmed, unmarked, checkerSize), a.checker(rimmed, unmarked, iconSize)
	for face := range 6 {
		a.spent[face] = a.die(face+1, colours{body: maple, outline: faded, ink: faded})
	}
	a.trace = canvas.NewMask(checkerSize, checkerSize, func(dc *gg.Context) {
		dc.DrawCircle(checkerSize/2, checkerSize/2, checkerSize/2-4)
		dc.SetDash(9, 6)
		dc.SetLineCapButt()
		dc.SetLineWidth(3)
		dc.Stroke()
	})
	a.burst = a.palette.Sprite(burstSize, burstSize, burst)
	return a
})

func burst(dc *gg.Context) {
	const spikes = 10
	dc.Translate(burstSize/2, burstSize/2)
	for i := range 2 * spikes {
		dc.LineTo(0, [2]float64{burstSize/2 - 1, checkerSize / 2}[i%2])
		dc.Rotate(math.Pi / spikes)
	}
	dc.ClosePath()
	dc.SetColor(canvas.Alert)
	dc.FillPreserve()
	dc.SetColor(ebony)
	dc.SetLineWidth(2)
	dc.Stroke()
}

func disc(dc *gg.Context, radius float64, colour canvas.Color) {
	centre := float64(dc.Width()) / 2
	dc.DrawCircle(centre, centre, radius)
	dc.SetColor(colour)
	dc.Fill()
}

// hollow is a disc without smooth edges. Its colour is too near the checker's
// for that to show, and thirty smooth ones would cost a tenth of the file.
func hollow(dc *gg.Context, radius float64, colour canvas.Color) {
	centre := float64(dc.Width()-1) / 2
	dc.SetColor(colour)
	for i := range dc.Width() * dc.Height() {
		if x, y := i%dc.Width(), i/dc.Width(); math.Hypot(float64(x)-centre, float64(y)-centre) < radius {
			dc.SetPixel(x, y)
		}
	}
}

// checker has a broad band when it is marked, so that the mark is a shape as
// well as a colour.
func (a *art) checker(c colours, m mark, size int) *canvas.Sprite {
	return a.palette.Sprite(size, size, func(dc *gg.Context) {
		r := float64(size) / 2
		if m == unmarked {
			disc(dc, r, c.outline)
			disc(dc, r-2, c.body)
			hollow(dc, r*0.66, c.hollow)
			return
		}
		disc(dc, r, ebony)
		disc(dc, r-2, m.colour())
		disc(dc, r-6.5, ebony)
		disc(dc, r-8.5, c.body)
	})
}

func (a *art) die(face int, c colours) *canvas.Sprite {
	// The pips of each face, on a grid of three by three that is read in rows.
	pips := [][]int{{4}, {2, 6}, {2, 4, 6}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}}[face-1]
	return a.palette.Sprite(dieSize, dieSize, func(dc *gg.Context) {
		dc.DrawRoundedRectangle(1, 1, dieSize-2, dieSize-2, 12)
		dc.SetColor(c.body)
		dc.FillPreserve()
		dc.SetColor(c.outline)
		dc.SetLineWidth(2)
		dc.Stroke()
		for _, pip := range pips {
			dc.DrawCircle(float64(18+pip%3*18), float64(18+pip/3*18), 7)
		}
		dc.SetColor(c.ink)
		dc.Fill()
	})
}

// ground is the empty board, with a seat's numbers on its points.
func (a *art) ground(l layout, numbered int) *canvas.Sprite {
	c := a.palette.Canvas(canvas.Width, height)
	c.RoundRect(image.Rect(canvas.Margin, boardTop, canvas.Width-canvas.Margin, boardBottom), canvas.Radius, wood)
	for seat := range 2 {
		c.Fill(around(l.half(seat), barColumn*pointWidth+4, fieldHeight+4), darkWood)
		c.Fill(around(l.half(seat), barColumn*pointWidth, fieldHeight), maple)
		const trayHeight = fieldHeight/2 - 6
		c.RoundRect(around(image.Pt(l.trayX(), edge(seat == l.facing, trayHeight/2-2)), trayWidth-1, trayHeight), 6, darkWood)
	}
	up, down := triangle(true), triangle(false)
	for point := 1; point < backgammon.Bar; point++ {
		x, near := l.point(backgammon.Light, point)
		colour := [2]canvas.Color{teal, brick}[point%2]
		if near {
			c.Stamp(up, x-pointWidth/2, edge(near, pointLength), colour)
		} else {
			c.Stamp(down, x-pointWidth/2, fieldTop, colour)
		}
		x, near = l.point(numbered, point)
		write(c, image.Pt(x, edge(near, -stripHeight/2-1)), strconv.Itoa(point), 23, ivory)
	}
	return c.Snapshot()
}

// triangle narrows in steps too fine to see. A row that repeats the one above
// costs almost nothing in the file, and the points would otherwise fill half of it.
func triangle(up bool) *canvas.Mask {
	const step = 7
	return canvas.NewMask(pointWidth, pointLength, func(dc *gg.Context) {
		if up {
			dc.InvertY()
		}
		for y := 0.0; y < pointLength; y += step {
			width := (pointWidth - 2) * (1 - (y+step/2)/pointLength)
			dc.DrawRectangle((pointWidth-width)/2, y, width, step)
		}
		dc.Fill()
	})
}

// write centres a short text on a spot.
func write(c *canvas.Canvas, at image.Point, text string, size int, colour canvas.Color) {
	c.Text(around(at, 2*pointWidth, pointWidth), text, canvas.Style{Font: canvas.Bold(size), Color: colour, Align: canvas.Center})
}

func drawCentred(c *canvas.Canvas, sprite *canvas.Sprite, at image.Point) {
	c.Draw(sprite, at.X-sprite.Size().X/2, at.Y-sprite.Size().Y/2)
}
