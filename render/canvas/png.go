package canvas

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/flate"
)

// MaxBytes is the size that a board's picture should keep within.
const MaxBytes = 40_000

// encoder is the working memory of one encoding.
type encoder struct {
	rows   []byte
	stream bytes.Buffer
	quick  *flate.Writer
}

var (
	encoders = sync.Pool{New: func() any {
		w, _ := flate.NewWriter(nil, flate.BestSpeed) // Only a bad level fails.
		return &encoder{quick: w}
	}}

	thoroughWriters = sync.Pool{New: func() any {
		w, _ := flate.NewWriter(nil, 7) // Only a bad level fails.
		return w
	}}
)

// PNG ends the canvas and returns it encoded. A picture that comes out above
// [MaxBytes] is compressed again, somewhat smaller and several times as slowly.
func (c *Canvas) PNG() []byte {
	// The two zlib headers say how hard the deflater tried, so a test can tell which it was.
	const fastest, thorough = "\x78\x01", "\x78\xDA"
	defer c.release()
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	var checksum uint32
	e.rows, checksum = c.filter(e.rows)
	if file := c.file(e.compress(e.quick, fastest, checksum), 8); len(file) <= MaxBytes {
		return file
	}
	w := thoroughWriters.Get().(*flate.Writer)
	defer thoroughWriters.Put(w)
	return c.file(e.compress(w, thorough, checksum), 8)
}

// compress gives the rows as a zlib stream, which is valid until the next call.
func (e *encoder) compress(w *flate.Writer, header string, checksum uint32) []byte {
	e.stream.Reset()
	e.stream.WriteString(header)
	w.Reset(&e.stream)
	_, _ = w.Write(e.rows) // A bytes.Buffer takes every write.
	_ = w.Close()
	return binary.BigEndian.AppendUint32(e.stream.Bytes(), checksum)
}

// file wraps the compressed rows in the chunks of a PNG.
func (c *Canvas) file(compressed []byte, bitDepth byte) []byte {
	const signature, paletted, framing = "\x89PNG\r\n\x1a\n", 3, 80
	header := binary.BigEndian.AppendUint32(nil, uint32(c.width))
	header = binary.BigEndian.AppendUint32(header, uint32(c.height))
	header = append(header, bitDepth, paletted, 0, 0, 0)
	colors := make([]byte, 0, 3*maxColors)
	for _, color := range c.palette.colors {
		colors = append(colors, byte(color>>16), byte(color>>8), byte(color))
	}
	file := append(make([]byte, 0, framing+len(colors)+len(compressed)), signature...)
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "PLTE", colors)
	file = appendChunk(file, "IDAT", compressed)
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
