package deck

import (
	"slices"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/formats"
)

// MaxFileSize is the size in bytes of the largest file that is read.
const MaxFileSize = formats.MaxFileSize

// The limits of a deck. Past one of the lengths, which are in characters, a row
// is left out or its note shortened. Past the others the file is refused.
const (
	minCards          = 2 // one to start a timeline, and one to place
	maxCards          = formats.MaxCards
	maxCategories     = 100
	maxTextLength     = 200
	maxCategoryLength = 100
	maxNoteLength     = 300
	maxRegionLength   = 40

	// A workbook can hold far more text than its size, and storing a deck takes
	// several times its text in memory.
	maxDeckText = 8 * formats.Megabyte
)

// Deck is what was read from a file.
type Deck struct {
	// Cards has each category as one run, in the file's order. A card's ID is its
	// index, and its wording is under the empty tag. Cards without a category
	// have the empty one.
	Cards []games.Card

	// Problems are in the file's order.
	Problems []Problem

	// Remarks name what the file holds beside its cards, such as a title or a
	// column that is not used. They need no mending, but whoever gave the file
	// should see them. Each has words under "deck.refuse.<Code>".
	Remarks []*games.Refusal

	// Columns say which column was taken for what. A list of plain lines has none.
	Columns []Column

	// Questions are what can be chosen about how the file is read, the open ones first.
	Questions []Question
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

// Options are what a file cannot say for itself.
type Options struct {
	Answers  Answers
	ThisYear int // what "years ago" counts from
}

// Read is [ReadWith] without any answers.
func Read(name string, data []byte) (Deck, error) { return ReadWith(name, data, Options{}) }

// ReadWith reads a deck saved as CSV, TSV, plain lines, Markdown, an Anki export,
// JSON, JSON Lines or xlsx. The content decides the format; the file's name only
// settles whether broken JSON was meant as JSON.
//
// An error is a [*games.Refusal] with words under "deck.refuse.<Code>", and means
// that the deck cannot be played as it was read. The Deck then has no Cards, but
// may have Problems that say why, and open Questions whose answers would help.
func ReadWith(name string, data []byte, options Options) (Deck, error) {
	if err := options.check(); err != nil {
		return Deck{}, err
	}
	tables, err := formats.Read(name, data, options.forFormats())
	if err != nil {
		return Deck{}, err
	}
	g := newGatherer(options)
	err = g.gather(tables)
	if err == nil {
		err = g.judge()
	}
	read := Deck{Problems: g.problems, Remarks: g.remarks}
	for _, l := range g.layouts {
		read.Columns = append(read.Columns, l.describe()...)
	}
	if g.asked != nil {
		read.Questions = g.asked.questions()
	}
	if err != nil {
		return read, err
	}
	read.Cards = slices.Concat(g.piles...)
	for i := range read.Cards {
		read.Cards[i].ID = i
	}
	return read, nil
}
