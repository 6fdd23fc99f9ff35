package xlsx

import (
	"bufio"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
)

// encoding/xml holds a whole tag in memory, with all its attributes, and the
// names of all open elements. No real workbook comes near these limits.
const (
	longestToken   = 256 << 10 // a cell holds 32,767 characters
	mostAttributes = 100
	deepest        = 64
)

// visitor gets the tokens of a part. Its end and text may be nil.
type visitor struct {
	start func(xml.StartElement) error
	end   func(name string) error
	text  func([]byte)
}

// rationed gives a decoder no more than a number of bytes.
type rationed struct {
	*bufio.Reader
	left int
}

func (r *rationed) ReadByte() (byte, error) {
	if r.left--; r.left < 0 {
		return 0, ErrTooManyCells
	}
	return r.Reader.ReadByte()
}

// walk streams a part to a visitor. A part that is missing or cut short is damage.
func (r *reader) walk(name string, v visitor) error {
	part := r.parts[name]
	if part == nil {
		return ErrDamaged
	}
	// Several sheets can name one part, so it counts each time that it is read.
	if r.unpacked += int(part.UncompressedSize64); r.unpacked > r.Bytes {
		return ErrTooBig
	}
	content, err := part.Open()
	if err != nil {
		return ErrDamaged
	}
	defer content.Close()
	source := &rationed{Reader: bufio.NewReader(content)}
	decoder := xml.NewDecoder(source)
	for depth := 0; ; {
		source.left = longestToken
		token, err := decoder.Token()
		switch {
		case source.left < 0:
			return ErrTooManyCells
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return ErrDamaged
		}
		switch token := token.(type) {
		case xml.StartElement:
			depth++
			r.elements++
			if r.elements > r.Cells || depth > deepest || len(token.Attr) > mostAttributes {
				return ErrTooManyCells
			}
			err = v.start(token)
		case xml.EndElement:
			depth--
			if v.end != nil {
				err = v.end(token.Name.Local)
			}
		case xml.CharData:
			if v.text != nil {
				v.text(token)
			}
		}
		if err != nil {
			return err
		}
	}
}

func attribute(e xml.StartElement, name string) (value string) {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			value = cmp.Or(value, a.Value)
		}
	}
	return value
}
