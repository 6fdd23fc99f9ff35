package canvas

import (
	"bytes"
	"compress/flate"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
)

func checkDeflate(t *testing.T, d *deflater, data []byte) {
	t.Helper()
	compressed, kept := bytes.CutPrefix(d.deflate([]byte("before"), data), []byte("before"))
	stream := bytes.NewReader(compressed)
	got, err := io.ReadAll(flate.NewReader(stream))
	if !kept || err != nil || !bytes.Equal(got, data) || stream.Len() > 0 {
		t.Fatalf("%d bytes came back as %d, with %d left over: %v", len(data), len(got), stream.Len(), err)
	}
}

func FuzzDeflate(f *testing.F) {
	f.Add([]byte{}, uint16(0))
	f.Add([]byte{7}, uint16(0))
	f.Add([]byte("an edge, an edge, and an edge"), uint16(300))
	d := new(deflater)
	f.Fuzz(func(t *testing.T, edge []byte, zeros uint16) {
		checkDeflate(t, d, slices.Concat(edge, make([]byte, zeros), edge))
	})
}

func TestDeflateAtEveryLengthAndAroundEachReach(t *testing.T) {
	d, source := new(deflater), rand.NewChaCha8([32]byte{})
	noise := func(n int) []byte {
		b := make([]byte, n)
		_, _ = source.Read(b)
		return b
	}
	for length := range 2*longestMatch + 12 {
		repeated := noise(length)
		checkDeflate(t, d, make([]byte, length))
		checkDeflate(t, d, slices.Concat(repeated, make([]byte, length), noise(1), repeated, noise(8)))
	}
	for distance := 1; distance < 20; distance++ {
		checkDeflate(t, d, bytes.Repeat(noise(distance), 30))
	}
	for power := 16; power <= window; power *= 2 {
		for _, distance := range []int{power - 1, power, power + 1, power * 3 / 2, power*3/2 + 1} {
			repeated := noise(12)
			checkDeflate(t, d, slices.Concat(noise(1), repeated, make([]byte, distance-len(repeated)), repeated))
		}
	}
	checkDeflate(t, d, noise(100_000))
}

// Counts that grow as Fibonacci's numbers make the deepest tree. Strict readers
// refuse a code that is too long, and also one that leaves room over.
func TestHuffmanCodesAreShortAndComplete(t *testing.T) {
	counts := []uint32{0, 1, 1}
	for len(counts) < 40 {
		room := 1 << longestCode
		for symbol, c := range huffman(counts) {
			if c.size > longestCode || (c.size == 0) != (counts[symbol] == 0) {
				t.Fatalf("of %d symbols, number %d has %d bits", len(counts), symbol, c.size)
			} else if c.size > 0 {
				room -= 1 << (longestCode - c.size)
			}
		}
		if room != 0 {
			t.Errorf("the code for %d symbols leaves %d over", len(counts), room)
		}
		counts = append(counts, counts[len(counts)-1]+counts[len(counts)-2])
	}
}
