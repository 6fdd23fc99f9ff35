package canvas

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/flate"
)

// maxBytes is the size that a board's picture should keep within.
const maxBytes = 40_000

// encoder is the working memory of one encoding.
type encoder struct {
	rows   []byte
	stream bytes.Buffer
	flate  *flate.Writer
}

func newEncoder(level int) *encoder {
	e := new(encoder)
	e.flate, _ = flate.NewWriter(&e.stream, level) // Only a bad level fails.
	return e
}

var (
	quickEncoders    = sync.Pool{New: func() any { return newEncoder(flate.BestSpeed) }}
	thoroughEncoders = sync.Pool{New: func() any { return newEncoder(7) }}
)

// PNG ends the canvas and returns it encoded. A picture that comes out above
// 40 KB is encoded again, about a tenth smaller and four times as slowly.
func (c *Canvas) PNG() []byte {
	defer c.release()
	if file := c.encode(&quickEncoders); len(file) <= maxBytes {
		return file
	}
	return c.encode(&thoroughEncoders)
}

// encode frames the zlib stream itself, since package zlib would spend a fifth
// of the time on its checksum.
func (c *Canvas) encode(encoders *sync.Pool) []byte {
	const zlibHeader = "\x78\x01"
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	var checksum uint32
	e.rows, checksum = c.filter(e.rows)
	e.stream.Reset()
	e.stream.WriteString(zlibHeader)
	e.flate.Reset(&e.stream)
	_, _ = e.flate.Write(e.rows) // A bytes.Buffer takes every write.
	_ = e.flate.Close()
	e.stream.Write(binary.BigEndian.AppendUint32(e.stream.AvailableBuffer(), checksum))
	return c.file(e.stream.Bytes())
}

// file wraps the compressed rows in the chunks of a PNG.
func (c *Canvas) file(compressed []byte) []byte {
	const signature, bitDepth, paletted, framing = "\x89PNG\r\n\x1a\n", 8, 3, 80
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
