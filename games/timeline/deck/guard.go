package deck

import (
	"regexp"
	"strings"

	"spelbord/games/timeline/deck/internal/plain"
)

// A spreadsheet runs a cell that begins with one of these signs. Where the list
// separator is the semicolon, as in Sweden and Norway, a cell also begins after
// each of those, whatever the quoting. Apostrophes that are already there get one
// more, so that reading can take exactly one away.
const formulaStart = `(['" ]*[=+\-@＝＋－＠])`

var (
	formula        = regexp.MustCompile(`(^|;)` + formulaStart)
	guardedFormula = regexp.MustCompile(`(^|;)'` + formulaStart)
	noValue        = regexp.MustCompile(`^(?:#(?:N/A|[A-ZÄÖØÅ/0]+[!?])|N/A|n/a|null|NULL|NaN)$`)
)

// guard writes a text so that a spreadsheet does not run it, and reading does not change it.
func guard(text string) string {
	if isFragile(text) {
		text = "'" + text
	}
	return formula.ReplaceAllString(text, "$1'$2")
}

// isFragile reports whether reading would take some of a text for markup.
func isFragile(text string) bool {
	text = strings.TrimLeft(text, "'")
	return tidy(text) != text
}

// tidy gives what a cell says, which for a spreadsheet's error value is nothing.
func tidy(cell string) string {
	if len(cell) < 20 && noValue.MatchString(cell) {
		return ""
	}
	return plain.Text(cell)
}

// wording undoes [guard]. Only in a table of our own does an apostrophe keep markup,
// since elsewhere it is as likely to begin a quotation.
func wording(cell string, own bool) string {
	if cell == "" || len(cell) > plain.Longest {
		return cell
	}
	if strings.Contains(cell, "'") {
		cell = strings.TrimSpace(guardedFormula.ReplaceAllString(cell, "$1$2"))
	}
	if literal, quoted := strings.CutPrefix(cell, "'"); own && quoted && isFragile(literal) {
		return literal
	}
	return tidy(cell)
}
