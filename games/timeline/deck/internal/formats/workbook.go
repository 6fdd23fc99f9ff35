package formats

import (
	"errors"
	"strings"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/plain"
	"spelbord/games/timeline/deck/internal/xlsx"
)

// readWorkbook gives a table for each sheet.
func readWorkbook(data []byte, options Options) ([]Table, error) {
	sheets, err := xlsx.Read(data, xlsx.Options{
		Bytes: MaxUnpackedSize, Cells: MaxCells, Rows: MaxRows, Sheets: MaxSheets, Columns: MaxColumns,
		SmallDatesAreYears: options.SmallDatesAreYears,
	})
	if err != nil {
		return nil, workbookRefusal(err)
	}
	var tables []Table
	for _, sheet := range sheets {
		t := Table{Sheet: plain.Excerpt(sheet.Name), Hidden: sheet.Hidden, Wide: sheet.Wide}
		for _, r := range sheet.Rows {
			if !isBlank(r.Cells...) {
				t.Rows = append(t.Rows, Row{Number: r.Number, Cells: r.Cells, HasDateCell: r.HasDate, SmallDate: r.SmallDate})
			}
		}
		if len(t.Rows) > 0 {
			tables = append(tables, t)
		}
	}
	if tables, err = splitOneColumnSheets(tables, options); err != nil {
		return nil, err
	}
	for _, t := range tables {
		if NamesEra(t.Sheet) {
			for i := range t.Rows {
				t.Rows[i].Heading = t.Sheet
			}
		}
	}
	if len(tables) == 1 {
		tables[0].Sheet, tables[0].Hidden = "", false
	}
	return tables, nil
}

func workbookRefusal(err error) error {
	switch {
	case errors.Is(err, xlsx.ErrNotWorkbook):
		return games.Refuse("unknown_format")
	case errors.Is(err, xlsx.ErrTooBig):
		return games.Refuse("unpacks_too_big", "Max", MaxUnpackedSize/Megabyte)
	case errors.Is(err, xlsx.ErrTooManySheets):
		return games.Refuse("too_many_sheets", "Max", MaxSheets)
	case errors.Is(err, xlsx.ErrTooManyRows):
		return TooManyCards()
	case errors.Is(err, xlsx.ErrTooManyCells):
		return tooManyCells()
	}
	return games.Refuse("bad_workbook")
}

// splitOneColumnSheets reads a workbook as text if it has only one column, as it
// does when a list was pasted in, or a CSV opened with the wrong separator.
func splitOneColumnSheets(tables []Table, options Options) ([]Table, error) {
	size := 0
	for _, t := range tables {
		for _, r := range t.Rows {
			cells := r.Filled()
			if len(cells) > 1 {
				return tables, nil
			}
			size += len(cells[0])
		}
		size += t.Rows[len(t.Rows)-1].Number
	}
	// The sheets together get no more room than a text file has.
	if size > MaxFileSize {
		return nil, games.Refuse("too_big", "Max", MaxFileSize/Megabyte)
	}
	var all []Table
	cells := 0
	for _, t := range tables {
		var text strings.Builder
		line := 1
		for _, r := range t.Rows {
			text.WriteString(strings.Repeat("\n", r.Number-line) + strings.ReplaceAll(r.Filled()[0], "\n", " "))
			line = r.Number
		}
		split, err := readText(text.String(), options)
		if err != nil {
			return nil, err
		}
		for i := range split {
			split[i].Sheet, split[i].Hidden = t.Sheet, t.Hidden
			for _, r := range split[i].Rows {
				cells += len(r.Cells)
			}
		}
		if cells > MaxCells {
			return nil, tooManyCells()
		}
		all = append(all, split...)
	}
	return all, nil
}
