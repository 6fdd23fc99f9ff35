package animation

import (
	"bytes"
	"image"
	"image/color/palette"
	"image/draw"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"testing"
)

// picture is a noisy patch that moves, on a ground that is sometimes taller.
func picture(i int) *image.Paletted {
	p := image.NewPaletted(image.Rect(0, 0, 100, 60+i%7/6*20), palette.Plan9)
	random := rand.New(rand.NewPCG(uint64(i), 0))
	for range 300 {
		p.SetColorIndex(1+i%70+random.IntN(20), p.Rect.Max.Y-1-random.IntN(20), uint8(random.IntN(256)))
	}
	return p
}

func encoded(i int) []byte {
	var out bytes.Buffer
	if err := png.Encode(&out, picture(i)); err != nil {
		panic(err)
	}
	return out.Bytes()
}

// play shows a GIF's frames on top of each other, and gives what is seen after each.
func play(t *testing.T, count, limit int) (seen []*image.Paletted) {
	data, err := GIF(count, encoded, limit)
	if err != nil || len(data) > limit {
		t.Fatalf("%d bytes, %v", len(data), err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewPaletted(image.Rect(0, 0, 100, 80), palette.Plan9)
	for _, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Src)
		seen = append(seen, crop(screen, screen.Rect))
	}
	return seen
}

func shows(screen *image.Paletted, i int) bool {
	return bytes.Equal(screen.Pix, crop(picture(i), screen.Rect).Pix)
}

func TestEachFrameShowsItsPicture(t *testing.T) {
	for i, screen := range play(t, 10, 1<<20) {
		if !shows(screen, i) {
			t.Errorf("frame %d differs from its picture", i)
		}
	}
}

func TestALongGameIsThinnedToFit(t *testing.T) {
	seen := play(t, 60, 20_000)
	if len(seen) >= 60 || !shows(seen[0], 0) || !shows(seen[len(seen)-1], 59) {
		t.Errorf("the %d frames do not run from the first picture to the last", len(seen))
	}
}

func TestALimitThatNothingFitsIsAnError(t *testing.T) {
	if _, err := GIF(10, encoded, 100); err == nil {
		t.Error("no error")
	}
}
