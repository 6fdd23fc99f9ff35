package deck

import (
	"bytes"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"spelbord/games"
)

func unpacksTooBig() error { return games.Refuse("unpacks_too_big", "Max", maxUnpackedSize/megabyte) }
func badWorkbook() error   { return games.Refuse("bad_workbook") }

// workbook is an open xlsx, and how much of it has been read.
type workbook struct {
	file               *excelize.File
	from1904           bool
	rows, cells, bytes int
}

// readWorkbook gives a table for each sheet.
func readWorkbook(data []byte) (tables []table, err error) {
	if err := inspectArchive(data); err != nil {
		return nil, err
	}
	// excelize trusts the indexes in a file, and panics on some that are damaged.
	defer func() {
		if recover() != nil {
			tables, err = nil, badWorkbook()
		}
	}()
	// With both limits alike, nothing is unpacked to disk.
	file, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{UnzipSizeLimit: maxUnpackedSize, UnzipXMLSizeLimit: maxUnpackedSize})
	if err != nil {
		return nil, badWorkbook()
	}
	defer file.Close()
	properties, err := file.GetWorkbookProps()
	if err != nil || markDates(file) != nil {
		return nil, badWorkbook()
	}
	w := workbook{file: file, from1904: properties.Date1904 != nil && *properties.Date1904}
	names := file.GetSheetList()
	if len(names) > maxSheets {
		return nil, games.Refuse("too_many_sheets", "Max", maxSheets)
	}
	for _, name := range names {
		t, err := w.readSheet(name)
		if err != nil {
			return nil, err
		}
		if len(t.rows) > 0 {
			tables = append(tables, t)
		}
	}
	if len(tables) == 1 {
		tables[0].sheet, tables[0].hidden = "", false
	}
	return splitOneColumnSheets(tables)
}

func (w *workbook) readSheet(name string) (table, error) {
	rows, err := w.file.Rows(name)
	if err != nil {
		return table{}, badWorkbook()
	}
	visible, _ := w.file.GetSheetVisible(name) // fails only on names that Rows refuses
	t := table{sheet: excerpt(name), hidden: !visible}
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns()
		if err != nil {
			return table{}, badWorkbook()
		}
		w.cells += 1 + len(cells)
		for i, cell := range cells {
			w.bytes += len(cell)
			cells[i] = w.spellDate(cell)
		}
		if cells = cells[:min(len(cells), maxColumns)]; !isBlank(cells...) {
			t.rows = append(t.rows, row{number: number, cells: cells})
			w.rows++
		}
		switch {
		case w.rows > maxRows:
			return table{}, tooManyCards()
		case w.cells > maxCells:
			return table{}, tooManyCells()
		case w.bytes > maxUnpackedSize:
			return table{}, unpacksTooBig()
		}
	}
	if rows.Close() != nil {
		return table{}, badWorkbook()
	}
	return t, nil
}

// splitOneColumnSheets reads a workbook as text if it has only one column, as it
// does when a list was pasted in, or a CSV opened with the wrong separator.
func splitOneColumnSheets(tables []table) ([]table, error) {
	for _, t := range tables {
		if slices.ContainsFunc(t.rows, func(r row) bool { return len(r.filled()) > 1 }) {
			return tables, nil
		}
	}
	for i, t := range tables {
		var text strings.Builder
		line := 1
		for _, r := range t.rows {
			text.WriteString(strings.Repeat("\n", r.number-line) + strings.Join(r.filled(), ""))
			line = r.number
		}
		split, err := readText(text.String())
		if err != nil {
			return nil, err
		}
		split.sheet, split.hidden = t.sheet, t.hidden
		tables[i] = split
	}
	return tables, nil
}

// dateMark begins a cell that holds a date as a count of days.
const dateMark = "\ue000"

var (
	formatLiteral = regexp.MustCompile(`"[^"]*"|\[[^]]*]|\\.`)
	formatEra     = regexp.MustCompile(`(?i)b\W*c|f\W*k\W*r|f\W*v\W*t`)
)

// markDates replaces the workbook's number formats. As the sheet shows them,
// dates may have lost their century and numbers their sign or last digits. Only a
// format that adds an era says something that the number does not.
func markDates(file *excelize.File) error {
	marked := `"` + dateMark + `"0.00000;"` + dateMark + `-"0.00000`
	style, err := file.NewStyle(&excelize.Style{CustomNumFmt: &marked})
	if err != nil {
		return err
	}
	custom := map[int]string{}
	for _, format := range file.Styles.NumFmts.NumFmt {
		custom[format.NumFmtID] = format.FormatCode
	}
	styles := file.Styles.CellXfs.Xf
	date := styles[style].NumFmtID
	for i := range styles {
		if styles[i].NumFmtID == nil || i == style {
			continue
		}
		const longest = 255
		code, isCustom := custom[*styles[i].NumFmtID]
		switch {
		case len(code) > longest:
			styles[i].NumFmtID = nil
		case !isCustom && isDateFormat(*styles[i].NumFmtID), strings.ContainsAny(formatLiteral.ReplaceAllString(code, ""), "ydYD"):
			styles[i].NumFmtID = date
		case !formatEra.MatchString(code):
			styles[i].NumFmtID = nil
		}
	}
	return nil
}

// isDateFormat knows the formats that xlsx has by number.
func isDateFormat(id int) bool {
	return id >= 14 && id <= 17 || id == 22 || id >= 27 && id <= 36 || id >= 50 && id <= 58
}

// spellDate writes a marked cell as year-month-day. Some spreadsheets count
// backwards for dates before 1900, which excelize does not convert.
func (w *workbook) spellDate(cell string) string {
	count, marked := strings.CutPrefix(cell, dateMark)
	days, err := strconv.ParseFloat(count, 64)
	const yearOne, yearTenThousand = -693_593, 2_958_466
	if !marked || err != nil {
		return count
	}
	if days < yearOne || days >= yearTenThousand {
		return "#NUM!"
	}
	start := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if w.from1904 {
		start = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	} else if days >= 1 && days < 60 {
		days++ // Excel counts a 29 February 1900
	}
	return start.AddDate(0, 0, int(math.Floor(days))).Format(time.DateOnly)
}
