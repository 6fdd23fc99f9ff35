package xlsx

import (
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
)

// The size of a worksheet.
const (
	lastRow    = 1 << 20
	lastColumn = 1 << 14
)

// sheetReader is the place that has been reached in a sheet.
type sheetReader struct {
	*reader
	sheet *Sheet

	row    Row
	column int // of the cell, from 1
	kind   string
	format format
	value  richText
}

func (r *reader) readSheet(part string, sheet *Sheet) error {
	s := &sheetReader{reader: r, sheet: sheet}
	return r.walk(part, visitor{start: s.start, end: s.end, text: s.value.add})
}

func (s *sheetReader) start(e xml.StartElement) error {
	s.value.open(e.Name.Local)
	switch e.Name.Local {
	case "row":
		number, _ := strconv.Atoi(attribute(e, "r")) // a row without one follows the last
		s.row, s.column = Row{Number: max(number, s.row.Number+1), Cells: s.row.Cells[:0]}, 0
		if s.row.Number > lastRow {
			return ErrDamaged
		}
	case "c":
		if column, _ := place(attribute(e, "r")); column > 0 {
			s.column = column
		} else {
			s.column++
		}
		s.kind, s.format = attribute(e, "t"), format{}
		if style, err := strconv.Atoi(attribute(e, "s")); err == nil && style >= 0 && style < len(s.styles) {
			s.format = s.styles[style]
		}
	case "mergeCell":
		return s.fillDown(attribute(e, "ref"))
	}
	return nil
}

func (s *sheetReader) end(name string) error {
	s.value.close(name)
	switch {
	case name == "c":
		text, err := s.cellText()
		if err != nil || strings.TrimSpace(text) == "" {
			return err
		}
		return s.put(&s.row, s.column, text)
	case name == "row" && len(s.row.Cells) > 0:
		if s.rows++; s.rows > s.Rows {
			return ErrTooManyRows
		}
		row := s.row
		row.Cells = slices.Clone(row.Cells)
		s.sheet.Rows = append(s.sheet.Rows, row)
		s.row.Cells = s.row.Cells[:0]
	}
	return nil
}

func (s *sheetReader) cellText() (string, error) {
	value := s.value.take()
	switch {
	case value == "":
	case s.kind == "s":
		index, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || index < 0 || index >= len(s.shared) {
			return "", ErrDamaged
		}
		return s.shared[index], nil
	case s.kind == "b":
		return strings.ToUpper(strconv.FormatBool(value == "1")), nil
	case s.kind == "" || s.kind == "n":
		return s.spell(value, s.format, &s.row), nil
	}
	return value, nil
}

// put counts a text for each cell that shows it, though the file stores it once.
func (s *sheetReader) put(row *Row, column int, text string) error {
	gap := max(0, column-len(row.Cells))
	s.cells += max(1, gap)
	s.text += len(text)
	switch {
	case s.cells > s.Cells:
		return ErrTooManyCells
	case s.text > s.Bytes:
		return ErrTooBig
	case column > s.Columns:
		s.sheet.Wide = true
	case column > 0:
		row.Cells = append(row.Cells, make([]string, gap)...)
		row.Cells[column-1] = text
	}
	return nil
}

// fillDown gives the text of a merged cell to each row that it stands beside.
func (s *sheetReader) fillDown(area string) error {
	from, to, _ := strings.Cut(area, ":")
	column, top := place(from)
	_, bottom := place(to)
	rows := s.sheet.Rows
	i, found := slices.BinarySearchFunc(rows, top, func(r Row, number int) int { return r.Number - number })
	if !found || column < 1 || column > len(rows[i].Cells) {
		return nil
	}
	for j := i + 1; j < len(rows) && rows[j].Number <= bottom; j++ {
		if err := s.put(&rows[j], column, rows[i].Cells[column-1]); err != nil {
			return err
		}
	}
	return nil
}

// place reads a reference such as B7. What it cannot read is 0.
func place(reference string) (column, row int) {
	i := 0
	for ; i < len(reference) && column <= lastColumn; i++ {
		letter := reference[i] &^ 0x20
		if letter < 'A' || letter > 'Z' {
			break
		}
		column = 26*column + int(letter-'A') + 1
	}
	row, _ = strconv.Atoi(reference[i:])
	return column, row
}
