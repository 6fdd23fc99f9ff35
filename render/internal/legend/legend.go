// Package legend helps to draw a review's picture: it keeps the arrows of two moves
// apart, and draws the key to them.
package legend

import (
	"image"

	"spelbord/render/canvas"
	"spelbord/render/words"
)

const (
	keyHeight  = 52
	arrowWidth = 104
	textSize   = 30
)

// Colors are those of a move's arrows.
type Colors struct {
	Fill, Outline canvas.Color
}

// Below ends a board's canvas, and encodes its rows from top to bottom with the key
// underneath. The played move's arrow is dashed.
func Below(board *canvas.Canvas, top, bottom int, palette *canvas.Palette, played, better Colors, language words.Language) []byte {
	width, height := board.Bounds().Dx(), bottom-top
	c := palette.Canvas(width, height+keyHeight)
	blank := palette.Canvas(width, keyHeight).Snapshot()
	c.Draw(board.Snapshot(), 0, -top)
	c.Draw(blank, 0, height)
	half := func(left int, label string, colors Colors, dashed bool) {
		from := image.Pt(left+3*canvas.Margin, height+keyHeight/2)
		to := from.Add(image.Pt(arrowWidth, 0))
		c.Arrow(canvas.Arrow{From: from, To: to, Color: colors.Fill, Outline: colors.Outline, Dashed: dashed})
		box := image.Rect(to.X+2*canvas.Margin, height, left+width/2, height+keyHeight)
		c.Text(box, label, canvas.Style{Font: canvas.Bold(textSize), Color: canvas.Bright})
	}
	half(0, language.Say("review.key.played"), played, true)
	half(width/2, language.Say("review.key.better"), better, false)
	return c.PNG()
}
