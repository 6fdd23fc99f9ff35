package canvas

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/klauspost/compress/flate"

	"spelbord/render/internal/spare"
)

// MaxBytes is the size that a board's picture should keep within.
const MaxBytes = 40_000

// fullDepth is the bits of a pixel, unless the palette is small and the picture is stacked.
const fullDepth = 8

// The two zlib headers say how hard the deflater tried, so a test can tell which it was.
const quickHeader, thoroughHeader = "\x78\x01", "\x78\xDA"

// encoder is the working memory for compressing one strip.
type encoder struct {
	writer *flate.Writer
	rows   []byte
	out    bytes.Buffer
}

// encoderPool lends encoders of one level.
type encoderPool struct {
	level int
	idle  *spare.Pool[encoder]
}

var (
	quick    = &encoderPool{flate.BestSpeed, spare.NewPool[encoder]()}
	thorough = &encoderPool{7, spare.NewRarePool[encoder]()}
)

// compress makes a strip of the rows that fill appends. Fill also gives their checksum.
func (p *encoderPool) compress(width, height int, fill func(rows []byte) ([]byte, uint32)) *Strip {
	loan := p.idle.Get()
	defer p.idle.Put(loan)
	e := &loan.Value
	if e.writer == nil {
		e.writer, _ = flate.NewWriter(nil, p.level) // Only a bad level fails.
	}
	var checksum uint32
	e.rows, checksum = fill(e.rows[:0])
	e.out.Reset()
	e.writer.Reset(&e.out)
	_, _ = e.writer.Write(e.rows) // A bytes.Buffer takes every write.
	_ = e.writer.Flush()
	return &Strip{width: width, height: height, length: len(e.rows), deflated: bytes.Clone(e.out.Bytes()), checksum: checksum}
}

// PNG ends the canvas and returns it encoded. A picture that comes out above
// [MaxBytes] is compressed again, somewhat smaller and several times as slowly.
func (c *Canvas) PNG() []byte {
	defer c.release()
	var strips []*Strip
	for top, bottom := range c.strips() {
		strips = append(strips, c.remembered(top, bottom, fullDepth))
	}
	if file := c.palette.file(quickHeader, fullDepth, strips...); len(file) <= MaxBytes {
		return file
	}
	return c.palette.file(thoroughHeader, fullDepth, c.filtered(thorough, 0, c.height))
}

func (c *Canvas) filtered(encoders *encoderPool, top, bottom int) *Strip {
	return encoders.compress(c.width, bottom-top, func(rows []byte) ([]byte, uint32) { return c.filter(rows, top, bottom) })
}

// file joins strips, from the top, and wraps them in the chunks of a PNG.
func (p *Palette) file(zlibHeader string, bitDepth byte, strips ...*Strip) []byte {
	const signature, paletted, framing, lastBlock, modulus = "\x89PNG\r\n\x1a\n", 3, 80, "\x03\x00", 65521
	height, size := 0, framing+3*len(p.colors)
	parts := [][]byte{[]byte(zlibHeader)}
	low, high := uint64(1), uint64(0)
	for _, strip := range strips {
		height, size, parts = height+strip.height, size+strip.Bytes(), append(parts, strip.deflated)
		// Each strip's Adler-32 began from 1, where the whole one stands at low.
		carried := (low + modulus - 1) % modulus
		high = (high + uint64(strip.checksum>>16) + uint64(strip.length)*carried) % modulus
		low = (carried + uint64(strip.checksum&0xFFFF)) % modulus
	}
	parts = append(parts, binary.BigEndian.AppendUint32([]byte(lastBlock), uint32(high<<16|low)))

	header := binary.BigEndian.AppendUint32(nil, uint32(strips[0].width))
	header = binary.BigEndian.AppendUint32(header, uint32(height))
	header = append(header, bitDepth, paletted, 0, 0, 0)
	colors := make([]byte, 0, 3*maxColors)
	for _, color := range p.colors {
		colors = append(colors, byte(color>>16), byte(color>>8), byte(color))
	}
	file := slices.Grow([]byte(signature), size)
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "PLTE", colors)
	file = appendChunk(file, "IDAT", parts...)
	return appendChunk(file, "IEND")
}

func appendChunk(file []byte, kind string, parts ...[]byte) []byte {
	file = append(file, 0, 0, 0, 0) // for the length
	start := len(file)
	file = append(file, kind...)
	for _, part := range parts {
		file = append(file, part...)
	}
	binary.BigEndian.PutUint32(file[start-4:], uint32(len(file)-start-len(kind)))
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
