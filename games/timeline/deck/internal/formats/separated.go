package formats

import (
	"regexp"
	"slices"
	"strings"

	"spelbord/games/timeline/deck/internal/dates"
)

func readSeparated(text, separator string) (Table, error) {
	if strings.Count(text, separator) > MaxCells {
		return Table{}, tooManyCells()
	}
	t := splitRows(text, separator, MaxRows+1)
	if len(t.Rows) > MaxRows {
		return Table{}, TooManyCards()
	}
	return t, nil
}

// cutThousands matches two cells, joined by a line end, that are the halves of "12,000".
var cutThousands = regexp.MustCompile(`^(?:\D{1,6} ?)?\d{1,3}\n\d{3}\b`)

// cutsYear reports whether a comma has split a number or a date such as "July 20, 1969".
func cutsYear(cells []string, separator string) bool {
	for i := 1; i < len(cells) && separator == ","; i++ {
		left, right := cells[i-1], cells[i]
		if len(left) > 40 {
			continue
		}
		right = right[:min(len(right), 40)]
		if cutThousands.MatchString(left+"\n"+right) && (i == 1 || isYear(left)) ||
			strings.HasPrefix(right, " ") && !isYear(left) && dates.Prefix(left+","+right).Day != 0 && dates.Prefix(strings.TrimSpace(right)).Strong() {
			return true
		}
	}
	return false
}

// splitRows gives the first rows that are not blank. It stands in for
// encoding/csv, which either stops at a stray quotation mark or lets it swallow
// the rows below; cards such as `"Jaws" opens` are common in typed lists.
func splitRows(text, separator string, most int) Table {
	t := Table{Separator: separator}
	var cells []string
	for number := 1; text != "" && len(t.Rows) < most; number++ {
		cells = cells[:0]
		for more := true; more; {
			var cell string
			cell, text = cutCell(text, separator)
			more = text != "" && text[0] != '\n'
			text = text[min(1, len(text)):]
			if len(cells) < MaxColumns {
				cells = append(cells, cell)
			} else if !isBlank(cell) {
				t.Wide = true
			}
		}
		if !isBlank(cells...) {
			t.Rows = append(t.Rows, Row{Number: number, Cells: slices.Clone(cells)})
		}
	}
	return t
}

// cutCell takes off the first cell, leaving what ends it. A cell is quoted only
// if its closing mark is the last thing in it.
func cutCell(text, separator string) (cell, rest string) {
	ends := separator + "\n"
	if inside, ok := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); ok {
		for i := 0; i < len(inside); i++ {
			if inside[i] != '"' {
				continue
			}
			if strings.HasPrefix(inside[i:], `""`) {
				i++
				continue
			}
			if rest = strings.TrimLeft(inside[i+1:], " "); rest == "" || strings.IndexByte(ends, rest[0]) >= 0 {
				return strings.ReplaceAll(inside[:i], `""`, `"`), rest
			}
			break
		}
	}
	if end := strings.IndexAny(text, ends); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

// Rejoin mends a row with more cells than its table has columns. That is safe
// only if the table is just years and texts, and so the text held the separator.
func (t Table) Rejoin(r Row, width int, yearFirst bool) (mended Row, fits bool) {
	cells, separator := r.Cells, t.Separator
	for len(cells) > width && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) <= width || separator == "" {
		return r, true
	}
	if width != 2 || separator == "\t" || len(cells) > 64 {
		return r, false
	}
	last := len(cells) - 1
	cells = slices.Clone(cells)
	for i := range cells {
		if r.spaced&(1<<i) != 0 {
			cells[i] = " " + cells[i]
		}
	}
	if yearFirst {
		r.Cells = []string{cells[0], strings.Join(cells[1:], separator)}
		fits = !cutsYear(cells[:2], separator) && isProse(cells[2:], separator)
	} else {
		r.Cells = []string{strings.Join(cells[:last], separator), cells[last]}
		fits = isProse(cells[1:last], separator)
	}
	r.clean()
	return r, fits
}

// isProse reports whether each cell goes on a sentence, and is not another column.
func isProse(cells []string, separator string) bool {
	for _, cell := range cells {
		if !strings.HasPrefix(cell, " ") && separator != ":" {
			return false
		}
	}
	return true
}
