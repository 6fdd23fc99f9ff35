package canvas_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/fogleman/gg"

	"spelbord/render/canvas"
)

const felt, ivory, ink canvas.Color = 0x2E6B4F, 0xF4EEDC, 0x101010

func newPalette() *canvas.Palette {
	return canvas.NewPalette(canvas.Meets(ink, ivory, felt), canvas.Meets(ivory, felt))
}

func decode(t *testing.T, c *canvas.Canvas) *image.Paletted {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(c.PNG()))
	if err != nil {
		t.Fatal(err)
	}
	return picture.(*image.Paletted)
}

func at(picture image.Image, x, y int) canvas.Color {
	c := color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)
	return canvas.Color(c.R)<<16 | canvas.Color(c.G)<<8 | canvas.Color(c.B)
}

// painted returns the smallest rectangle that holds all but the panel.
func painted(picture *image.Paletted) (box image.Rectangle) {
	for i, index := range picture.Pix {
		if index != 0 {
			box = box.Union(canvas.Box(i%picture.Stride, i/picture.Stride, 1, 1))
		}
	}
	return box
}

func disc(dc *gg.Context) {
	dc.DrawCircle(20, 20, 18)
	dc.SetColor(ink)
	dc.Fill()
}

func TestEveryPixelSurvivesEncoding(t *testing.T) {
	p, colors := newPalette(), []canvas.Color{felt, ivory, ink, canvas.Panel, canvas.Alert}
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 120 {
		width, height := 1+random.IntN(1<<(round%11)), 1+random.IntN(40)
		c, want := p.Canvas(width, height), make([]canvas.Color, width*height)
		for i := range want {
			want[i] = canvas.Panel
		}
		for range random.IntN(1 << (round % 12)) {
			reach := 1 + random.IntN(1<<random.IntN(11))
			box := canvas.Box(random.IntN(width+9)-9, random.IntN(height+9)-9, reach, random.IntN(12))
			paint := colors[random.IntN(len(colors))]
			c.Fill(box, paint)
			box = box.Intersect(c.Bounds())
			for y := box.Min.Y; y < box.Max.Y; y++ {
				for x := box.Min.X; x < box.Max.X; x++ {
					want[y*width+x] = paint
				}
			}
		}
		got := decode(t, c)
		if got.Rect != image.Rect(0, 0, width, height) {
			t.Fatalf("round %d: bounds are %v, want %d by %d", round, got.Rect, width, height)
		}
		for i, paint := range want {
			if x, y := i%width, i/width; at(got, x, y) != paint {
				t.Fatalf("round %d: (%d, %d) is %06X, want %06X", round, x, y, at(got, x, y), paint)
			}
		}
	}
}

func TestEdgesBlendWithWhatLiesBeneath(t *testing.T) {
	p := newPalette()
	sprite, mask := p.Sprite(40, 40, disc), canvas.NewMask(40, 40, disc)
	shapes := map[string]func(*canvas.Canvas){
		"sprite":     func(c *canvas.Canvas) { c.Draw(sprite, 0, 0) },
		"mask":       func(c *canvas.Canvas) { c.Stamp(mask, 0, 0, ink) },
		"round rect": func(c *canvas.Canvas) { c.RoundRect(canvas.Box(2, 2, 36, 36), 99, ink) },
	}
	for name, draw := range shapes {
		for _, ground := range []canvas.Color{felt, ivory} {
			c := p.Canvas(40, 40)
			c.Fill(c.Bounds(), ground)
			draw(c)
			got := decode(t, c)
			dc := gg.NewContext(40, 40)
			dc.SetColor(ground)
			dc.Clear()
			disc(dc)
			for i := range got.Pix {
				have, want := at(got, i%40, i/40), at(dc.Image(), i%40, i/40)
				if off := int(have>>8&0xFF) - int(want>>8&0xFF); max(off, -off) > 48 {
					t.Fatalf("%s on %06X: (%d, %d) is %06X, want about %06X", name, ground, i%40, i/40, have, want)
				}
			}
		}
	}
}

func TestDrawingPastTheEdgeIsClipped(t *testing.T) {
	p := newPalette()
	sprite, mask := p.Sprite(40, 40, disc), canvas.NewMask(40, 40, disc)
	scene := func(c *canvas.Canvas, x, y int) *image.Paletted {
		c.RoundRect(canvas.Box(x, y, 50, 44), 9, felt)
		c.Draw(sprite, x, y)
		c.Stamp(mask, x+15, y+5, ivory)
		c.Frame(canvas.Box(x, y, 50, 44), 9, 3, canvas.Alert)
		c.Text(canvas.Box(x, y, 50, 44), "Åg", canvas.Style{Font: canvas.Bold(26), Color: felt})
		return decode(t, c)
	}
	for _, shift := range []image.Point{{-20, -20}, {20, 20}, {-20, 20}, {-60, 0}, {0, 60}} {
		clipped, whole := scene(p.Canvas(40, 40), shift.X, shift.Y), scene(p.Canvas(200, 200), 80+shift.X, 80+shift.Y)
		for i, index := range clipped.Pix {
			if index != whole.ColorIndexAt(80+i%40, 80+i/40) {
				t.Fatalf("shifted by %v, (%d, %d) differs from the unclipped picture", shift, i%40, i/40)
			}
		}
	}
}

func TestFrameIsHollowAndInsideItsBox(t *testing.T) {
	box := canvas.Box(5, 5, 40, 30)
	for _, radius := range []int{0, 1, 10, 99} {
		c := newPalette().Canvas(50, 40)
		c.Frame(box, radius, 3, canvas.ToMove)
		got := decode(t, c)
		if painted(got) != box || at(got, 25, 7) != canvas.ToMove || at(got, 25, 8) != canvas.Panel {
			t.Errorf("radius %d: want a frame 3 px thick around %v, painted %v", radius, box, painted(got))
		}
	}
}

func TestSnapshotOutlivesItsCanvas(t *testing.T) {
	p := newPalette()
	c := p.Canvas(10, 10)
	c.Fill(c.Bounds(), felt)
	snapshot := c.Snapshot()
	c = p.Canvas(10, 10)
	c.Draw(snapshot, 4, 3)
	if got := decode(t, c); painted(got) != image.Rect(4, 3, 10, 10) || at(got, 9, 9) != felt {
		t.Errorf("the snapshot covers %v with %06X", painted(got), at(got, 9, 9))
	}
}

func TestCrowdedPaletteKeepsItsNamedColors(t *testing.T) {
	var colors []canvas.Color
	for i := range canvas.Color(100) {
		colors = append(colors, (i+1)*0x9E3779&0xFFFFFF)
	}
	c := canvas.NewPalette(canvas.Meets(ink, colors...), canvas.Meets(ivory, colors...)).Canvas(len(colors), 1)
	for x, paint := range colors {
		c.Fill(canvas.Box(x, 0, 1, 1), paint)
	}
	got := decode(t, c)
	for x, paint := range colors {
		if at(got, x, 0) != paint {
			t.Errorf("%06X became %06X", paint, at(got, x, 0))
		}
	}
}

func TestConcurrentPicturesGiveTheSameBytes(t *testing.T) {
	picture := func(p *canvas.Palette, height int) []byte {
		c := p.Canvas(canvas.Width, height)
		c.Plate(canvas.Box(8, 8, 704, canvas.PlateHeight), canvas.Plate{Name: "Åsa", Detail: "12", Winner: true})
		return c.PNG()
	}
	shared, got := newPalette(), make([][]byte, 8)
	var group sync.WaitGroup
	for i := range got {
		group.Go(func() { got[i] = picture(shared, 70+i) })
	}
	group.Wait()
	for i := range got {
		if !bytes.Equal(got[i], picture(newPalette(), 70+i)) {
			t.Errorf("picture %d differs from the one drawn alone", i)
		}
	}
}

func TestACanvasStartedFromASpriteIsOneThatTheSpriteWasDrawnOn(t *testing.T) {
	palette := canvas.NewPalette()
	ground := palette.Canvas(9, 4)
	ground.Fill(canvas.Box(2, 1, 7, 3), canvas.Alert)
	disc := palette.Sprite(9, 4, func(dc *gg.Context) {
		dc.DrawCircle(4, 2, 2)
		dc.SetColor(canvas.Bright)
		dc.Fill()
	})
	for name, sprite := range map[string]*canvas.Sprite{"snapshot": ground.Snapshot(), "disc": disc} {
		for _, height := range []int{0, 3, 4, 7} {
			drawn := palette.Canvas(9, height)
			drawn.Draw(sprite, 0, 0)
			want := drawn.PNG()
			used := palette.Canvas(9, 7) // whose memory the next canvas takes over
			used.Fill(used.Bounds(), canvas.Muted)
			used.PNG()
			if !bytes.Equal(sprite.Canvas(height).PNG(), want) {
				t.Errorf("the %s gives another picture at a height of %d", name, height)
			}
		}
	}
}
