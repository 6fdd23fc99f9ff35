package deck

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/formats"
)

type sheet struct {
	name   string
	hidden bool
	rows   [][]any
}

// formatted is a cell with a number format: a code, or one that xlsx has by number.
type formatted struct {
	value any
	code  string
	id    int
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func xlsx(t testing.TB, from1904 bool, sheets ...sheet) []byte {
	t.Helper()
	file := excelize.NewFile()
	must(t, file.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}))
	must(t, file.SetSheetName("Sheet1", sheets[0].name))
	for _, s := range sheets {
		_, err := file.NewSheet(s.name)
		must(t, err)
		must(t, file.SetSheetVisible(s.name, !s.hidden))
		for y, cells := range s.rows {
			for x, value := range cells {
				at := fmt.Sprintf("%c%d", 'A'+x, y+1)
				if cell, ok := value.(formatted); ok {
					style := &excelize.Style{NumFmt: cell.id}
					if cell.code != "" {
						style.CustomNumFmt = &cell.code
					}
					id, err := file.NewStyle(style)
					must(t, err)
					must(t, file.SetCellStyle(s.name, at, at, id))
					value = cell.value
				}
				must(t, file.SetCellValue(s.name, at, value))
			}
		}
	}
	data, err := file.WriteToBuffer()
	must(t, err)
	return data.Bytes()
}

// repack gives a workbook with one part changed.
func repack(t testing.TB, data []byte, name string, change func(string) string) []byte {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, part := range archive.File {
		if part.Name != name {
			must(t, writer.Copy(part))
			continue
		}
		reader, err := part.Open()
		must(t, err)
		content, err := io.ReadAll(reader)
		must(t, err)
		changed, err := writer.Create(name)
		must(t, err)
		_, err = io.WriteString(changed, change(string(content)))
		must(t, err)
	}
	must(t, writer.Close())
	return out.Bytes()
}

var (
	header = []any{"År", "Händelse"}
	moon   = []any{1969, "Moon landing"}
	caesar = []any{-44, "Caesar dies"}
)

const firstSheet = "xl/worksheets/sheet1.xml"

func TestWorkbooks(t *testing.T) {
	one := func(name string, rows ...[]any) sheet { return sheet{name: name, rows: rows} }
	for _, c := range []struct {
		want   string
		sheets []sheet
	}{
		{two + " / 5:span", []sheet{one("Quiz", []any{"Julquiz"}, nil, header, moon, []any{"1950s", "Rock"}, caesar)}},
		{two, []sheet{one("Quiz", moon, caesar), one("Empty")}},
		{two, []sheet{one("Blad1", header, moon), one("Blad2", header, caesar)}},
		{sorted, []sheet{one("Upptäckter", header, moon), one("Historia", header, caesar)}},
		{two + " / 0:sheet_skipped", []sheet{one("Notes", []any{"Made in", 2024}), one("Quiz", header, moon, caesar)}},
		{two + " / 0:sheet_hidden", []sheet{one("Quiz", header, moon, caesar), {"Old", true, [][]any{header, moon}}}},
		{two, []sheet{one("Pasted", []any{"1969 Moon landing"}, []any{"44 BC Caesar dies"})}},
		{two + " / 4:no_text", []sheet{one("CSV", []any{"year,text"}, []any{"1969,Moon landing"}, nil, []any{"1,"}, []any{"-44,Caesar dies"})}},
		{"!two_year_columns", []sheet{one("A", header, moon), one("B", []any{"name", "year", "år"}, []any{"x", 1, 2})}},
		{"!empty", []sheet{one("Empty")}},
	} {
		if got := summary(t, "deck.xlsx", xlsx(t, false, c.sheets...)); got != c.want {
			t.Errorf("%v:\n got %s\nwant %s", c.sheets, got, c.want)
		}
	}
}

func TestNumberFormatsDoNotChangeAYear(t *testing.T) {
	for _, c := range []struct {
		cell     any
		from1904 bool
		want     int
	}{
		{time.Date(1969, 7, 20, 0, 0, 0, 0, time.UTC), false, 1969},
		{time.Date(1969, 12, 31, 23, 0, 0, 0, time.UTC), true, 1969},
		{formatted{value: 25404, id: 14}, false, 1969},
		{formatted{value: 25404, id: 14}, true, 1973},
		{formatted{value: 25404, code: `[$-41D]d\ mmm;@`}, false, 1969},
		{formatted{value: 1, code: "yy"}, false, 1900},
		{formatted{value: -31273, code: "yyyy-mm-dd"}, false, 1814},
		{formatted{value: -44, code: "0;[Red](0)"}, false, -44},
		{formatted{value: 44, code: `0" f.Kr."`}, false, -44},
		{formatted{value: 1969, code: `0" AD"`}, false, 1969},
		{formatted{value: 1969, id: 11}, false, 1969},
		{dates.MinYear, false, dates.MinYear},
	} {
		data := xlsx(t, c.from1904, sheet{name: "Quiz", rows: [][]any{header, {c.cell, "It happens"}, {1066, "Hastings"}}})
		if got, want := summary(t, "", data), fmt.Sprintf("%d||It happens / 1066||Hastings", c.want); got != want {
			t.Errorf("%v gives %s, not %s", c.cell, got, want)
		}
	}
}

func TestDamagedAndSwollenWorkbooksAreRefused(t *testing.T) {
	data := xlsx(t, false, sheet{name: "Quiz", rows: [][]any{header, moon, caesar}})
	adding := func(rows string) func(string) string {
		return func(part string) string { return strings.Replace(part, "</sheetData>", rows+"</sheetData>", 1) }
	}
	longText := repack(t, data, "xl/sharedStrings.xml", func(part string) string {
		return strings.Replace(part, "År", strings.Repeat("x", 100_000), 1)
	})
	const cell = `<c t="s"><v>0</v></c>`
	var sheets []sheet
	for i := range formats.MaxSheets + 1 {
		sheets = append(sheets, sheet{name: fmt.Sprint(i)})
	}
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"padding":         {repack(t, data, firstSheet, adding(strings.Repeat(" ", formats.MaxUnpackedSize))), "!unpacks_too_big"},
		"one text across": {repack(t, longText, firstSheet, adding("<row>"+strings.Repeat(cell, 400)+"</row>")), "!unpacks_too_big"},
		"one text down":   {repack(t, longText, firstSheet, adding(strings.Repeat("<row>"+cell+"</row>", 400))), "!unpacks_too_big"},
		"far cells":       {repack(t, data, firstSheet, adding(strings.Repeat(`<row><c r="XFD9"><v>1</v></c></row>`, 200))), "!too_many_cells"},
		"cut short":       {repack(t, data, firstSheet, func(part string) string { return part[:strings.LastIndex(part, "<row")] }), "!bad_workbook"},
		"many sheets":     {xlsx(t, false, sheets...), "!too_many_sheets"},
	} {
		if got := summary(t, "", c.data); got != c.want {
			t.Errorf("%s gives %.100s", name, got)
		}
	}
}

// FuzzSheet changes a sheet's XML, which changing the zipped bytes never reaches.
func FuzzSheet(f *testing.F) {
	data := xlsx(f, false, sheet{name: "Quiz", rows: [][]any{header, {formatted{value: 25404, id: 14}, "Moon landing"}, caesar}})
	repack(f, data, firstSheet, func(part string) string {
		f.Add(part)
		return part
	})
	f.Fuzz(func(t *testing.T, part string) {
		deck, err := Read("", repack(t, data, firstSheet, func(string) string { return part }))
		if err != nil {
			checkWords(t, err)
			return
		}
		checkReadsBack(t, deck.Cards)
	})
}
