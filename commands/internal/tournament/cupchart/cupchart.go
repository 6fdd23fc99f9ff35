// Package cupchart draws a tournament: a bracket, a cross table or standings.
// Each picture holds at most [PageSize] players, and reads on a phone. Names must
// have been through [canvas.Name].
package cupchart

import (
	"sync"

	"spelbord/render/canvas"
)

// PageSize is how many players one picture holds.
const PageSize = 16

const (
	margin      = canvas.Margin
	right       = canvas.Width - margin
	titleHeight = 56
	textSize    = 24

	rule canvas.Color = 0x6B7484
	won  canvas.Color = 0x2C6E49
	lost canvas.Color = 0x6E3036
)

var palette = sync.OnceValue(func() *canvas.Palette {
	return canvas.NewPalette(canvas.Meets(canvas.Bright, won, lost), canvas.Meets(rule))
})

// start begins a picture with its title, and a note at the right.
func start(title, note string, height int) *canvas.Canvas {
	c := palette().Canvas(canvas.Width, titleHeight+height+margin)
	box := canvas.Box(2*margin, 0, canvas.Width-4*margin, titleHeight)
	box.Max.X -= c.Text(box, note, canvas.Style{Font: canvas.Regular(textSize), Color: canvas.Muted, Align: canvas.Right}) + 2*margin
	c.Text(box, title, canvas.Style{Font: canvas.Bold(30), Color: canvas.Bright})
	return c
}

// nameStyle dims a player who is out.
func nameStyle(out bool) canvas.Style {
	if out {
		return canvas.Style{Font: canvas.Regular(textSize), Color: canvas.Muted}
	}
	return canvas.Style{Font: canvas.Regular(textSize), Color: canvas.Bright}
}
