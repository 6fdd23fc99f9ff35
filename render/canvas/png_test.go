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
		if rows, got := c.filter(nil, 0, size.Y); got != adler32.Checksum(rows) {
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
	want := bytes.Clone(c.pixels)
	quickly := quick.compress(301, 400, func(rows []byte) ([]byte, uint32) { return c.filter(rows, 0, 400) }).Bytes()
	file := c.PNG()
	if quickly <= MaxBytes || len(file) >= quickly {
		t.Errorf("the picture is %d bytes, and %d when encoded quickly", len(file), quickly)
	}
	got, err := png.Decode(bytes.NewReader(file))
	if err != nil || !bytes.Equal(got.(*image.Paletted).Pix, want) {
		t.Errorf("the pixels changed (%v)", err)
	}
}

// A strip is stored as differences, which must not depend on the last row of the strip above.
func TestRememberedStripsGiveThePictureThatWasDrawn(t *testing.T) {
	palette, random := NewPalette(), rand.New(rand.NewPCG(3, 4))
	for range 300 {
		c := palette.Canvas(8+random.IntN(2), 3*stripRows-random.IntN(3))
		for _, y := range []int{0, stripRows - 1, stripRows, 2*stripRows - 1} {
			c.Fill(Box(0, y, 9, random.IntN(2)), Bright)
		}
		want := bytes.Clone(c.pixels)
		got, err := png.Decode(bytes.NewReader(c.PNG()))
		if err != nil || !bytes.Equal(got.(*image.Paletted).Pix, want) {
			t.Fatalf("the pixels changed (%v)", err)
		}
	}
}
