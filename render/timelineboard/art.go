package timelineboard

import (
	"hash/crc32"
	"math"
	"slices"
	"sync"

	"github.com/fogleman/gg"

	"spelbord/render/canvas"
)

// With the house colours and the suits, these are the 16 colours of a picture.
const (
	paper canvas.Color = 0xF7F0DE
	ink                = canvas.Panel
	mint  canvas.Color = 0x6FDC9C // a right answer
	coral canvas.Color = 0xFF8A7A // a wrong one

	// The shades of edges. The dark grey is also the axis.
	lightGrey canvas.Color = 0xB3B0AA
	darkGrey  canvas.Color = 0x74747A
	darkMint  canvas.Color = 0x4A8569
	darkCoral canvas.Color = 0x945C59
	darkGold  canvas.Color = 0x947C3A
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

type art struct {
	palette              *canvas.Palette
	tick, cross, pointer *canvas.Mask
	openLock, heart      *canvas.Mask
}

var loadArt = sync.OnceValue(func() *art {
	palette := canvas.SmallPalette(append(suits(),
		canvas.Raised, canvas.ToMove, canvas.LastMove, paper, mint, coral, lightGrey, darkGrey, darkMint, darkCoral, darkGold)...)
	palette.Edge(ink, paper, darkGrey)
	for _, color := range suits() {
		palette.Edge(paper, color, lightGrey)
		palette.Edge(color, paper, lightGrey)
		palette.Edge(color, ink)
	}
	for _, ground := range []canvas.Color{canvas.Panel, canvas.Raised} {
		palette.Edge(paper, ground, darkGrey, lightGrey)
		palette.Edge(lightGrey, ground, darkGrey)
		palette.Edge(canvas.ToMove, ground, darkGrey)
		for color, shade := range map[canvas.Color]canvas.Color{mint: darkMint, coral: darkCoral, canvas.LastMove: darkGold} {
			palette.Edge(color, ground, shade)
			palette.Edge(ground, color, shade)
		}
	}
	return &art{
		palette: palette,
		tick:    strokes([][4]float64{{3, 14, 10, 21}, {10, 21, 23, 5}}),
		cross:   strokes([][4]float64{{6, 6, 20, 20}, {6, 20, 20, 6}}),
		pointer: canvas.NewMask(pointerSize, pointerSize, func(dc *gg.Context) {
			dc.LineTo(2, 0)
			dc.LineTo(pointerSize, pointerSize/2)
			dc.LineTo(2, pointerSize)
			dc.Fill()
		}),
		openLock: canvas.NewMask(iconSize, iconSize, paintOpenLock),
		heart:    canvas.NewMask(iconSize, iconSize, paintHeart),
	}
})

const (
	iconSize    = 26
	pointerSize = 22
)

// strokes is an icon made of thick lines.
func strokes(lines [][4]float64) *canvas.Mask {
	return canvas.NewMask(iconSize, iconSize, func(dc *gg.Context) {
		for _, line := range lines {
			dc.DrawLine(line[0], line[1], line[2], line[3])
		}
		dc.SetLineWidth(5)
		dc.Stroke()
	})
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
