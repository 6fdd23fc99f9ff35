package fiaboard

import (
	"image"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/fogleman/gg"

	"spelbord/games/fia"
	"spelbord/render/canvas"
)

const (
	birch  canvas.Color = 0xE6C48C
	grain  canvas.Color = 0xDBB476
	walnut canvas.Color = 0x7A4E2A
	flame  canvas.Color = 0xFF8A24
	white  canvas.Color = 0xFFFDF7
	ink    canvas.Color = 0x26201E
)

// side is how one colour is painted.
type side struct {
	paint, shadow, tint, number canvas.Color
	head                        func(dc *gg.Context) // around the origin
}

func sides() [4]side {
	polygon := func(corners int, drop, radius, turn float64) func(*gg.Context) {
		return func(dc *gg.Context) { dc.DrawRegularPolygon(corners, 0, drop, radius, turn) }
	}
	return [4]side{
		fia.Red:    {0xCC261E, 0x961A15, 0xF59C8E, white, func(dc *gg.Context) { dc.DrawCircle(0, 0, 13) }},
		fia.Yellow: {0xFFCB1F, 0xDC9E0A, 0xFFEB99, ink, polygon(4, 0, 16, math.Pi/4)},
		fia.Blue:   {0x2268DC, 0x16479E, 0x9CC4F7, white, polygon(4, 0, 17, 0)},
		fia.Green:  {0x38AF69, 0x1B7F45, 0xB4E8C0, ink, polygon(3, 2, 18, 0)},
	}
}

const (
	dotRadius  = 27
	nestRadius = 112
	dieSize    = 64
)

type art struct {
	palette             *canvas.Palette
	board               *canvas.Sprite
	figures             [4]figure
	dice                [fia.Six]*canvas.Sprite
	dot, star, ring     mark
	halo, burst, stride outlined
}

var loadArt = sync.OnceValue(func() *art {
	meetings := []canvas.Meeting{
		canvas.Meets(walnut, canvas.Panel, birch, white), canvas.Meets(grain), canvas.Meets(flame), canvas.Meets(ink, white, birch), canvas.Meets(canvas.Raised, white),
	}
	for _, s := range sides() {
		meetings = append(meetings, canvas.Meets(s.paint, ink, white), canvas.Meets(s.shadow), canvas.Meets(s.tint))
	}
	a := &art{palette: canvas.CoarsePalette(meetings...)}
	for color, s := range sides() {
		a.figures[color] = newFigure(a.palette, s)
	}
	for face := range a.dice {
		a.dice[face] = a.paintDie(face + 1)
	}
	a.star, a.dot = star(5, 25, 11), disc(dotRadius-2)
	a.burst = outlined{star(8, 56, 34), star(8, 49, 31)}
	a.halo, a.stride = outlined{disc(33), disc(30)}, outlined{disc(12), disc(9)}
	a.ring = centred(84, func(dc *gg.Context) {
		const dashes, radius = 8, 34
		for i := range dashes {
			dc.NewSubPath()
			dc.DrawArc(0, 0, radius, (float64(i)+0.2)*2*math.Pi/dashes, (float64(i)+0.8)*2*math.Pi/dashes)
		}
		dc.SetLineWidth(7)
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

// outlined is a shape with an edge of ink.
type outlined struct{ edge, face mark }

func (o outlined) stamp(c *canvas.Canvas, at image.Point, color canvas.Color) {
	o.edge.stamp(c, at, ink)
	o.face.stamp(c, at, color)
}

// centred makes a mark that is painted around the origin. Its edge is hard. Discord
// shows the picture smaller, which smooths it, and soft edges on so many round
// things would not fit in the file.
func centred(size int, paint func(*gg.Context)) mark {
	return mark{canvas.NewMask(size, size, func(dc *gg.Context) {
		dc.Translate(float64(size)/2, float64(size)/2)
		paint(dc)
		pixels := dc.Image().(*image.RGBA).Pix
		for alpha := 3; alpha < len(pixels); alpha += 4 {
			pixels[alpha] = pixels[alpha] / 128 * 255
		}
	}), size}
}

func disc(radius int) mark {
	return centred(2*radius, func(dc *gg.Context) {
		dc.DrawCircle(0, 0, float64(radius))
		dc.Fill()
	})
}

func star(points int, outer, inner float64) mark {
	return centred(2*int(outer), func(dc *gg.Context) {
		for range points {
			dc.LineTo(0, -outer)
			dc.Rotate(math.Pi / float64(points))
			dc.LineTo(0, -inner)
			dc.Rotate(math.Pi / float64(points))
		}
		dc.Fill()
	})
}

func fillAndEdge(dc *gg.Context, fill, edge canvas.Color, width float64) {
	dc.SetColor(fill)
	dc.FillPreserve()
	dc.SetColor(edge)
	dc.SetLineWidth(width)
	dc.Stroke()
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

// paintBoard is the empty board: four round nests and 57 dots, painted on birch.
func (a *art) paintBoard() *canvas.Sprite {
	c := a.palette.Canvas(canvas.Width, height)
	paintWood(c)
	join := func(color fia.Color, from, to, width int, paint canvas.Color) {
		for step := from; step < to; step++ {
			c.Fill(between(dotAt(color, step), dotAt(color, step+1), width), paint)
		}
	}
	for i, s := range sides() {
		join(fia.Color(i), 1, quarter+1, 6, walnut)
		join(fia.Color(i), fia.TrackEnd, fia.Centre, 14, s.paint)
	}
	rim := disc(dotRadius)
	for i, s := range sides() {
		color := fia.Color(i)
		paintNest(c, nestAt(color), nestRadius, s.paint)
		paintNest(c, nestAt(color), nestRadius-10, s.tint)
		for step := 2; step <= quarter; step++ {
			rim.stamp(c, dotAt(color, step), walnut)
			a.dot.stamp(c, dotAt(color, step), white)
		}
		for _, step := range []int{1, 41, 42, 43, 44} {
			rim.stamp(c, dotAt(color, step), s.paint)
			disc(dotRadius-5).stamp(c, dotAt(color, step), s.tint)
		}
		centred(cell, func(dc *gg.Context) { paintArrow(dc, color) }).stamp(c, dotAt(color, 1), ink)
	}
	disc(cell/2+2).stamp(c, middle(), walnut)
	a.star.stamp(c, middle(), white)
	return c.Snapshot()
}

// paintNest paints a large disc two rows at a time, which halves its bytes.
func paintNest(c *canvas.Canvas, at image.Point, radius int, color canvas.Color) {
	for y := -radius; y < radius; y += 2 {
		reach := int(math.Round(math.Sqrt(float64(radius*radius - (y+1)*(y+1)))))
		c.Fill(canvas.Box(at.X-reach, at.Y+y, 2*reach, 2), color)
	}
}

// paintWood is the bare board in its frame. The grain runs straight down, since a
// row that repeats the one above costs nothing in the file.
func paintWood(c *canvas.Canvas) {
	const frame = 7
	board := around(middle(), boardSize)
	c.RoundRect(board, canvas.Radius, walnut)
	board = board.Inset(frame)
	c.Fill(board, birch)
	random := rand.New(rand.NewPCG(1, 1))
	for x := board.Min.X + 4; x < board.Max.X; x += 7 + random.IntN(14) {
		c.Fill(canvas.Box(x, board.Min.Y, 1+random.IntN(4), board.Dy()).Intersect(board), grain)
	}
	// The dots lie on a plain cross, where they are all alike and so compress well.
	for _, reach := range []image.Point{{X: boardSize}, {Y: boardSize}} {
		c.Fill(between(middle().Sub(reach), middle().Add(reach), 3*cell+8).Intersect(board), birch)
	}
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
