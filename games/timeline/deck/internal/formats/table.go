package formats

import (
	"slices"
	"strings"

	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/names"
	"spelbord/games/timeline/deck/internal/plain"
)

// Table is what every format is turned into before cards are picked out of it.
type Table struct {
	Rows []Row // without the empty ones

	Keys      []string // the names of the columns, where no row holds them
	Separator string   // what split the cells, in a text file
	Sheet     string   // its name, in a workbook with several
	Hidden    bool
	Entries   bool // whether its rows are the entries of a JSON file
	Wide      bool // whether it has cells beyond the columns that are read

	// Asides are headings and other text that is no part of any row.
	Asides []Aside

	// Place is where the years stood, if the table was cut from plain lines.
	// Rival is another place that fits as well, or empty.
	Place, Rival Place
}

// Aside is text that stands beside a file's cards. Its Number is 0 in JSON.
type Aside struct {
	Number int
	Text   string
}

// Row is what may become a card.
type Row struct {
	Number  int
	Cells   []string
	Group   string // the category that its place in the file gives it
	Heading string // the nearest heading above it that names an era

	Broken   bool // a line of JSON Lines that is not JSON, or a stray entry among objects
	TwoYears bool // a line with another year that fits as well
	Unsure   bool // a line whose year may be a number of its text, or whose minus a bullet

	HasDateCell bool
	SmallDate   int // the number in a date cell, if it could as well be a year

	spaced uint64 // a bit for each of the first cells that began with a space
}

func (r *Row) clean() {
	for i, cell := range r.Cells {
		if strings.HasPrefix(cell, " ") {
			r.spaced |= 1 << i
		}
		r.Cells[i] = plain.Clean(cell)
	}
}

// tidy takes the markup out of the cells.
func (r Row) tidy() {
	for i, cell := range r.Cells {
		r.Cells[i] = plain.Text(plain.Clean(cell))
	}
}

// Cell gives the cell in a column, counted from 0, or "" if the row has none there.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Filled gives the cells that hold something.
func (r Row) Filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

// Excerpt is the beginning of the row, to quote in a message.
func (r Row) Excerpt() string {
	cells := r.Filled()
	for i, cell := range cells {
		cells[i] = plain.Excerpt(cell)
	}
	return plain.Excerpt(strings.Join(cells, " "))
}

func isYear(cell string) bool { return dates.Parse(cell).LikeYear() }

func (r Row) hasYear() bool { return slices.ContainsFunc(r.Cells, isYear) }

// LikeCard reports whether the row has a year in one cell and more in another.
func (r Row) LikeCard() bool { return len(r.Filled()) > 1 && r.hasYear() }

// isBlank reports whether cells are empty, or only a line drawn between rows.
func isBlank(cells ...string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool {
		return strings.Trim(cell, " \t\n\u00a0-=_:+|`*─│┼├┤┌┐└┘┬┴") != ""
	})
}

// UsualWidth is the most common number of cells, and the least of equals.
func UsualWidth(rows []Row) int {
	var count [MaxColumns + 2]int
	for _, r := range rows {
		if len(r.Cells) > 1 {
			count[len(r.Cells)]++
		}
	}
	return slices.Index(count[:], slices.Max(count[:]))
}

const (
	headerRows = 30 // how far down a header is looked for

	// SureHeader is the [HeaderScore] of a row that names the year and one more column.
	SureHeader = 3
)

// HeaderScore tells how much a row looks like a header. Naming the year counts double.
func HeaderScore(r Row) int {
	cells := r.Filled()
	if len(cells) < 2 || r.hasYear() {
		return 0
	}
	var year, text, category int
	for _, cell := range cells {
		switch name := names.Of(cell); {
		case name.IsYear():
			year = 2
		case name.IsText():
			text = 1
		case name.IsCategory():
			category = 1
		}
	}
	return year + text + category
}

// FindHeader gives the index and score of the row most like a header.
func FindHeader(rows []Row) (index, score int) {
	for i, r := range rows[:min(len(rows), headerRows)] {
		if s := HeaderScore(r); s > score {
			index, score = i, s
		}
	}
	return index, score
}

// NamesEra reports whether a heading says anything of the era of what is below it.
func NamesEra(heading string) bool {
	marks := dates.MarksIn(heading)
	return marks.BC || marks.AD
}
