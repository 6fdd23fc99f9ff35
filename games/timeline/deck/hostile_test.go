package deck

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"spelbord/games/timeline/deck/internal/formats"
)

// hostile is a small file that would be costly to read without limits.
type hostile struct {
	name string
	make func() []byte
	want string // a part of its summary
}

func hostileFiles(t testing.TB) []hostile {
	book := xlsx(t, false, sheet{name: "Quiz", rows: [][]any{header, moon, caesar}})
	in := func(part, before, piece string, count int) func() []byte {
		return func() []byte {
			return repack(t, book, part, func(s string) string { return strings.Replace(s, before, strings.Repeat(piece, count)+before, 1) })
		}
	}
	text := func(head, piece string, count int, tail string) func() []byte {
		return func() []byte { return []byte(head + strings.Repeat(piece, count) + tail) }
	}
	var keys strings.Builder
	for i := range formats.MaxColumns - 1 {
		fmt.Fprintf(&keys, `"k%d":1,`, i)
	}
	const cells = "!too_many_cells"
	return []hostile{
		{"styles", in("xl/styles.xml", "</cellXfs>", "<xf/>", 1_990_000), cells},
		{"attributes", in(firstSheet, ` r="1"`, ` a=""`, 5_500_000), cells},
		{"one huge attribute", in(firstSheet, `" t="s"`, "1", 29<<20), cells},
		{"shared strings", in("xl/sharedStrings.xml", "</sst>", "<si/>", 1_990_000), cells},
		{"nesting", in(firstSheet, "</sheetData>", "<a>", 1_000_000), cells},
		{"merged cells", in(firstSheet, "</worksheet>", `<mergeCell ref="C1:XFD1048576"/>`, 200_000), two},
		{"defined names", in("xl/workbook.xml", "</workbook>", `<definedName name="a"/>`, 200_000), two},
		{"relationships", in("xl/_rels/workbook.xml.rels", "</Relationships>", `<Relationship Id="a"/>`, 200_000), two},
		{"long cards", func() []byte {
			long := repack(t, book, "xl/sharedStrings.xml", func(s string) string {
				return strings.Replace(s, "Moon landing", strings.Repeat("🌙", maxTextLength), 1)
			})
			return repack(t, long, firstSheet, func(s string) string {
				return strings.Replace(s, "</sheetData>", strings.Repeat(`<row><c><v>1969</v></c><c t="s"><v>2</v></c></row>`, 11_000)+"</sheetData>", 1)
			})
		}, "!too_much_text"},
		{"a far row", in(firstSheet, "</sheetData>", `<row r="2000000000"/>`, 1), "!bad_workbook"},
		{"one long line", text("1969 ", "a ", 2_600_000, "\n1989 b\n1990 c"), "1:long_text"},
		{"one wide row", text("year,text\n1969,a\n1989,b\n1", ",a", 1_990_000, ""), "4:extra_cells"},
		{"a wide Markdown row", text("year|text\n-|-\n1969|a\n1989|b", "|a", 2_600_000, ""), "0:too_wide"},
		{"signs that grow", text("year,text\n1969,", "ﷺ", 1_700_000, "\n1989,a\n1990,b"), "2:long_text"},
		{"JSON values", text("[", "[],", 1_700_000, "1]"), cells},
		{"sparse JSON", text("[{"+keys.String()+`"z":1}`, `,{"z":1}`, 20_000, "]"), cells},
	}
}

func TestHostileFilesMeetALimit(t *testing.T) {
	if testing.Short() {
		t.Skip("it unpacks some hundred megabytes")
	}
	for _, file := range hostileFiles(t) {
		if got := summary(t, "", file.make()); !strings.Contains(got, file.want) {
			t.Errorf("%s gives %.100s", file.name, got)
		}
	}
}

// BenchmarkHostileFiles reports how far the heap grows, garbage included, while each file is read.
func BenchmarkHostileFiles(b *testing.B) {
	heap := func() uint64 {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	for _, file := range hostileFiles(b) {
		b.Run(file.name, func(b *testing.B) {
			data, peak := file.make(), uint64(0)
			runtime.GC()
			for b.Loop() {
				var done atomic.Bool
				go func() {
					defer done.Store(true)
					_, _ = Read("", data) // the test checks what it gives
				}()
				for !done.Load() {
					peak = max(peak, heap())
					time.Sleep(time.Millisecond)
				}
			}
			b.ReportMetric(float64(peak>>20), "peak-MB")
		})
	}
}

func TestAMergedCellCountsForEachOfItsRows(t *testing.T) {
	book := xlsx(t, false, sheet{name: "Quiz", rows: [][]any{{"year", "text", "category"}, {1969, "Moon", "Space"}, {nil, "Mariner"}, {1989, "Wall", "Earth"}}})
	merged := repack(t, book, firstSheet, func(part string) string {
		return strings.Replace(part, "</sheetData>", `</sheetData><mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="C2:C3"/></mergeCells>`, 1)
	})
	if got := summary(t, "", merged); got != "1969|Space|Moon / 1969|Space|Mariner / 1989|Earth|Wall" {
		t.Errorf("it gives %s", got)
	}
}

func TestYearsInDateCells(t *testing.T) {
	date := func(n int) formatted { return formatted{value: n, id: 14} }
	typed := xlsx(t, false, sheet{name: "Quiz", rows: [][]any{header, {date(1869), "a"}, {date(1914), "b"}}})
	mixed := xlsx(t, false, sheet{name: "Quiz", rows: [][]any{header, {date(1447), "a"}, {date(25404), "b"}}})
	for _, c := range []struct {
		file         []byte
		answer, want string
	}{
		{typed, "", "!date_cells"},
		{typed, asYears, "1869||a / 1914||b"},
		{typed, asDates, "1905-2-11||a / 1905-3-28||b"},
		{mixed, "", "1903-12-17||a / 1969-7-20||b / 2:date_cell"},
	} {
		if got := whole(t, c.file, Answers{AskCells: c.answer}); got != c.want {
			t.Errorf("%q gives %s, not %s", c.answer, got, c.want)
		}
	}
}

// FuzzParts changes the other parts of a workbook that are read.
func FuzzParts(f *testing.F) {
	parts := []string{"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/styles.xml", "xl/sharedStrings.xml"}
	data := xlsx(f, false, sheet{name: "Quiz", rows: [][]any{header, {formatted{value: 25404, code: "d mmm"}, "Moon landing"}, caesar}})
	for i, name := range parts {
		repack(f, data, name, func(part string) string {
			f.Add(uint8(i), part)
			return part
		})
	}
	f.Fuzz(func(t *testing.T, i uint8, part string) {
		summary(t, "", repack(t, data, parts[int(i)%len(parts)], func(string) string { return part }))
	})
}
