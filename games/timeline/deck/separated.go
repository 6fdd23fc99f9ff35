package deck

import (
	"regexp"
	"strings"
)

// readText reads a text file as cells between separators, or as plain lines,
// whichever makes more of its first rows into cards.
func readText(text string) (table, error) {
	separator := findSeparator(text)
	if separator == "" {
		var lines []row
		number := 0
		for line := range strings.Lines(text) {
			if number++; !isBlank(strings.TrimSpace(line)) {
				lines = append(lines, row{number: number, cells: []string{line}})
			}
			if len(lines) > maxRows {
				return table{}, tooManyCards()
			}
		}
		return splitLines(table{rows: lines})
	}
	if strings.Count(text, separator) > maxCells {
		return table{}, tooManyCells()
	}
	rows := splitRows(text, separator, maxRows+1)
	if len(rows) > maxRows {
		return table{}, tooManyCards()
	}
	return table{rows: rows, separator: separator}, nil
}

// cutYear matches two cells, joined by a line end, that are the halves of "12,000"
// or "July 20, 1969".
var cutYear = regexp.MustCompile(`(?mi)^-?\d{1,3}\n\d{3}\b|\b` + month + ` ` + day + `\n \d{4}\b`)

func cutsYear(cells []string, separator string) bool {
	return separator == "," && cutYear.MatchString(strings.Join(cells, "\n"))
}

// findSeparator gives "" for plain lines.
func findSeparator(text string) string {
	const sampleSize = 256 << 10
	text = strings.TrimLeft(text, "\n")
	text = text[:min(len(text), sampleSize)]
	best, most := "", 0
	for _, separator := range []string{"\t", ";", "|", ",", ":"} {
		rows := splitRows(text, separator, sampleRows)
		if _, score := findHeader(rows); score >= sureHeader {
			return separator
		}
		cards := 0
		for _, r := range rows {
			if r.likeCard() && !cutsYear(r.cells, separator) {
				cards++
			}
		}
		if cards > most {
			best, most = separator, cards
		}
	}
	// Most rows with a separator also pass as plain lines, so those must do clearly better.
	first, last := countEnds(splitRows(text, "\n", sampleRows))
	if 4*most < 3*max(first.lines, last.lines) {
		return ""
	}
	return best
}

// splitRows gives the first rows that are not blank. It stands in for
// encoding/csv, which either stops at a stray quotation mark or lets it swallow
// the rows below; cards such as `"Jaws" opens` are common in typed lists.
func splitRows(text, separator string, most int) []row {
	var rows []row
	for number := 1; text != "" && len(rows) < most; number++ {
		var cells []string
		for more := true; more; {
			var cell string
			cell, text = cutCell(text, separator)
			more = text != "" && text[0] != '\n'
			text = text[min(1, len(text)):]
			if len(cells) < maxColumns {
				cells = append(cells, cell)
			}
		}
		if !isBlank(cells...) {
			rows = append(rows, row{number: number, cells: cells})
		}
	}
	return rows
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

// rejoin mends a row with more cells than the table has columns. That is safe
// only if the table is just years and texts, and so the text held the separator.
func (l layout) rejoin(r row, separator string) (row, bool) {
	cells := r.cells
	for len(cells) > l.width && clean(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) <= l.width || separator == "" {
		return r, true
	}
	last := len(cells) - 1
	if l.width != 2 || separator == "\t" {
		return r, false
	}
	if l.year == 0 {
		r.cells = []string{cells[0], strings.Join(cells[1:], separator)}
		return r, !cutsYear(cells[:2], separator) && isProse(cells[2:], separator)
	}
	r.cells = []string{strings.Join(cells[:last], separator), cells[last]}
	return r, isProse(cells[1:last], separator)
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
