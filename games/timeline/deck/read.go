package deck

import (
	"bytes"

	"spelbord/games"
)

// The limits of a deck. Past maxTextLength or maxCategoryLength a row is left
// out, and past the others the file is refused.
const (
	MaxFileSize       = 5 * megabyte
	maxUnpackedSize   = 30 * megabyte // of an xlsx
	maxSheets         = 50
	maxNesting        = 20 // of JSON
	minCards          = 2  // one to start a timeline, and one to place
	maxCards          = 20_000
	maxTextLength     = 200 // in characters
	maxCategoryLength = 100
)

const (
	megabyte = 1 << 20

	// These bound the work spent on a file that holds mostly other things than cards.
	maxRows    = maxCards + 1000
	maxColumns = 200
	maxCells   = 2_000_000
)

// Deck is what was read from a file.
type Deck struct {
	// Cards has each category as one run, in the file's order. A card's ID is its
	// index, and its wording is under the empty tag. Cards without a category
	// have the empty one.
	Cards []games.Card

	// Problems are in the file's order.
	Problems []Problem
}

// Problem is a row that was left out, or a doubt about how something was read.
type Problem struct {
	// Row counts from 1 as a spreadsheet does, or counts the entries of a JSON
	// file. It is 0 if the problem is about more than a row.
	Row     int
	LeftOut bool

	// Refusal has words under "deck.refuse.<Code>", which name the row and sheet.
	Refusal *games.Refusal
}

// Read reads a deck saved as CSV, TSV, plain lines, JSON, JSON Lines or xlsx.
// The content decides the format; the file's name only settles whether broken
// JSON was meant as JSON.
//
// An error is a [*games.Refusal] with words under "deck.refuse.<Code>", and means
// that the deck cannot be played. If that is because too many rows were left out,
// the Deck still has the Problems that say why.
func Read(name string, data []byte) (Deck, error) {
	if len(data) > MaxFileSize {
		return Deck{}, games.Refuse("too_big", "Max", MaxFileSize/megabyte)
	}
	tables, err := readTables(name, data)
	if err != nil {
		return Deck{}, err
	}
	return gather(tables)
}

func readTables(name string, data []byte) ([]table, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return readWorkbook(data)
	}
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	if isJSON(name, text) {
		return readJSON(text)
	}
	t, err := readText(text)
	return []table{t}, err
}

func tooManyCards() error { return games.Refuse("too_many_cards", "Max", maxCards) }
func tooManyCells() error { return games.Refuse("too_many_cells") }
