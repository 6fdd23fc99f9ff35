package cupchart

import (
	"image"
	"strconv"

	"spelbord/render/canvas"
)

// Row is one player of a cross table or of standings.
type Row struct {
	Number int // a place, or in a cross table the player's own column from 1
	Name   string
	Out    bool
	Cells  []string // the results of a cross table, or the tie-breaks of standings
	Points string
}

// The cells of a cross table. Any other is drawn as it is.
const (
	Win     = "1"
	Loss    = "0"
	Running = "•"
)

const (
	headHeight = 34
	rowHeight  = 42
	rowGap     = 3
)

func rowBox(i, left, width int) image.Rectangle {
	return canvas.Box(left, titleHeight+headHeight+i*rowHeight, width, rowHeight-rowGap)
}

func heading(c *canvas.Canvas, left, width int, text string, size int, color canvas.Color) {
	c.Text(canvas.Box(left, titleHeight, width, headHeight), text, canvas.Style{Font: canvas.Regular(size), Color: color, Align: canvas.Center})
}

// drawPlayer draws the part of a row that is left of an edge.
func drawPlayer(c *canvas.Canvas, i int, row Row, numberWidth, edge int) {
	c.RoundRect(rowBox(i, margin, edge-margin), 6, canvas.Raised)
	c.Text(rowBox(i, margin, numberWidth), strconv.Itoa(row.Number), canvas.Style{Font: canvas.Regular(22), Color: canvas.Muted, Align: canvas.Center})
}

func drawPoints(c *canvas.Canvas, box image.Rectangle, points string) {
	c.Text(box, points, canvas.Style{Font: canvas.Bold(textSize), Color: canvas.LastMove, Align: canvas.Center})
}

// Standings draws a list. The headings are those of the points and of each tie-break.
func Standings(title, note string, headings []string, rows []Row) []byte {
	const numberWidth, columnWidth = 56, 92
	c := start(title, note, headHeight+len(rows)*rowHeight)
	figures := right - len(headings)*columnWidth
	for j, text := range headings {
		heading(c, figures+j*columnWidth, columnWidth, text, canvas.SmallSize, canvas.Muted)
	}
	for i, row := range rows {
		drawPlayer(c, i, row, numberWidth, right)
		c.Text(rowBox(i, margin+numberWidth, figures-margin-numberWidth), row.Name, nameStyle(row.Out))
		drawPoints(c, rowBox(i, figures, columnWidth), row.Points)
		for j, cell := range row.Cells {
			c.Text(rowBox(i, figures+(j+1)*columnWidth, columnWidth), cell, canvas.Style{Font: canvas.Regular(22), Color: canvas.Muted, Align: canvas.Center})
		}
	}
	return c.PNG()
}

// CrossTable draws each row's results against all the players, of whom there are at most 20.
func CrossTable(title, note string, rows []Row) []byte {
	const numberWidth, pointsWidth, gridWidth, widestCell = 40, 62, 460, 52
	c := start(title, note, headHeight+len(rows)*rowHeight)
	columns := len(rows[0].Cells)
	cell := min(max(27*PageSize/columns, gridWidth/20), widestCell)
	grid := right - pointsWidth - columns*cell
	for j := range columns {
		// Two colours in turn keep the numbers of narrow columns apart.
		heading(c, grid+j*cell-2, cell+4, strconv.Itoa(j+1), min(cell-8, 22), []canvas.Color{canvas.Muted, canvas.Bright}[j%2])
	}
	for i, row := range rows {
		drawPlayer(c, i, row, numberWidth, grid)
		style := nameStyle(row.Out)
		if columns > PageSize*3/4 {
			style.Font = canvas.Regular(22)
		}
		c.Text(rowBox(i, margin+numberWidth, grid-margin-numberWidth), row.Name, style)
		for j, result := range row.Cells {
			if j+1 != row.Number {
				drawResult(c, rowBox(i, grid+j*cell+2, cell-2), result)
			}
		}
		drawPoints(c, rowBox(i, right-pointsWidth, pointsWidth+margin), row.Points)
	}
	return c.PNG()
}

func drawResult(c *canvas.Canvas, box image.Rectangle, result string) {
	ground, style := canvas.Raised, canvas.Style{Font: canvas.Regular(min(box.Dx()-1, textSize)), Color: canvas.Bright, Align: canvas.Center}
	switch result {
	case Win:
		ground = won
	case Loss:
		ground = lost
	case Running:
		style.Color = canvas.ToMove
	}
	c.Fill(box, ground)
	c.Text(box.Inset(-1), result, style)
}
