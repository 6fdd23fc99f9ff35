// Package legend draws the key to the two arrows in a review's picture.
package legend

import (
	"image"

	"spelbord/render/canvas"
	"spelbord/render/words"
)

const (
	rowHeight  = 48
	arrowWidth = 104
	textSize   = 30
)

// Move is a move in writing, and the colours of its arrow.
type Move struct {
	Text           string
	Color, Outline canvas.Color
}

// Below ends a board's canvas, and encodes it with the key underneath. The played
// move's arrow is dashed.
func Below(board *canvas.Canvas, palette *canvas.Palette, played, better Move, language words.Language) []byte {
	size := board.Bounds().Size()
	c := palette.Canvas(size.X, size.Y+2*rowHeight+canvas.Margin)
	c.Draw(board.Snapshot(), 0, 0)
	row := func(top int, label string, move Move, dashed bool) {
		left, middle := 3*canvas.Margin, top+rowHeight/2
		c.Arrow(canvas.Arrow{
			From: image.Pt(left, middle), To: image.Pt(left+arrowWidth, middle), Color: move.Color, Outline: move.Outline, Dashed: dashed,
		})
		box := image.Rect(left+arrowWidth+2*canvas.Margin, top, size.X-canvas.Margin, top+rowHeight)
		box.Min.X += c.Text(box, label, canvas.Style{Font: canvas.Regular(textSize), Color: canvas.Muted}) + 2*canvas.Margin
		font := textSize
		for font > canvas.SmallSize && canvas.Bold(font).Width(move.Text) > box.Dx() {
			font -= 2
		}
		c.Text(box, move.Text, canvas.Style{Font: canvas.Bold(font), Color: canvas.Bright})
	}
	row(size.Y, language.Say("review.key.played"), played, true)
	row(size.Y+rowHeight, language.Say("review.key.better"), better, false)
	return c.PNG()
}
