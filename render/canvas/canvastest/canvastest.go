// Package canvastest holds the checks and the benchmark that every board's picture shares.
package canvastest

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"strings"
	"testing"
	"time"

	"spelbord/render/canvas"
)

// Check fails the test unless picture is a paletted PNG at least 720 px wide and
// at most 40 KB. It returns the pixels.
func Check(tb testing.TB, picture []byte) *image.RGBA {
	tb.Helper()
	return checkWithin(tb, picture, canvas.MaxBytes)
}

// CheckFirstTry is [Check], and also fails the test if the picture came within
// its size only by being compressed a second time, which is slow.
func CheckFirstTry(tb testing.TB, picture []byte) {
	tb.Helper()
	if Check(tb, picture); !bytes.Contains(picture, []byte("IDAT\x78\x01")) {
		tb.Errorf("the picture took a second encoding to come down to %d bytes", len(picture))
	}
}

func checkWithin(tb testing.TB, picture []byte, maxBytes int) *image.RGBA {
	tb.Helper()
	decoded, err := png.Decode(bytes.NewReader(picture))
	if err != nil {
		tb.Fatalf("the picture is not a PNG: %v", err)
	}
	if width := decoded.Bounds().Dx(); width < canvas.Width {
		tb.Errorf("the picture is %d px wide, want at least %d", width, canvas.Width)
	}
	if len(picture) > maxBytes {
		tb.Errorf("the picture is %d bytes, want at most %d", len(picture), maxBytes)
	}
	paletted, ok := decoded.(*image.Paletted)
	if !ok {
		tb.Fatalf("the picture is a %T, want a paletted one", decoded)
	}
	return expand(paletted)
}

// expand does what image/draw would, many times faster under the race detector.
func expand(paletted *image.Paletted) *image.RGBA {
	var colors [256][4]byte
	for i, c := range paletted.Palette {
		r, g, b, a := c.RGBA()
		colors[i] = [4]byte{byte(r >> 8), byte(g >> 8), byte(b >> 8), byte(a >> 8)}
	}
	pixels := image.NewRGBA(paletted.Rect)
	for i, index := range paletted.Pix {
		*(*[4]byte)(pixels.Pix[4*i:]) = colors[index]
	}
	return pixels
}

// Benchmark times picture, which draws and encodes a board, against the baseline
// B: the time that image/png takes to encode the same pixels as RGBA. Let i
// choose among several busy positions.
//
// It reports "KB" for the largest picture, and "times-faster", which is B over
// the time of one picture and should be at least 15. The two are timed in turns,
// in stretches of about the same length, so a busy machine slows both alike.
// Each picture is compressed whole, which is the worst that can happen in play.
func Benchmark(b *testing.B, picture func(i int) []byte) {
	b.Helper()
	BenchmarkWithin(b, canvas.MaxBytes, picture)
}

// BenchmarkWithin is [Benchmark] for a picture with another limit on its size.
func BenchmarkWithin(b *testing.B, maxBytes int, picture func(i int) []byte) {
	b.Helper()
	const picturesPerTurn = 25
	picture(0) // Sprites are painted on first use.
	var ours, baseline time.Duration
	var pictures, baselines, largest int
	b.ReportAllocs()
	for ; b.Loop(); pictures++ {
		canvas.Forget()
		start := time.Now()
		encoded := picture(pictures)
		ours += time.Since(start)
		largest = max(largest, len(encoded))
		if pictures%picturesPerTurn == 0 {
			b.StopTimer()
			baseline += timeBaseline(b, checkWithin(b, encoded, maxBytes))
			baselines++
			b.StartTimer()
		}
	}
	b.ReportMetric(baseline.Seconds()/float64(baselines)/(ours.Seconds()/float64(pictures)), "times-faster")
	b.ReportMetric(float64(largest)/1000, "KB")
}

func timeBaseline(b *testing.B, pixels *image.RGBA) time.Duration {
	start := time.Now()
	if err := png.Encode(io.Discard, pixels); err != nil {
		b.Fatal(err)
	}
	return time.Since(start)
}

// HostileNames returns display names that have broken other programs' pictures.
func HostileNames() []string {
	return []string{
		"",
		" \t\n",
		strings.Repeat("W", 32),
		strings.Repeat("\uFDFD", 32),
		strings.Repeat("‱", 32),
		"Z" + strings.Repeat("\u0301\u0316\u0489", 40) + "algo",
		"\u202Eevil\u202C\u200B\u2066",
		"two\nlines\x00\x1b[31m",
		"\xff\xfe",
		"🦊🧩👩\u200D👩\u200D👧",
		"棋士",
		"لاعب",
		"\u3164\u2800",
		"𝓕𝓪𝓷𝓬𝔂",
	}
}
