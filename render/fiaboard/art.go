package fiaboard

import (
	"image"
	"math"
	"sync"

	"github.com/fogleman/gg"

	"spelbord/games/fia"
	"spelbord/render/canvas"
)

const (
	wood  canvas.Color = 0xAC905E
	white canvas.Color = 0xFFFDF7
	ink   canvas.Color = 0x26232A
	road  canvas.Color = 0x7A6238
)

// side is how one colour is painted.
type side struct {
	paint, tint, number canvas.Color
	outline             func(dc *gg.Context, radius float64) // around the origin
	numberDrop          int                                  // where the shape is widest
}

func sides() [4]side {
	polygon := func(corners int, turn, scale, drop float64) func(*gg.Context, float64) {
		return func(dc *gg.Context, r float64) { dc.DrawRegularPolygon(corners, 0, r*drop, r*scale, turn) }
	}
	return [4]side{
		fia.Red:    {0xD1342B, 0xFFB5AB, white, func(dc *gg.Context, r float64) { dc.DrawCircle(0, 0, r) }, 0},
		fia.Yellow: {0xFFC61A, 0xFFE987, ink, polygon(4, math.Pi/4, 1.22, 0), 0},
		fia.Blue:   {0x1F5FCC, 0xB0D2FF, white, polygon(4, 0, 1.25, 0), 0},
		fia.Green:  {0x157F45, 0xA9E8B5, white, polygon(3, 0, 1.3, 0.2), 5},
	}
}

const (
	dotRadius = 26
	nestSize  = 236
	dieSize   = 64
)

// figure is a colour's piece in the sizes that it is wanted in.
type figure struct {
	side
	piece, paired token
	icon          *canvas.Sprite
	ghost         mark // where a piece stood
}

// token is a piece of one size, as its edge and the face inside it.
type token struct{ edge, face mark }

type art struct {
	palette                    *canvas.Palette
	board                      *canvas.Sprite
	figures                    [4]figure
	dice                       [fia.Six]*canvas.Sprite
	dot, star, ring, footprint mark
	halo, burst, clearing      mark
}

var loadArt = sync.OnceValue(func() *art {
	meetings := []canvas.Meeting{
		canvas.Meets(wood, canvas.Panel, ink), canvas.Meets(road), canvas.Meets(white, ink, wood), canvas.Meets(canvas.Raised, white),
	}
	for _, s := range sides() {
		meetings = append(meetings, canvas.Meets(s.paint, ink, white), canvas.Meets(s.tint, ink, wood))
	}
	a := &art{palette: canvas.NewPalette(meetings...)}
	for color, s := range sides() {
		a.figures[color] = figure{s, newToken(s, 25), newToken(s, 18), a.paintIcon(s), centred(cell, func(dc *gg.Context) {
			s.outline(dc, 14)
			dc.SetLineWidth(4)
			dc.Stroke()
		})}
	}
	for face := range a.dice {
		a.dice[face] = a.paintDie(face + 1)
	}
	a.star = centred(cell, func(dc *gg.Context) { paintStar(dc, 5, 24, 10.5) })
	a.burst = centred(100, func(dc *gg.Context) { paintStar(dc, 12, 49, 34) })
	a.dot, a.footprint, a.halo, a.clearing = disc(dotRadius), disc(8), disc(36), disc(32)
	a.ring = centred(76, func(dc *gg.Context) {
		const dashes, radius = 8, 32
		for i := range dashes {
			dc.NewSubPath()
			dc.DrawArc(0, 0, radius, (float64(i)+0.2)*2*math.Pi/dashes, (float64(i)+0.8)*2*math.Pi/dashes)
		}
		dc.SetLineWidth(6)
		dc.Stroke()
	})
	a.board = a.paintBoard()
	return a
})

// mark is a square mask that is placed by its middle.
type mark struct {
	*canvas.Mask
	size int
}

func (m mark) stamp(c *canvas.Canvas, at image.Point, color canvas.Color) {
	c.Stamp(m.Mask, at.X-m.size/2, at.Y-m.size/2, color)
}

// centred makes a mark that is painted around the origin. Its edge has a single
// shade, which looks as smooth on a screen and takes far fewer bytes.
func centred(size int, paint func(*gg.Context)) mark {
	return mark{canvas.NewMask(size, size, func(dc *gg.Context) {
		dc.Translate(float64(size)/2, float64(size)/2)
		paint(dc)
		pixels := dc.Image().(*image.RGBA).Pix
		for alpha := 3; alpha < len(pixels); alpha += 4 {
			pixels[alpha] = [...]uint8{0, 128, 255}[int(pixels[alpha])*3/256]
		}
	}), size}
}

func disc(radius int) mark {
	return centred(2*radius, func(dc *gg.Context) {
		dc.DrawCircle(0, 0, float64(radius))
		dc.Fill()
	})
}

func paintStar(dc *gg.Context, points int, outer, inner float64) {
	for range points {
		dc.LineTo(0, -outer)
		dc.Rotate(math.Pi / float64(points))
		dc.LineTo(0, -inner)
		dc.Rotate(math.Pi / float64(points))
	}
	dc.Fill()
}

func fillAndEdge(dc *gg.Context, fill, edge canvas.Color, width float64) {
	dc.SetColor(fill)
	dc.FillPreserve()
	dc.SetColor(edge)
	dc.SetLineWidth(width)
	dc.Stroke()
}

func newToken(s side, radius float64) token {
	size := 2 * int(radius*1.25+3)
	return token{
		edge: centred(size, func(dc *gg.Context) {
			s.outline(dc, radius-1)
			dc.SetLineWidth(6)
			dc.FillPreserve()
			dc.Stroke()
		}),
		face: centred(size, func(dc *gg.Context) {
			s.outline(dc, radius-1)
			dc.Fill()
		}),
	}
}

func (a *art) paintIcon(s side) *canvas.Sprite {
	const size = 36
	return a.palette.Sprite(size, size, func(dc *gg.Context) {
		dc.Translate(size/2, size/2)
		s.outline(dc, 13)
		fillAndEdge(dc, s.paint, white, 2)
	})
}

func (a *art) paintDie(face int) *canvas.Sprite {
	return a.palette.Sprite(dieSize, dieSize, func(dc *gg.Context) {
		dc.DrawRoundedRectangle(2, 2, dieSize-4, dieSize-4, 11)
		fillAndEdge(dc, white, ink, 4)
		const reach = 15
		// Every pip but the middle one has a twin straight across.
		pips := []gg.Point{{X: reach, Y: -reach}, {X: reach, Y: reach}, {X: reach}}[:face/2]
		if face%2 == 1 {
			pips = append(pips, gg.Point{})
		}
		for _, pip := range pips {
			dc.DrawCircle(dieSize/2+pip.X, dieSize/2+pip.Y, 6)
			dc.DrawCircle(dieSize/2-pip.X, dieSize/2-pip.Y, 6)
		}
		dc.Fill()
	})
}

// paintBoard is the empty board: four nests, and 57 dots on their road. Dots have
// no outline and nests are square, because curved edges are what a picture costs.
func (a *art) paintBoard() *canvas.Sprite {
	c := a.palette.Canvas(canvas.Width, height)
	c.RoundRect(around(middle(), boardSize), canvas.Radius, wood)
	join := func(color fia.Color, from, to int, paint canvas.Color) {
		for step := from; step < to; step++ {
			c.Fill(around(dotAt(color, step), 10).Union(around(dotAt(color, step+1), 10)), paint)
		}
	}
	for i, s := range sides() {
		join(fia.Color(i), 1, quarter+1, road)
		join(fia.Color(i), fia.TrackEnd, fia.Centre, s.paint)
	}
	for i, s := range sides() {
		color := fia.Color(i)
		c.RoundRect(around(nestAt(color), nestSize), 24, s.paint)
		c.RoundRect(around(nestAt(color), nestSize-16), 16, s.tint)
		for step := 2; step <= quarter; step++ {
			a.dot.stamp(c, dotAt(color, step), white)
		}
		for _, step := range []int{1, 41, 42, 43, 44} {
			a.dot.stamp(c, dotAt(color, step), s.tint)
		}
		centred(cell, func(dc *gg.Context) { paintArrow(dc, color) }).stamp(c, dotAt(color, 1), ink)
	}
	disc(cell/2).stamp(c, middle(), ink)
	a.star.stamp(c, middle(), white)
	return c.Snapshot()
}

// paintArrow shows the way from a colour's first dot.
func paintArrow(dc *gg.Context, color fia.Color) {
	dc.Rotate(float64(color) * math.Pi / 2)
	dc.DrawLine(-12, 0, 12, 0)
	dc.DrawLine(2, -10, 12, 0)
	dc.DrawLine(2, 10, 12, 0)
	dc.SetLineWidth(4)
	dc.Stroke()
}
