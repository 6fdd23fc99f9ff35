package canvas

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/zlib"
)

type encoder struct {
	rows       []byte
	compressed bytes.Buffer
	zlib       *zlib.Writer
}

var encoderPool = sync.Pool{New: func() any {
	e := new(encoder)
	e.zlib, _ = zlib.NewWriterLevel(&e.compressed, 2) // Only a bad level fails.
	return e
}}

// PNG ends the canvas and returns it encoded.
func (c *Canvas) PNG() []byte {
	defer c.release()
	e := encoderPool.Get().(*encoder)
	defer encoderPool.Put(e)
	e.rows = e.rows[:0]
	for y := range c.height {
		e.rows = append(append(e.rows, 0), c.row(y)...)
	}
	e.compressed.Reset()
	e.zlib.Reset(&e.compressed)
	_, _ = e.zlib.Write(e.rows) // A bytes.Buffer takes every write.
	_ = e.zlib.Close()
	return c.file(e.compressed.Bytes())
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
