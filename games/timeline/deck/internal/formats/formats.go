// Package formats turns every kind of deck file into tables of text, within limits
// that keep any file cheap to read.
package formats

import (
	"bytes"
	"slices"

	"spelbord/games"
)

// The limits of a file. All but the first two bound the work spent on a file
// that holds mostly other things than cards.
const (
	MaxFileSize     = 5 * Megabyte
	MaxCards        = 20_000
	MaxUnpackedSize = 30 * Megabyte // of an xlsx
	MaxSheets       = 50
	MaxNesting      = 20 // of JSON
	MaxRows         = MaxCards + 1000
	MaxColumns      = 200
	MaxCells        = 2_000_000

	Megabyte = 1 << 20
)

// SampleRows is how many rows show what a file or a column holds.
const SampleRows = 300

// Options settle what a file leaves open.
type Options struct {
	Place              Place // of the year in plain lines, or empty to find it out
	SmallDatesAreYears bool  // in the date cells of a workbook
}

// Read gives the tables of a file, with clean cells. An error is a [*games.Refusal].
func Read(name string, data []byte, options Options) ([]Table, error) {
	if len(data) > MaxFileSize {
		return nil, games.Refuse("too_big", "Max", MaxFileSize/Megabyte)
	}
	tables, err := readTables(name, data, options)
	if err != nil {
		return nil, err
	}
	for i := range tables {
		t := &tables[i]
		for j := range t.Rows {
			t.Rows[j].clean()
		}
		t.Rows = slices.DeleteFunc(t.Rows, func(r Row) bool { return t.Separator != "" && isBlank(r.Cells...) })
	}
	return tables, nil
}

func readTables(name string, data []byte, options Options) ([]Table, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return readWorkbook(data, options)
	}
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	if isJSON(name, text) {
		return readJSON(text, options)
	}
	return readText(text, options)
}

// TooManyCards refuses a file with more rows or cards than a deck holds.
func TooManyCards() error { return games.Refuse("too_many_cards", "Max", MaxCards) }

func tooManyCells() error { return games.Refuse("too_many_cells") }
