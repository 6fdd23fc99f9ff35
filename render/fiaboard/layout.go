package fiaboard

import (
	"image"

	"spelbord/games/fia"
	"spelbord/render/canvas"
)

// The board is a grid of 11 by 11 cells, with a row of plates above and below.
const (
	cell      = 62
	boardSize = canvas.Width - 2*canvas.Margin
	boardTop  = canvas.PlateHeight + 2*canvas.Margin
	height    = 2*boardTop + boardSize
	quarter   = fia.TrackEnd / 4
)

// middle is the centre of the board in the picture.
func middle() image.Point { return image.Pt(canvas.Width/2, boardTop+boardSize/2) }

// turned takes a point of red's quarter, measured from the middle, to the same
// point of another colour's.
func turned(p image.Point, color fia.Color) image.Point {
	for range color {
		p = image.Pt(-p.Y, p.X)
	}
	return middle().Add(p)
}

// dotAt is the middle of the dot that is a colour's step, from 1 to the centre.
func dotAt(color fia.Color, step int) image.Point {
	if step > fia.TrackEnd {
		return turned(image.Pt((step-fia.Centre)*cell, 0), color)
	}
	firstQuarter := [quarter]image.Point{{-5, -1}, {-4, -1}, {-3, -1}, {-2, -1}, {-1, -1}, {-1, -2}, {-1, -3}, {-1, -4}, {-1, -5}, {0, -5}}
	dot := color.Dot(step)
	return turned(firstQuarter[dot%quarter].Mul(cell), fia.Color(dot/quarter))
}

// nestAt is the middle of a colour's nest, where its die lies.
func nestAt(color fia.Color) image.Point { return turned(image.Pt(-219, -219), color) }

// perchAt is a piece's own place in its nest.
func perchAt(color fia.Color, piece int) image.Point {
	const across, above, below = 58, -36, 52 // A pawn reaches further up from its place than down.
	return nestAt(color).Add([fia.MostPieces]image.Point{{-across, above}, {across, above}, {-across, below}, {across, below}}[piece])
}

// fallenAt is the middle of a piece that lies on its perch.
func fallenAt(color fia.Color, piece int) image.Point {
	at := perchAt(color, piece)
	return at.Add(image.Pt((nestAt(color).X-at.X)/6, [2]int{-24, 10}[piece/2]))
}

// plateBox is beside the colour's nest.
func plateBox(color fia.Color) image.Rectangle {
	const width = (boardSize - canvas.Margin) / 2
	x, y := canvas.Margin, canvas.Margin
	if color == fia.Yellow || color == fia.Blue {
		x += width + canvas.Margin
	}
	if color == fia.Blue || color == fia.Green {
		y = boardTop + boardSize + canvas.Margin
	}
	return canvas.Box(x, y, width, canvas.PlateHeight)
}

// between is the band from one point to another straight above or beside it.
func between(from, to image.Point, width int) image.Rectangle {
	return around(from, width).Union(around(to, width))
}

func around(p image.Point, size int) image.Rectangle {
	return canvas.Box(p.X-size/2, p.Y-size/2, size, size)
}
