package backgammonboard

import (
	"image"

	"spelbord/games/backgammon"
	"spelbord/render/canvas"
)

const (
	pointWidth  = 48
	checkerSize = 46
	stackHeight = 5 // more checkers than this are shown by a number
	bandHeight  = 104
	stripHeight = 34
	rim         = 9
	trayWidth   = 53
	dieSize     = 72
	cubeSize    = 46

	boardTop    = 2*canvas.Margin + canvas.PlateHeight
	fieldTop    = boardTop + stripHeight
	fieldHeight = 2*stackHeight*checkerSize + bandHeight
	middle      = fieldTop + fieldHeight/2
	boardBottom = fieldTop + fieldHeight + stripHeight
	height      = boardBottom + boardTop

	// The columns run from the outer board to the home board, with the bar between.
	columns   = 13
	barColumn = 6
)

// layout places things for the seat that is nearest the reader. Light moves
// clockwise, so its home and the trays are on the left; Dark sees the same board
// turned round.
type layout struct{ facing int }

// across gives the x of something that lies a distance from the outer edge.
func (l layout) across(distance int) int {
	if l.facing == backgammon.Light {
		return canvas.Width - canvas.Margin - rim - distance
	}
	return canvas.Margin + rim + distance
}

func (l layout) column(n int) int { return l.across(n*pointWidth + pointWidth/2) }

func (l layout) trayX() int { return l.across(columns*pointWidth + rim + trayWidth/2) }

// edge gives the y of something that lies a distance in from the near or the
// far edge of the field.
func edge(near bool, distance int) int {
	if near {
		return fieldTop + fieldHeight - distance
	}
	return fieldTop + distance
}

// point gives the x of a seat's point, and whether it is on the near side.
func (l layout) point(seat, point int) (x int, near bool) {
	if seat != l.facing {
		point = backgammon.Opposite(point)
	}
	column := point - 13
	near = point <= 12
	if near {
		column = 12 - point
	}
	if column >= barColumn {
		column++
	}
	return l.column(column), near
}

// spot is the centre of a seat's nth checker on a place, from 0.
func (l layout) spot(seat, place, n int) image.Point {
	switch place {
	case backgammon.Off:
		return image.Pt(l.trayX(), edge(seat == l.facing, n*slabPitch+slabPitch/2+3))
	case backgammon.Bar:
		// A checker waits on the side where it will enter.
		return image.Pt(l.column(barColumn), edge(seat != l.facing, (4-min(n, barHeight-1))*checkerSize))
	}
	x, near := l.point(seat, place)
	return image.Pt(x, edge(near, min(n, stackHeight-1)*checkerSize+checkerSize/2))
}

const (
	barHeight = 3  // as stackHeight, on the bar
	slabPitch = 15 // of the checkers that stand on edge in a tray
)

// room is how many checkers are drawn on a place before a number takes over.
func room(place int) int {
	if place == backgammon.Bar {
		return barHeight
	}
	return stackHeight
}

// half is the centre of the half of the board on a seat's right hand, where its
// dice land.
func (l layout) half(seat int) image.Point {
	offset := (barColumn + 1) * pointWidth / 2
	if seat != l.facing {
		offset = -offset
	}
	return image.Pt(l.column(barColumn)+offset, middle)
}

func (l layout) plate(seat int) image.Rectangle {
	y := canvas.Margin
	if seat == l.facing {
		y += boardBottom
	}
	return canvas.Box(canvas.Margin, y, canvas.Width-2*canvas.Margin, canvas.PlateHeight)
}

func around(centre image.Point, width, height int) image.Rectangle {
	return canvas.Box(centre.X-width/2, centre.Y-height/2, width, height)
}
