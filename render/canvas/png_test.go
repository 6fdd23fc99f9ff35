package canvas

import (
	"bytes"
	"hash/adler32"
	"image"
	"image/png"
	"math/rand/v2"
	"testing"
)

func TestChecksumAgreesWithTheStandardLibrary(t *testing.T) {
	palette, noise := NewPalette(), rand.NewChaCha8([32]byte{})
	for _, size := range []image.Point{{1, 1}, {7, 3}, {8, 2}, {9, 5}, {723, 1400}} {
		c := palette.Canvas(size.X, size.Y)
		_, _ = noise.Read(c.pixels)
		if rows, got := c.filter(nil); got != adler32.Checksum(rows) {
			t.Errorf("%v: got %08X, want %08X", size, got, adler32.Checksum(rows))
		}
	}
}

func TestOversizedPictureIsEncodedAgain(t *testing.T) {
	var colors []Color
	for i := range Color(200) {
		colors = append(colors, i*0x010101)
	}
	c := NewPalette(Meets(Panel, colors...)).Canvas(301, 400)
	random := rand.New(rand.NewPCG(1, 2))
	for range 30_000 {
		c.Fill(Box(random.IntN(301), random.IntN(400), 3, 2), colors[random.IntN(len(colors))])
	}
	e := encoders.Get().(*encoder)
	e.rows, _ = c.filter(nil)
	want, quick := bytes.Clone(c.pixels), e.compress(e.quick, "", 0)
	file := c.PNG()
	if len(quick) <= MaxBytes || len(file) >= len(quick) {
		t.Errorf("the picture is %d bytes, and %d when encoded quickly", len(file), len(quick))
	}
	got, err := png.Decode(bytes.NewReader(file))
	if err != nil || !bytes.Equal(got.(*image.Paletted).Pix, want) {
		t.Errorf("the pixels changed (%v)", err)
	}
}
