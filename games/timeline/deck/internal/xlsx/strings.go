package xlsx

import (
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"
)

// richText gathers the runs of a string, without the readings that Japanese text has beside it.
type richText struct {
	text             []byte
	inRun, inReading bool
}

func (t *richText) open(name string) {
	t.inRun = name == "t" || name == "v"
	t.inReading = t.inReading || name == "rPh"
}

func (t *richText) close(name string) {
	t.inRun = false
	t.inReading = t.inReading && name != "rPh"
}

// add stops where a text is already far longer than a cell can be.
func (t *richText) add(text []byte) {
	if t.inRun && !t.inReading && len(t.text) < longestToken {
		t.text = append(t.text, text...)
	}
}

var escape = regexp.MustCompile(`_x[[:xdigit:]]{4}_`)

// take gives the text, and begins a new one.
func (t *richText) take() string {
	text := string(t.text)
	t.text = t.text[:0]
	if !strings.Contains(text, "_x") {
		return text
	}
	return escape.ReplaceAllStringFunc(text, func(code string) string {
		r, _ := strconv.ParseUint(code[2:6], 16, 16) // the pattern has checked it
		return string(rune(r))
	})
}

func (r *reader) readShared(part string) error {
	var text richText
	return r.walk(part, visitor{
		start: func(e xml.StartElement) error { text.open(e.Name.Local); return nil },
		text:  text.add,
		end: func(name string) error {
			text.close(name)
			if name != "si" {
				return nil
			}
			// A string with any text takes two elements.
			if len(r.shared) >= r.Cells/2 {
				return ErrTooManyCells
			}
			r.shared = append(r.shared, text.take())
			return nil
		},
	})
}
