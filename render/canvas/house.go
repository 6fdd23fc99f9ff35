package canvas

import (
	"image"
	"sync"

	"github.com/fogleman/gg"
)

// The house colours, which every palette holds. The text colours and the accents
// have smooth edges on Panel and Raised; name any other pair in [NewPalette].
const (
	// Panel is the ground of every picture. It is darker than Discord's usual
	// dark theme, so a board stands out from that and from the light one.
	Panel Color = 0x1F232B
	// Raised is a plate or card lying on the panel.
	Raised Color = 0x343A46
	// Bright is text on Panel or Raised.
	Bright Color = 0xF3F4F6
	// Muted is text of less weight on Panel or Raised.
	Muted Color = 0xA9B1BF
	// ToMove marks whose turn it is, and what can be played.
	ToMove Color = 0x62C4FF
	// LastMove marks what has just happened, and the winner.
	LastMove Color = 0xFFC93C
	// Alert marks danger or loss: check, a hit, a wrong answer.
	Alert Color = 0xF2554A
)

// The house measures, in pixels.
const (
	// Width is the usual width of a board, and the least.
	Width = 720
	// Margin is the space around and between plates.
	Margin = 8
	// Radius rounds the corners of plates and cards.
	Radius = 10
	// PlateHeight is the usual height of a name plate.
	PlateHeight = 56
	// SmallSize is the smallest font size that a phone shows legibly.
	SmallSize = 20
	// BodySize is the font size of names and scores.
	BodySize = 26
)

// houseMeetings names Panel first, so that a cleared canvas has that colour.
func houseMeetings() []Meeting {
	return []Meeting{
		Meets(Panel, Raised, Bright, Muted, ToMove, LastMove, Alert),
		Meets(Raised, Bright, Muted, ToMove, LastMove, Alert),
	}
}

// Plate is a player's name plate. Shapes tell its state as well as colours do.
type Plate struct {
	// Name is cut to fit. Pass a player's own through [Name] first.
	Name string
	// Icon, if any, goes before the name: the player's piece, about 36 px high.
	Icon *Sprite
	// Detail goes at the right end: a score or a result.
	Detail string
	// Reserve is the width to keep free between name and detail.
	Reserve int
	// ToMove adds a frame and a pointer.
	ToMove bool
	// Winner adds a frame and a star.
	Winner bool
	// Out dims the name of a player who has left.
	Out bool
}

const (
	platePadding = 12
	plateFrame   = 3
	markSize     = 24
)

// Plate draws a name plate, and returns the part left free between the name and
// the detail, for the board's own use. Its ground is [Raised].
func (c *Canvas) Plate(box image.Rectangle, plate Plate) image.Rectangle {
	c.RoundRect(box, Radius, Raised)
	left, right := box.Min.X+platePadding, box.Max.X-platePadding
	free := func() image.Rectangle { return Box(left, box.Min.Y+plateFrame, right-left, box.Dy()-2*plateFrame) }
	middle := box.Min.Y + box.Dy()/2

	if plate.Winner || plate.ToMove {
		mark, accent := pointer(), ToMove
		if plate.Winner {
			mark, accent = star(), LastMove
		}
		c.Frame(box, Radius, plateFrame, accent)
		c.Stamp(mark, left, middle-markSize/2, accent)
		left += markSize + Margin/2
	}
	if plate.Icon != nil {
		c.Draw(plate.Icon, left, middle-plate.Icon.size.Y/2)
		left += plate.Icon.size.X + Margin
	}

	style := Style{Font: Bold(BodySize), Color: Bright, Align: Right}
	if plate.Out {
		style.Color = Muted
	}
	if plate.Detail != "" {
		right -= c.Text(free(), plate.Detail, style) + platePadding
	}
	room := free()
	if plate.Reserve > 0 {
		room.Max.X -= plate.Reserve + platePadding
	}
	style.Align = Left
	left += c.Text(room, plate.Name, style) + platePadding
	return free()
}

var pointer = sync.OnceValue(func() *Mask {
	return NewMask(markSize, markSize, func(dc *gg.Context) {
		dc.MoveTo(3, 1)
		dc.LineTo(markSize-3, markSize/2)
		dc.LineTo(3, markSize-1)
		dc.Fill()
	})
})

var star = sync.OnceValue(func() *Mask {
	return NewMask(markSize, markSize, func(dc *gg.Context) {
		dc.Translate(markSize/2, markSize/2+1)
		for range 5 {
			dc.LineTo(0, -12.5)
			dc.Rotate(gg.Radians(36))
			dc.LineTo(0, -5.5)
			dc.Rotate(gg.Radians(36))
		}
		dc.Fill()
	})
})
