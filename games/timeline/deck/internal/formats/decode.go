package formats

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"spelbord/games"
)

// decode gives a text file as UTF-8 with \n for every line end.
func decode(data []byte) (string, error) {
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return "", games.Refuse("old_workbook")
	}
	if wide := wideEncoding(data); wide != nil {
		var err error
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return "", games.Refuse("unknown_format")
		}
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if isOtherFormat(data) {
		return "", games.Refuse("unknown_format")
	}
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))

	// Line by line, because lists get pasted together from files of both kinds.
	var text strings.Builder
	text.Grow(len(data))
	for line := range bytes.Lines(data) {
		if utf8.Valid(line) {
			text.Write(line)
			continue
		}
		for _, b := range line {
			text.WriteRune(charmap.Windows1252.DecodeByte(b))
		}
	}
	return text.String(), nil
}

// wideEncoding knows UTF-16 and UTF-32 by their marks, and UTF-16 without one by
// the zero in every other byte of its digits and Latin letters.
func wideEncoding(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	if starts("\xff\xfe\x00\x00") || starts("\x00\x00\xfe\xff") {
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	}
	head := data[:min(len(data), 1024)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case starts("\xff\xfe") || starts("\xfe\xff") || zeros[1] > len(head)/8+4*zeros[0]:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case zeros[0] > len(head)/8+4*zeros[1]:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	}
	return nil
}

var otherDocument = regexp.MustCompile(`(?i)^\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html|<table)`)

func isOtherFormat(data []byte) bool {
	head := data[:min(len(data), 1024)]
	controls := 0
	for _, b := range head {
		if b < '\t' || b > '\r' && b < ' ' {
			controls++
		}
	}
	return controls > 2+len(head)/20 || otherDocument.Match(head)
}
