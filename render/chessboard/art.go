package chessboard

import (
	"image"
	"math"
	"sync"

	"github.com/fogleman/gg"

	"spelbord/games/chess"
	"spelbord/render/canvas"
)

const (
	lightSquare canvas.Color = 0xF0DCB9
	darkSquare  canvas.Color = 0xB58A66
	lightMoved  canvas.Color = 0xF8DD72
	darkMoved   canvas.Color = 0xDDB13F
	movedFrame  canvas.Color = 0x6B4A0C
	ivory       canvas.Color = 0xFFFFFF
	ebony       canvas.Color = 0x26262A
	ink         canvas.Color = 0x0C0C0E
	seamLight   canvas.Color = 0xDADADD
	guide       canvas.Color = 0x14559E
)

const (
	squareSize = 84
	boardSize  = 8 * squareSize
	// gutter holds the coordinates, to the left of the board and below it.
	gutter    = 32
	boardLeft = canvas.Margin + gutter
	boardTop  = 2*canvas.Margin + canvas.PlateHeight
	nearPlate = boardTop + boardSize + gutter + canvas.Margin
	height    = nearPlate + canvas.PlateHeight + canvas.Margin
	smallSize = 36
	// coordinateSize comes to 15 px on a phone.
	coordinateSize = 30
)

type art struct {
	palette *canvas.Palette
	// boards are the empty board with its coordinates, from each side.
	boards [2]*canvas.Sprite
	// pieces stand on the board and small ones on the plates, by side and kind.
	pieces, small [2][chess.King + 1]*canvas.Sprite
	check         *canvas.Sprite
}

var loadArt = sync.OnceValue(func() *art {
	a := &art{palette: canvas.NewPalette(
		canvas.Meets(ink, ivory, lightSquare, darkSquare, lightMoved, darkMoved, canvas.Alert),
		canvas.Meets(ebony, seamLight),
		canvas.Meets(guide, lightSquare, darkSquare, ivory),
		canvas.Meets(movedFrame),
	)}
	for _, side := range sides() {
		a.boards[side] = emptyBoard(a.palette, side)
	}
	for kind, f := range figures() {
		sprite := func(size int, body, edge, detail canvas.Color) *canvas.Sprite {
			return a.palette.Sprite(size, size, func(dc *gg.Context) { f.paint(dc, body, edge, detail) })
		}
		a.pieces[chess.White][kind] = sprite(squareSize, ivory, ink, ink)
		a.pieces[chess.Black][kind] = sprite(squareSize, ebony, ink, seamLight)
		a.small[chess.White][kind] = sprite(smallSize, ivory, ink, ink)
		a.small[chess.Black][kind] = sprite(smallSize, ink, canvas.Muted, canvas.Muted)
	}
	a.check = a.palette.Sprite(squareSize, squareSize, burst)
	return a
})

// burst lies behind a king in check. Its spikes tell it without its colour.
func burst(dc *gg.Context) {
	const spikes, middle = 12, squareSize / 2.0
	for i := range 2 * spikes {
		y, x := math.Sincos(math.Pi/4 + math.Pi*float64(i)/spikes)
		reach := (middle - 1.5) / max(math.Abs(x), math.Abs(y))
		if i%2 == 1 {
			reach = 0.74 * middle
		}
		dc.LineTo(middle+reach*x, middle+reach*y)
	}
	dc.ClosePath()
	dc.SetColor(canvas.Alert)
	dc.FillPreserve()
	dc.SetColor(ink)
	dc.SetLineWidth(1.5)
	dc.Stroke()
}

// squareBox is where a square lies when a side is nearest the reader.
func squareBox(square chess.Square, near chess.Side) image.Rectangle {
	column, row := square.File(), 7-square.Rank()
	if near == chess.Black {
		column, row = 7-column, 7-row
	}
	return canvas.Box(boardLeft+column*squareSize, boardTop+row*squareSize, squareSize, squareSize)
}

func shade(square chess.Square, light, dark canvas.Color) canvas.Color {
	if (square.File()+square.Rank())%2 == 0 {
		return dark
	}
	return light
}

func emptyBoard(palette *canvas.Palette, near chess.Side) *canvas.Sprite {
	c := palette.Canvas(canvas.Width, nearPlate)
	for square := range chess.Square(64) {
		c.Fill(squareBox(square, near), shade(square, lightSquare, darkSquare))
	}
	style := canvas.Style{Font: canvas.Bold(coordinateSize), Color: canvas.Bright, Align: canvas.Center}
	for i := range 8 {
		square := chess.SquareAt(i, i)
		corner, name := squareBox(square, near).Min, square.String()
		c.Text(canvas.Box(corner.X, boardTop+boardSize, squareSize, gutter+canvas.Margin), name[:1], style)
		c.Text(canvas.Box(0, corner.Y, boardLeft, squareSize), name[1:], style)
	}
	return c.Snapshot()
}
