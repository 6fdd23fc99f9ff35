package cupchart

import (
	"image"

	"spelbord/render/canvas"
)

// Match is one box of a bracket.
type Match struct {
	Sides   [2]Side
	Running bool
}

// Side is one line of a match. It is empty while its player is unknown.
type Side struct {
	Name, Score string
	Won, Out    bool
}

const (
	boxWidth   = 284
	sideHeight = 34
	pitch      = 88 // from one match of the first round to the next
	stroke     = 3
)

// Bracket draws at most four rounds, each half as large as the one before, down
// to one match. The later rounds stand in the gaps of the earlier ones, which
// leaves room for long names.
func Bracket(title, note string, rounds [][]Match) []byte {
	c := start(title, note, len(rounds[0])*pitch)
	lefts := []int{margin, 316, 376, right - boxWidth}
	boxOf := func(round, board int) image.Rectangle {
		middle := titleHeight + (2*board+1)*(pitch<<round)/2
		return canvas.Box(lefts[round], middle-sideHeight, boxWidth, 2*sideHeight)
	}
	for round, matches := range rounds {
		for board, match := range matches {
			if round+1 < len(rounds) {
				connect(c, round, boxOf(round, board), boxOf(round+1, board/2))
			}
			drawMatch(c, boxOf(round, board), match)
		}
	}
	return c.PNG()
}

// connect draws the way from a match to the next. Both boxes are drawn over it.
func connect(c *canvas.Canvas, round int, from, to image.Rectangle) {
	x := []int{from.Max.X + 10, from.Min.X + 30, from.Max.X - 30}[round]
	start, end := from.Min.Y+sideHeight, to.Min.Y+sideHeight
	c.Fill(image.Rect(from.Min.X+canvas.Radius, start-1, x+stroke, start-1+stroke), rule)
	c.Fill(image.Rect(x, start, x+stroke, end), rule)
	c.Fill(image.Rect(x, end-1, to.Min.X+canvas.Radius, end-1+stroke), rule)
}

func drawMatch(c *canvas.Canvas, box image.Rectangle, match Match) {
	c.RoundRect(box, canvas.Radius, canvas.Raised)
	c.Fill(canvas.Box(box.Min.X, box.Min.Y+sideHeight, boxWidth, 1), canvas.Panel)
	if match.Running {
		c.Frame(box.Inset(-2), canvas.Radius+2, stroke, canvas.ToMove)
	}
	for i, side := range match.Sides {
		line, style := canvas.Box(box.Min.X+margin, box.Min.Y+i*sideHeight, boxWidth-2*margin, sideHeight), nameStyle(side.Out)
		if side.Won {
			style.Color = canvas.LastMove
		}
		score := canvas.Style{Font: canvas.Bold(textSize), Color: style.Color, Align: canvas.Right}
		line.Max.X -= c.Text(line, side.Score, score) + margin/2
		c.Text(line, side.Name, style)
	}
}
