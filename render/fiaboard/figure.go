package fiaboard

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"

	"spelbord/render/canvas"
)

// figure is a colour's piece: a turned wooden pawn, whose head has the colour's shape.
type figure struct {
	side
	standing, paired, fallen pawn
	icon                     *canvas.Sprite
}

// pawn is a figure in one size and posture. It is placed by the dot that it is on.
type pawn struct {
	sprite   *canvas.Sprite
	numberAt image.Point
	fontSize int
}

const pawnSize = 104 // of the square that a pawn is painted in

func newFigure(palette *canvas.Palette, s side) figure {
	const iconSize = 36
	f := figure{side: s}
	f.standing = pawn{paintPawn(palette, s, func(*gg.Context) {}), image.Pt(0, 4), 27}
	f.paired = pawn{paintPawn(palette, s, func(dc *gg.Context) { dc.Scale(0.76, 0.86) }), image.Pt(0, 4), 23}
	f.fallen = pawn{paintPawn(palette, s, func(dc *gg.Context) {
		dc.Translate(-10, 0)
		dc.Rotate(math.Pi / 2)
	}), image.Pt(-14, 0), 27}
	f.icon = palette.Sprite(iconSize, iconSize, func(dc *gg.Context) {
		dc.Translate(iconSize/2, iconSize/2)
		s.head(dc)
		fillAndEdge(dc, s.paint, white, 2)
	})
	return f
}

func paintPawn(palette *canvas.Palette, s side, pose func(*gg.Context)) *canvas.Sprite {
	const outline = 5
	body := func(dc *gg.Context) {
		dc.MoveTo(-7, -24)
		dc.CubicTo(-9, -8, -22, 2, -22, 14)
		dc.CubicTo(-22, 25, 22, 25, 22, 14)
		dc.CubicTo(22, 2, 9, -8, 7, -24)
		dc.ClosePath()
	}
	head := func(dc *gg.Context) {
		dc.Push()
		dc.Translate(0, -30)
		s.head(dc)
		dc.Pop()
	}
	return palette.Sprite(pawnSize, pawnSize, func(dc *gg.Context) {
		dc.Translate(pawnSize/2, pawnSize/2)
		pose(dc)
		for _, part := range []func(*gg.Context){body, head} {
			part(dc)
			fillAndEdge(dc, ink, ink, outline)
			part(dc)
			dc.SetColor(s.paint)
			dc.Fill()
		}
		dc.DrawRectangle(-30, 16, 60, 10) // The foot is in shadow.
		dc.Clip()
		body(dc)
		dc.SetColor(s.shadow)
		dc.Fill()
		dc.ResetClip()
		dc.DrawCircle(-4, -32, 3.5)
		dc.SetColor(white)
		dc.Fill()
		harden(dc, color.Palette{color.Transparent, ink, white, s.paint, s.shadow})
	})
}

// harden leaves only some colours in a painting, for the reason that [centred] gives.
func harden(dc *gg.Context, colors color.Palette) {
	painted := dc.Image().(*image.RGBA)
	for i := range pawnSize * pawnSize {
		x, y := i%pawnSize, i/pawnSize
		if pixel := painted.RGBAAt(x, y); pixel.A > 0 {
			painted.Set(x, y, colors.Convert(pixel))
		}
	}
}
