// Package ranking draws a list of places, names and scores, such as a page of a
// leaderboard. It is given its words ready, so it knows no language.
package ranking

import (
	"image"
	"strconv"
	"sync"

	"spelbord/commands/internal/podium"
	"spelbord/render/canvas"
)

// Sheet is one picture.
type Sheet struct {
	Title, Subtitle string
	Rows            []Row
	Notes           []string // small lines at the foot; an empty one is left out
}

// Row is one line of a [Sheet].
type Row struct {
	Place         int
	Name          string // is cut to fit. Pass a player's own through [canvas.Name] first
	Score, Change string
	Provisional   bool // a question mark follows the score
	Marked        bool // it is framed
	AfterGap      bool // rows are left out above it
}

// The measures, in pixels.
const (
	headHeight = 76
	rowHeight  = 54
	rowStep    = rowHeight + 6
	gapHeight  = 22
	noteHeight = 32
	medalSize  = 40
	padding    = 14
	textSize   = canvas.BodySize
	inner      = canvas.Width - 2*canvas.Margin
)

var palette = sync.OnceValue(func() *canvas.Palette {
	return canvas.NewPalette(canvas.Meets(podium.Silver, canvas.Raised, canvas.Panel), canvas.Meets(podium.Bronze, canvas.Raised, canvas.Panel))
})

// columns are the widths that the widest row needs, so that all line up.
type columns struct{ place, score, mark, change int }

func (s Sheet) columns() columns {
	bold, widths := canvas.Bold(textSize), columns{place: medalSize}
	for _, row := range s.Rows {
		widths.place = max(widths.place, bold.Width(strconv.Itoa(row.Place)))
		widths.score = max(widths.score, bold.Width(row.Score))
		if row.Provisional {
			widths.mark = bold.Width("?") + 2
		}
		if row.Change != "" {
			widths.change = max(widths.change, canvas.Regular(canvas.BodySize).Width(row.Change)+padding)
		}
	}
	return widths
}

func (s Sheet) height() int {
	height := headHeight + len(s.Rows)*rowStep + canvas.Margin
	for _, row := range s.Rows {
		if row.AfterGap {
			height += gapHeight
		}
	}
	for _, note := range s.Notes {
		if note != "" {
			height += noteHeight
		}
	}
	return height
}

// PNG draws the sheet.
func (s Sheet) PNG() []byte {
	c := palette().Canvas(canvas.Width, s.height())
	head := canvas.Box(canvas.Margin+padding, 0, inner-2*padding, headHeight)
	head.Max.X -= padding + c.Text(head, s.Subtitle, canvas.Style{Font: canvas.Regular(textSize), Color: canvas.Muted, Align: canvas.Right})
	c.Text(head, s.Title, canvas.Style{Font: canvas.Bold(34), Color: canvas.Bright})

	top, widths := headHeight, s.columns()
	for _, row := range s.Rows {
		if row.AfterGap {
			for dot := -1; dot <= 1; dot++ {
				c.RoundRect(canvas.Box(canvas.Width/2+20*dot-4, top+4, 8, 8), 4, canvas.Muted)
			}
			top += gapHeight
		}
		drawRow(c, canvas.Box(canvas.Margin, top, inner, rowHeight), row, widths)
		top += rowStep
	}
	for _, note := range s.Notes {
		if note != "" {
			c.Text(canvas.Box(canvas.Margin, top, inner, noteHeight), note, canvas.Style{Font: canvas.Regular(22), Color: canvas.Muted, Align: canvas.Center})
			top += noteHeight
		}
	}
	return c.PNG()
}

func drawRow(c *canvas.Canvas, box image.Rectangle, row Row, widths columns) {
	c.RoundRect(box, canvas.Radius, canvas.Raised)
	if row.Marked {
		c.Frame(box, canvas.Radius, 3, canvas.ToMove)
	}
	left, right := box.Min.X+padding, box.Max.X-padding
	place := canvas.Style{Font: canvas.Bold(textSize), Color: canvas.Muted, Align: canvas.Center}
	if medals := []canvas.Color{podium.Gold, podium.Silver, podium.Bronze}; row.Place >= 1 && row.Place <= len(medals) {
		disc := canvas.Box(left+(widths.place-medalSize)/2, box.Min.Y+(rowHeight-medalSize)/2, medalSize, medalSize)
		c.RoundRect(disc, medalSize/2, medals[row.Place-1])
		place.Color = canvas.Panel
	}
	c.Text(canvas.Box(left, box.Min.Y, widths.place, rowHeight), strconv.Itoa(row.Place), place)
	left += widths.place + padding

	fromRight := func(width int, text string, font canvas.Font, color canvas.Color) {
		right -= width
		c.Text(canvas.Box(right, box.Min.Y, width, rowHeight), text, canvas.Style{Font: font, Color: color, Align: canvas.Right})
	}
	mark := ""
	if row.Provisional {
		mark = "?"
	}
	fromRight(widths.change, row.Change, canvas.Regular(canvas.BodySize), canvas.Muted)
	fromRight(widths.mark, mark, canvas.Bold(textSize), canvas.Muted)
	fromRight(widths.score, row.Score, canvas.Bold(textSize), canvas.Bright)
	c.Text(canvas.Box(left, box.Min.Y, right-padding-left, rowHeight), row.Name, canvas.Style{Font: canvas.Regular(textSize), Color: canvas.Bright})
}
