package timelineboard

import (
	"hash/crc32"
	"math"
	"slices"
	"sync"

	"github.com/fogleman/gg"

	"spelbord/render/canvas"
)

const (
	paper canvas.Color = 0xF7F0DE
	ink   canvas.Color = 0x23262E
	axis  canvas.Color = 0x59627A
	mint  canvas.Color = 0x6FDC9C // a right answer
)

// suit is the colour of a category. It only decorates: the card names it.
func suit(category string) canvas.Color {
	i := slices.Index([]string{"sport", "history", "discovery", "culture"}, category)
	if i < 0 {
		i = int(crc32.ChecksumIEEE([]byte(category)) % uint32(len(suits())))
	}
	return suits()[i]
}

func suits() []canvas.Color { return []canvas.Color{0x23784F, 0xB0492C, 0x2763B0, 0x8445A5} }

// tiling is a size of the cards in a timeline.
type tiling struct {
	columns, rows       int // the most of each
	width, height, gap  int
	band, font, rowStep int
	dashes              *canvas.Mask // the outline of an unsecured card
}

type art struct {
	palette          *canvas.Palette
	large, small     tiling
	tick, cross      *canvas.Sprite
	diamond, pointer *canvas.Mask
	openLock, heart  *canvas.Mask
}

var loadArt = sync.OnceValue(func() *art {
	meetings := []canvas.Meeting{
		canvas.Meets(paper, canvas.Panel, canvas.Raised, ink, canvas.LastMove),
		canvas.Meets(mint, canvas.Raised, ink, paper),
		canvas.Meets(canvas.Alert, ink, paper),
		canvas.Meets(axis, canvas.Panel, canvas.Raised, canvas.ToMove),
	}
	for _, color := range suits() {
		meetings = append(meetings, canvas.Meets(color, paper, canvas.Panel))
	}
	palette := canvas.NewPalette(meetings...)
	return &art{
		palette: palette,
		large:   dashed(tiling{columns: 5, rows: 5, width: 116, height: 84, gap: 20, band: 12, font: 34, rowStep: 102}),
		small:   dashed(tiling{columns: 8, rows: 7, width: 76, height: 60, gap: 10, band: 7, font: 24, rowStep: 72}),
		tick:    verdict(palette, mint, [][4]float64{{11, 23, 19, 31}, {19, 31, 33, 14}}),
		cross:   verdict(palette, canvas.Alert, [][4]float64{{14, 14, 30, 30}, {14, 30, 30, 14}}),
		diamond: canvas.NewMask(diamondSize, diamondSize, func(dc *gg.Context) {
			dc.DrawRegularPolygon(4, diamondSize/2, diamondSize/2, diamondSize/2, math.Pi/4)
			dc.Fill()
		}),
		pointer: canvas.NewMask(pointerWidth, pointerHeight, func(dc *gg.Context) {
			dc.LineTo(0, 0)
			dc.LineTo(pointerWidth, 0)
			dc.LineTo(pointerWidth/2, pointerHeight)
			dc.Fill()
		}),
		openLock: canvas.NewMask(iconSize, iconSize, paintOpenLock),
		heart:    canvas.NewMask(iconSize, iconSize, paintHeart),
	}
})

const (
	verdictSize   = 44
	diamondSize   = 14
	iconSize      = 26
	pointerWidth  = 28
	pointerHeight = 11
)

// verdict is a disc with a tick or a cross made of strokes.
func verdict(palette *canvas.Palette, color canvas.Color, strokes [][4]float64) *canvas.Sprite {
	return palette.Sprite(verdictSize, verdictSize, func(dc *gg.Context) {
		dc.DrawCircle(verdictSize/2, verdictSize/2, verdictSize/2)
		dc.SetColor(color)
		dc.Fill()
		for _, s := range strokes {
			dc.DrawLine(s[0], s[1], s[2], s[3])
		}
		dc.SetColor(ink)
		dc.SetLineWidth(5)
		dc.Stroke()
	})
}

func dashed(t tiling) tiling {
	t.dashes = canvas.NewMask(t.width, t.height, func(dc *gg.Context) {
		dc.DrawRoundedRectangle(2, 2, float64(t.width-4), float64(t.height-4), canvas.Radius-2)
		dc.SetLineWidth(4)
		dc.SetLineCapButt()
		dc.SetDash(12, 8)
		dc.Stroke()
	})
	return t
}

func paintOpenLock(dc *gg.Context) {
	dc.DrawRoundedRectangle(1, 12, 17, 13, 2)
	dc.Fill()
	dc.MoveTo(13.5, 12)
	dc.DrawArc(18.5, 7.5, 5, math.Pi, 2*math.Pi)
	dc.LineTo(23.5, 11)
	dc.SetLineWidth(3)
	dc.Stroke()
}

func paintHeart(dc *gg.Context) {
	dc.MoveTo(13, 25)
	dc.CubicTo(-10, 9, 6, -5, 13, 7)
	dc.CubicTo(20, -5, 36, 9, 13, 25)
	dc.Fill()
}
