package deck

import (
	"fmt"
	"slices"
	"strings"

	"spelbord/games"
)

// table is what every format is turned into before cards are picked out of it.
type table struct {
	rows []row // without the empty ones

	keys      []string // the names of the columns, where no row holds them
	separator string   // what split the cells, in a text file
	sheet     string   // its name, in a workbook with several
	hidden    bool
	entries   bool // whether its rows are the entries of a JSON file
}

type row struct {
	number int
	cells  []string
	group  string // the category that its place in the file gives it
	broken bool   // a line of JSON Lines that is not JSON, or a stray entry among objects
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return clean(r.cells[column])
}

// filled gives the cells that hold something.
func (r row) filled() []string {
	var cells []string
	for i := range r.cells {
		if cell := r.cell(i); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (r row) hasYear() bool { return slices.ContainsFunc(r.filled(), isYearLike) }

// likeCard reports whether the row has a year in one cell and more in another.
func (r row) likeCard() bool { return len(r.filled()) > 1 && r.hasYear() }

// isBlank reports whether cells are empty, or only a line drawn between rows.
func isBlank(cells ...string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool {
		return strings.Trim(cell, " \t\u00a0-=_:+|`") != ""
	})
}

// leftOut and doubt make the problems of a row.
func (t table) leftOut(r row, code string, args ...any) Problem {
	problem := t.doubt(r, code, args...)
	problem.LeftOut = true
	return problem
}

func (t table) doubt(r row, code string, args ...any) Problem {
	unit := games.Term("deck.row")
	if t.entries {
		unit = "deck.entry"
	}
	args = append([]any{"Unit", unit, "Row", t.place(r)}, args...)
	return Problem{Row: r.number, Refusal: games.Refuse(code, args...)}
}

func (t table) place(r row) string {
	if t.sheet == "" {
		return fmt.Sprint(r.number)
	}
	return fmt.Sprintf("%d (%s)", r.number, t.sheet)
}
