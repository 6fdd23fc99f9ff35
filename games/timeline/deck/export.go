package deck

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"

	"spelbord/games"
)

// Format is a kind of spreadsheet. It is also the extension of its files.
type Format string

// The formats that a deck is exported in.
const (
	AsXLSX Format = "xlsx"
	AsCSV  Format = "csv"
)

// Export writes cards, worded under a language's tag, as a spreadsheet that
// [Read] gives back unchanged. No text in it is a formula.
func Export(cards []games.Card, tag string, format Format) ([]byte, error) {
	records := recordsOf(cards, tag, protector(format))
	// Without their era, the years 1, 2 and 3 would be refused as the rows' numbers.
	if !slices.ContainsFunc(cards, func(c games.Card) bool { return c.Year < 0 || c.Year > 2*len(cards) }) {
		for _, record := range records[1:] {
			record[0] = "AD " + record[0]
		}
	}
	return writeSheet(records, format)
}

// Template gives a spreadsheet to fill in, with its headers and three examples in a reader's language.
func Template(say Say, format Format) ([]byte, error) {
	var header []string
	for _, role := range ownHeader() {
		header = append(header, Role(role).Label(say))
	}
	family, easy := say("deck.template.family"), say("deck.template.easy")
	return writeSheet([][]string{
		header,
		{"1987", family, say("deck.template.cottage"), "", easy, "", ""},
		{"2004", family, say("deck.template.boat"), "2004-06-25", "", "", say("deck.template.boat_note")},
		{say("deck.template.bc"), say("deck.template.history"), say("deck.template.caesar"), "", say("deck.template.hard"), "", ""},
	}, format)
}

// protector gives what keeps a text a text. A workbook's cell says for itself
// that it is one, so it needs an apostrophe only where reading would change it.
func protector(format Format) func(string) string {
	return func(text string) string {
		if format == AsXLSX && wording(text, true) == text {
			return text
		}
		return guard(text)
	}
}

func writeSheet(records [][]string, format Format) ([]byte, error) {
	switch format {
	case AsCSV:
		// Without the mark, Excel takes the file for Windows-1252.
		return append([]byte("\ufeff"), writeCSV(records)...), nil
	case AsXLSX:
		data, err := writeWorkbook(records)
		if err != nil {
			return nil, fmt.Errorf("writing a workbook: %w", err)
		}
		return data, nil
	}
	return nil, fmt.Errorf("a deck cannot be written as %q", format)
}

// writeWorkbook formats every column but the year as text, so that what is typed into it later stays text too.
func writeWorkbook(records [][]string) ([]byte, error) {
	const textFormat = 49
	file := excelize.NewFile()
	defer file.Close()
	text, err := file.NewStyle(&excelize.Style{NumFmt: textFormat})
	if err != nil {
		return nil, err
	}
	bold, err := file.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	if err != nil {
		return nil, err
	}
	sheet, err := file.NewStreamWriter(file.GetSheetName(0))
	if err != nil {
		return nil, err
	}
	if err = sheet.SetColStyle(2, len(records[0]), text); err != nil {
		return nil, err
	}
	for i, width := range []float64{12, 18, 60, 14, 16, 12, 60} {
		if err = sheet.SetColWidth(i+1, i+1, width); err != nil {
			return nil, err
		}
	}
	for i, record := range records {
		style := text
		if i == 0 {
			style = bold
		}
		cells := make([]any, len(record))
		for j, cell := range record {
			if year, err := strconv.Atoi(cell); j == 0 && err == nil {
				cells[j] = year
			} else if cell != "" {
				cells[j] = excelize.Cell{StyleID: style, Value: cell}
			}
		}
		if err = sheet.SetRow("A"+strconv.Itoa(i+1), cells); err != nil {
			return nil, err
		}
	}
	if err = sheet.Flush(); err != nil {
		return nil, err
	}
	data, err := file.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}
