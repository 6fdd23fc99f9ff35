// Package podium draws a ranking: the best three on steps, and others on plates below.
package podium

import (
	"image"
	"strconv"
	"sync"

	"spelbord/render/canvas"
)

// Entry is one who is ranked. The name must have been through [canvas.Name].
type Entry struct {
	Place       int
	Name, Score string
}

// Steps is how many stand on a podium.
const Steps = 3

const (
	margin      = canvas.Margin
	inner       = canvas.Width - 2*margin
	titleHeight = 72
	nameHeight  = 80
	topStep     = 220
	stepDown    = 44
	stepWidth   = (inner - (Steps-1)*margin) / Steps
)

// The colours of the first three places.
const (
	Gold                = canvas.LastMove
	Silver canvas.Color = 0xC9D1DC
	Bronze canvas.Color = 0xD9935A
)

var palette = sync.OnceValue(func() *canvas.Palette {
	return canvas.NewPalette(canvas.Meets(Silver, canvas.Panel), canvas.Meets(Bronze, canvas.Panel))
})

// Picture puts at most [Steps] on the podium, best first, and the others below it.
func Picture(title string, best, below []Entry) []byte {
	const floor = titleHeight + nameHeight + topStep
	c := palette().Canvas(canvas.Width, floor+margin+len(below)*(canvas.PlateHeight+margin))
	c.Text(canvas.Box(margin, margin, inner, titleHeight-margin), title, canvas.Style{Font: canvas.Bold(34), Color: canvas.Bright, Align: canvas.Center})
	for i, column := range []int{1, 0, 2}[:min(len(best), Steps)] {
		left := margin + column*(stepWidth+margin)
		if len(best) == 2 {
			left += stepWidth / 2
		}
		step(c, best[i], left, floor)
	}
	for i, entry := range below {
		box := canvas.Box(margin, floor+margin+i*(canvas.PlateHeight+margin), inner, canvas.PlateHeight)
		c.Plate(box, canvas.Plate{Name: strconv.Itoa(entry.Place) + ".  " + entry.Name, Detail: entry.Score})
	}
	return c.PNG()
}

// step takes its height and colour from the place, so that those who tie stand level.
func step(c *canvas.Canvas, entry Entry, left, floor int) {
	down := min(entry.Place, Steps) - 1
	box := image.Rect(left, floor-topStep+down*stepDown, left+stepWidth, floor)
	c.RoundRect(box, canvas.Radius, []canvas.Color{Gold, Silver, Bronze}[down])
	c.Text(canvas.Box(left, box.Min.Y+margin, stepWidth, 76), strconv.Itoa(entry.Place), canvas.Style{Font: canvas.Bold(60), Color: canvas.Panel, Align: canvas.Center})
	score := canvas.Style{Font: fitting(entry.Score, canvas.BodySize, canvas.SmallSize), Color: canvas.Panel, Align: canvas.Center}
	c.Text(canvas.Box(left, box.Min.Y+84, stepWidth, 40), entry.Score, score)

	font := fitting(entry.Name, 30, 24)
	lines := font.Wrap(entry.Name, stepWidth, 2)
	for i, line := range lines {
		top := box.Min.Y - margin - (len(lines)-i)*font.LineHeight()
		c.Text(canvas.Box(left, top, stepWidth, font.LineHeight()), line, canvas.Style{Font: font, Color: canvas.Bright, Align: canvas.Center})
	}
}

// fitting is the larger font if a text then fits on a step, and else the smaller.
func fitting(text string, large, small int) canvas.Font {
	if canvas.Bold(large).Width(text) > stepWidth-2*margin {
		return canvas.Bold(small)
	}
	return canvas.Bold(large)
}
