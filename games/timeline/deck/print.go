package deck

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"

	"spelbord/games"
)

// A spreadsheet runs a cell that begins with one of these signs. Where the list
// separator is the semicolon, as in Sweden and Norway, a cell also begins after
// each of those, whatever the quoting. Apostrophes that are already there get one
// more, so that reading can take exactly one away.
const formulaStart = `(['" ]*[=+\-@＝＋－＠])`

var (
	formula        = regexp.MustCompile(`(^|;)` + formulaStart)
	guardedFormula = regexp.MustCompile(`(^|;)'` + formulaStart)
)

func guard(cell string) string   { return formula.ReplaceAllString(cell, "$1'$2") }
func unguard(cell string) string { return guardedFormula.ReplaceAllString(cell, "$1$2") }

// CSV prints cards, worded under a language's tag, below the header
// "year,category,text". Text that a spreadsheet would run as a formula gets an
// apostrophe in front, which [Read] takes off again.
func CSV(cards []games.Card, tag string) []byte {
	records := [][]string{{"year", "category", "text"}}
	for _, card := range cards {
		records = append(records, []string{strconv.Itoa(card.Year), guard(card.Category), guard(card.In(tag))})
	}
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(records) // writing to memory cannot fail
	return out.Bytes()
}
