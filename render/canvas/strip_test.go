package canvas_test

import (
	"bytes"
	"testing"

	"spelbord/render/canvas"
	"spelbord/render/canvas/canvastest"
)

func TestStackedStripsAreThePictureDrawnWhole(t *testing.T) {
	palette := canvas.SmallPalette(canvas.Raised, canvas.Muted, canvas.Bright)
	palette.Edge(canvas.Bright, canvas.Panel, canvas.Muted)
	t.Run("small palette", func(t *testing.T) { checkStack(t, palette) })
	t.Run("full palette", func(t *testing.T) { checkStack(t, newPalette()) })
}

func checkStack(t *testing.T, palette *canvas.Palette) {
	const width = canvas.Width + 3
	paint := func(c *canvas.Canvas, top, height int) {
		c.Text(canvas.Box(width-200, top, 200, height), "Årtal 1969", canvas.Style{Font: canvas.Bold(30), Color: canvas.Bright})
	}
	whole, top := palette.Canvas(width, 1+40+200+40), 0
	var strips []*canvas.Strip
	for _, height := range []int{1, 40, 200, 40} {
		part := palette.Canvas(width, height)
		paint(part, 0, height)
		paint(whole, top, height)
		strips, top = append(strips, part.Strip()), top+height
	}
	if !bytes.Equal(canvastest.Check(t, palette.Stack(strips...)).Pix, canvastest.Check(t, whole.PNG()).Pix) {
		t.Error("the pictures differ")
	}
}
