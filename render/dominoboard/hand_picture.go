package dominoboard

import (
	"fmt"
	"image"
	"slices"
	"sync"

	"github.com/fogleman/gg"

	"spelbord/games/domino"
	"spelbord/render"
	"spelbord/render/canvas"
	"spelbord/render/internal/parts"
	"spelbord/render/words"
)

// Every hand at a table follows each move, and most of it stays as it was. So a hand is
// stacked from strips, and each of these types holds all that decides the pixels of one.
type (
	handHead struct {
		language words.Language
		pips     int
	}
	handRow struct {
		tiles, fitting domino.Set
		dims           bool // the tiles that do not fit
	}
	handFoot struct {
		language words.Language
		numbers  string // the open ones
	}
)

const rimHeight = canvas.Margin + stripHeight

// handPicture stands the tiles in rows. One that fits is bright, raised, framed
// and pointed at.
func handPicture(v domino.View, scene render.Scene) []byte {
	const perRow, rowHeight = 7, 216
	fitting, ends, head := playable(v), v.Ends(), handHead{scene.Language, v.Hand.Pips()}
	strips := []*canvas.Strip{handStrip(head, rimHeight, head.draw)}
	for tiles := range slices.Chunk(v.Hand.Tiles(), perRow) {
		row := handRow{dims: ends.Open > 0 && !v.Over()}
		for _, tile := range tiles {
			row.tiles = row.tiles.With(tile)
		}
		row.fitting = row.tiles & fitting
		strips = append(strips, handStrip(row, rowHeight, row.draw))
	}
	foot := handFoot{language: scene.Language}
	if ends.Open > 0 {
		foot.numbers = fmt.Sprint(ends.Numbers())
	}
	strips = append(strips, handStrip(foot, rimHeight, func(c *canvas.Canvas) {
		c.RoundRect(canvas.Box(canvas.Margin, -stripHeight, feltWidth, 2*stripHeight), canvas.Radius, shade)
		if ends.Open > 0 {
			drawOpenNumbers(c, rimText(0), ends, scene)
		}
	}))
	return palette().Stack(strips...)
}

func handStrip[K comparable](key K, height int, draw func(*canvas.Canvas)) *canvas.Strip {
	return parts.Get(key, func() (*canvas.Strip, int) {
		c := palette().Canvas(canvas.Width, height)
		draw(c)
		strip := c.NewStrip()
		return strip, strip.Bytes()
	})
}

// rimText is the room for a line on the felt's rim.
func rimText(top int) image.Rectangle {
	return canvas.Box(canvas.Margin+stripPadding, top, feltWidth-2*stripPadding, stripHeight)
}

func (h handHead) draw(c *canvas.Canvas) {
	c.RoundRect(canvas.Box(canvas.Margin, canvas.Margin, feltWidth, 2*stripHeight), canvas.Radius, shade)
	style := canvas.Style{Font: canvas.Regular(22), Color: canvas.Bright}
	c.Text(rimText(canvas.Margin), h.language.Say("domino.picture.hand"), style)
	style.Align = canvas.Right
	c.Text(rimText(canvas.Margin), h.language.Say("domino.pips", "Count", h.pips), style)
}

func (r handRow) draw(c *canvas.Canvas) {
	const step, raise = 98, 22
	set, height := loadArt().hand, c.Bounds().Dy()
	c.Fill(canvas.Box(canvas.Margin, 0, feltWidth, height), felt)
	across := r.tiles.Len()*step - (step - set.cell)
	for i, tile := range r.tiles.Tiles() {
		at, face := image.Pt((canvas.Width-across)/2+i*step, height-2*set.cell-raise+4), ivory
		if r.fitting.Has(tile) {
			at.Y -= raise
			c.Frame(canvas.Box(at.X, at.Y, set.cell, 2*set.cell).Inset(-6), set.cell/7+6, 5, canvas.ToMove)
			c.Stamp(arrow(), at.X+(set.cell-arrowWidth)/2, at.Y+2*set.cell+12, canvas.ToMove)
		} else if r.dims {
			face = dimmed
		}
		set.drawUpright(c, at, tile, face)
	}
}

const arrowWidth, arrowHeight = 32, 18

var arrow = sync.OnceValue(func() *canvas.Mask {
	return canvas.NewMask(arrowWidth, arrowHeight, func(dc *gg.Context) {
		dc.MoveTo(arrowWidth/2, 0)
		dc.LineTo(arrowWidth, arrowHeight)
		dc.LineTo(0, arrowHeight)
		dc.Fill()
	})
})
