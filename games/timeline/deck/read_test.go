package deck

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline/deck/internal/formats"
	"spelbord/games/timeline/deck/internal/names"
	"spelbord/render"
	"spelbord/render/words"
)

// summary reads a file and gives its cards as year|category|text, then its
// problems as row:code, then its refusal as !code.
func summary(t testing.TB, name string, data []byte) string {
	t.Helper()
	deck, err := Read(name, data)
	return summarise(t, deck, err)
}

func summarise(t testing.TB, deck Deck, err error) string {
	t.Helper()
	for _, remark := range deck.Remarks {
		checkWords(t, remark)
	}
	var parts []string
	for _, card := range deck.Cards {
		parts = append(parts, fmt.Sprintf("%d|%s|%s", card.Year, card.Category, card.In("")))
	}
	for _, problem := range deck.Problems {
		parts = append(parts, fmt.Sprintf("%d:%s", problem.Row, problem.Refusal.Code))
		checkWords(t, problem.Refusal)
	}
	if err != nil {
		parts = append(parts, "!"+asRefusal(t, err).Code)
		checkWords(t, err)
	}
	return strings.Join(parts, " / ")
}

func asRefusal(t testing.TB, err error) *games.Refusal {
	t.Helper()
	var refusal *games.Refusal
	if !errors.As(err, &refusal) {
		t.Fatalf("%v is not a refusal", err)
	}
	return refusal
}

func checkWords(t testing.TB, err error) {
	t.Helper()
	for _, language := range words.Languages() {
		if said, ok := render.Refusal(language, "deck", err); !ok || strings.Contains(said, words.Missing+"deck.") || strings.HasPrefix(said, words.Missing) {
			t.Errorf("%v has no words in %s", err, language)
		}
	}
}

const (
	two    = "1969||Moon landing / -44||Caesar dies"
	sorted = "1969|discovery|Moon landing / -44|history|Caesar dies"
)

// samples are files and what they should give. They also seed the fuzzer.
var samples = []struct{ name, file, want string }{
	{"tabs", "År\tHändelse\n1969\tMoon landing\n44 f.Kr.\tCaesar dies\n", two},
	{"title and empty rows", "Quiz 2024;;\r\n;;\r\nHendelse;Årstall;\r\n\r\nMoon landing;1969;\r\n;;\r\nCaesar dies;-44;\r\n", two},
	{"old Mac line ends", "year,text\r1969,Moon landing\r-44,Caesar dies", two},
	{"sep line", "sep=;\nyear;text\n1969;Moon landing\n-44;Caesar dies", two},
	{"extra columns", "ID,Event type,Event date,Event,Points\n7,x,1969-07-20,Moon landing,5\n9,y,44 BC,Caesar dies,3", two},
	{"slug", "name,friendly_name,year\nmoon,Moon landing,1969\ncaesar,Caesar dies,-44", two},
	{"year beside date", "date,year,text\n20 July,1969,Moon landing\n15 March,-44,Caesar dies", two},
	{"era column", "year,era,text\n1969,AD,Moon landing\n44,BC,Caesar dies", two},
	{"era in header", "Year (BC),Event\n490,Marathon\n44,Caesar dies", "-490||Marathon / -44||Caesar dies"},
	{"markdown", "| Year | Event |\n|---|:--|\n| 1969 | Moon landing |\n| -44 | Caesar dies |", two},
	{"repeated header", "year,text\n1969,Moon landing\nyear,text\n-44,Caesar dies", two},
	{"spaces and quotes", "year, text\n1969, \"Moon\r\nlanding\" \n -44 ,Caesar\u00a0\u202e dies", two},
	{"terminal colours", "year,text\n1969,\x1b[32mMoon landing\x1b[0m\n-44,Caesar dies", two},
	{"unknown header", "Jahr;Ereignis\n1969;Moon landing\n-44;Caesar dies", two + " / 1:heading"},
	{"quoted thousands", "\"12,000 BC\",Dogs\n\"9,000 BC\",Wheat", "-12000||Dogs / -9000||Wheat"},
	{"question and answer", "Fråga;Svar\nMoon landing;1969\nCaesar dies;-44", two},
	{"no header", "Moon landing,1969\nCaesar dies,-44", two},
	{"numbered", "1,1969,Moon landing\n2,-44,Caesar dies", two},
	{"categories without header", "Moon landing;Oppdagelser;1969\nCaesar dies;Historia;-44", sorted},
	{"own categories without header", "1,Us,1990,We meet\n2,Us,1995,We marry", "1990|Us|We meet / 1995|Us|We marry / 0:guessed_category"},
	{"unexplained column", "1969,Moon landing,a\n-44,Caesar dies,b", two + " / 0:unused_columns"},
	{"bad first row without header", "soon,Mars landing\n1969,Moon landing\n-44,Caesar dies", two + " / 1:heading"},
	{"card above header", "1066,Hastings\nyear,text\n1969,Moon landing\n-44,Caesar dies", two + " / 1:heading"},
	{"stray quotes", "1975,\"Jaws\" opens\n1976,\"Rocky opens\n1977,\"Star Wars, at last\"", `1975||"Jaws" opens / 1976||"Rocky opens / 1977||Star Wars, at last`},
	{"separator in text", "year,text\n1969,One step, one leap\n-44,Et tu, Brute", "1969||One step, one leap / -44||Et tu, Brute"},
	{"colon in text", "Alien: the film:1979\nJaws:1975", "1979||Alien: the film / 1975||Jaws"},
	{"comma in number", "year,text\n1,066,Hastings\n1969,Moon landing\n-44,Caesar dies", two + " / 2:extra_cells"},
	{"shifted cells", "year,text,category\n1,a, b,c\n1969,Moon landing\n-44,Caesar dies,", two + " / 2:extra_cells"},

	{"lines", "1969 Moon landing\n\n44 BC – Caesar dies", two},
	{"lines with dates", "- July 20, 1969 - Moon landing\n- 15 March 44 BC Caesar dies", two},
	{"lines with the year last", "1. Moon landing (1969)\n2. Caesar dies - 44 BC", two},
	{"lines with numbers", "Apollo 11 - 1969\nTheresa May 2016\nWar 1914 - 1918", "1969||Apollo 11 / 2016||Theresa May / 3:span"},
	{"lines with commas in dates", "July 20, 1969, Moon landing\nJuly 4, 1776, Freedom", "1969||Moon landing / 1776||Freedom"},
	{"lines with one end", "1969 Apollo 11\n1970 Apollo 13\nApollo 17", "1969||Apollo 11 / 1970||Apollo 13 / 3:no_year"},
	{"lines with thousands", "12,000 BC Dogs\n9,000 BC Wheat", "-12000||Dogs / -9000||Wheat"},
	{"lines with both ends", "1707 Linné 1778\n1828 Ibsen 1906", "!both_ends"},
	{"lines in brackets", "[1969] Moon landing\n[44 BC] Caesar dies", two},

	{"objects", `[{"Year":1969.0,"text":"Moon landing","tags":["a"]},{"text":"Caesar dies","year":"44 BC"}]`, two},
	{"wrapped", `{"name":"Quiz","meta":{"date":"2024-01-01"},"cards":[{"year":1969,"name":"Moon landing"},{"year":-44,"name":"Caesar dies"}]}`, two},
	{"by category", `{"Discoveries":[{"year":1969,"title":"Moon landing"}],"history":[{"year":-44,"title":"Caesar dies"}]}`, sorted},
	{"groups", `[{"name":"discovery","cards":[[1969,"Moon landing"]]},{"name":"history","cards":[[-44,"Caesar dies"]]}]`, sorted},
	{"by id", `{"a":{"year":1969,"text":"Moon landing"},"b":{"year":-44,"text":"Caesar dies"}}`, two},
	{"inner objects", `[{"date":{"year":1969,"month":7},"text":"Moon landing"},{"date":{"year":-44},"text":"Caesar dies"}]`, two},
	{"cards beside the cards", `{"cards":[{"year":1969,"text":"a"}],"sport":[{"year":1994,"text":"b"}]}`, "1969||a / 1994|sport|b / 0:no_category"},
	{"pairs", `{"Moon landing":1969,"Caesar dies":-44}`, two},
	{"strings", "```json\n[\"1969 Moon landing\",\"44 BC Caesar dies\"]\n```\n", two},
	{"strays", `[{"year":1969,"text":"Moon landing"},null,{"text":"x"},{"year":-44,"text":"Caesar dies"}]`, two + " / 2:bad_json_line / 3:no_year"},
	{"JSON Lines", "{\"year\":1969,\"text\":\"Moon landing\"}\n\n{\"year\":\n{\"year\":-44,\"text\":\"Caesar dies\"}\n", two + " / 3:bad_json_line"},
	{"JSON Lines, first broken", "{\"year\":1\n{\"year\":1969,\"text\":\"Moon landing\"}\n{\"year\":-44,\"text\":\"Caesar dies\"}", two + " / 1:bad_json_line"},
	{"repeated key", `[{"year":1969,"year":1970,"text":"Moon landing"}]`, "!two_year_columns"},
	{"broken JSON", "[\n{\"year\":1969,\"text\":\"a\"},\n", "!bad_json"},

	{
		"bad rows", "year,text\n1969,Moon landing\n,a\nsoon,b\n1950s,c\n0,d\n1/2/03,e\n25404,f\n1900,\n1901,#N/A\n-44,Caesar dies",
		two + " / 3:no_year / 4:bad_year / 5:span / 6:year_zero / 7:short_date / 8:year_range / 9:no_text / 10:no_text",
	},
	{
		"doubts", "year,text\n1812,The 1812 Overture\nc. 1000,Vinland\n1001,vinland\n2969,MÃ¥nen",
		"1812||The 1812 Overture / 1000||Vinland / 1001||vinland / 2969||MÃ¥nen / 2:holds_year / 3:approximate / 4:duplicate / 5:future / 5:garbled",
	},
	{
		"categories gather", "year,category,text\n1901,Pets,a\n1902,,b\n1903,KULTUR,c\n1904,pets,d",
		"1901|Pets|a / 1904|Pets|d / 1902||b / 1903|culture|c / 0:no_category",
	},

	{"start and end", "event,start year,end year\na,1914,1918\nb,1939,1945", "!two_year_columns"},
	{"dates as day counts", "date,event\n1985,Norway leaves the union\n25404,Moon landing", "!day_counts"},
	{"two texts", "year,en,sv\n1969,The Moon,Månen\n-44,Caesar,Caesar", "!two_text_columns"},
	{"two categories", "year,text,category,kategori\n1969,a,b,c", "!two_category_columns"},
	{"no years", "year,text\n,a\n,b", "!no_year_column"},
	{"no texts", "year,text\n1,\n2,", "!no_text_column"},
	{"one card", "year,text\n1969,a\nx,b", "3:bad_year / !too_few_cards"},
	{"only a header", "year,text\n", "!empty"},
	{"nothing", "", "!empty"},
	{"empty JSON", "[]", "!empty"},
	{"PDF", "%PDF-1.7\n1 0 obj", "!unknown_format"},
	{"picture", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00", "!unknown_format"},
	{"xls", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "!old_workbook"},
	{"broken zip", "PK\x03\x04 and no more", "!bad_workbook"},
}

func TestSamples(t *testing.T) {
	for _, sample := range samples {
		if got := summary(t, "deck", []byte(sample.file)); got != sample.want {
			t.Errorf("%s:\n got %s\nwant %s", sample.name, got, sample.want)
		}
	}
}

func TestEncodings(t *testing.T) {
	for name, e := range map[string]encoding.Encoding{
		"UTF-8 with a mark":       unicode.UTF8BOM,
		"UTF-16LE":                unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":                unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16LE without a mark": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE without a mark": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-32":                  utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"Windows-1252":            charmap.Windows1252,
	} {
		data, err := e.NewEncoder().Bytes([]byte("År\tText\r\n1969\tMånen – ”ø”\r\n2002\t€\r\n"))
		if got := summary(t, "deck.txt", data); err != nil || got != "1969||Månen – ”ø” / 2002||€" {
			t.Errorf("%s gives %s (%v)", name, got, err)
		}
	}
}

func TestLimits(t *testing.T) {
	cards := func(n int) string {
		var file strings.Builder
		for i := range n {
			fmt.Fprintf(&file, "%d;Card %x.\n", 1901+i%100, i+1<<20)
		}
		return file.String()
	}
	if deck, err := Read("", []byte(cards(maxCards))); err != nil || len(deck.Cards) != maxCards {
		t.Errorf("the largest deck gives %d cards and %v", len(deck.Cards), err)
	}
	text, category := strings.Repeat("å", maxTextLength), strings.Repeat("ø", maxCategoryLength)
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	for _, limit := range []struct{ file, want string }{
		{strings.Repeat("x", MaxFileSize+1), "!too_big"},
		{cards(maxCards + 1), "!too_many_cards"},
		{strings.Repeat("x\n", formats.MaxRows+1), "!too_many_cards"},
		{"[" + strings.Repeat("{},", formats.MaxRows) + "{}]", "!too_many_cards"},
		{"year,text\n" + strings.Repeat(",", formats.MaxCells), "!too_many_cells"},
		{nested(formats.MaxNesting), "!no_year_column"},
		{nested(formats.MaxNesting + 1), "!too_deep"},
		{
			fmt.Sprintf("year,text,category\n1,%[1]s,%[2]s\n2,%[1]sx,\n3,a,%[2]sx\n4,b,%[2]s", text, category),
			fmt.Sprintf("1|%[2]s|%[1]s / 4|%[2]s|b / 3:long_text / 4:long_category", text, category),
		},
	} {
		if got := summary(t, "", []byte(limit.file)); got != limit.want {
			t.Errorf("%.30q gives %.200s, not %s", limit.file, got, limit.want)
		}
	}
}

func TestCategoriesAreKnownByTheNamesThatPlayersSee(t *testing.T) {
	for _, language := range words.Languages() {
		for _, category := range categories {
			if name := language.Say("timeline.category." + category); names.CategoryOf(name) != category {
				t.Errorf("%q is not taken for %s", name, category)
			}
		}
	}
}

func TestFormsGiveTheCleanDeck(t *testing.T) {
	folder := gametest.Shared(t, "deck/forms")
	read := func(name string) ([]byte, Deck, error) {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		deck, err := Read(name, data)
		return data, deck, err
	}
	data, clean, err := read("clean.csv")
	if err != nil || string(CSV(clean.Cards, "")) != strings.ReplaceAll(string(data), "\r\n", "\n") {
		t.Fatalf("clean.csv gives %v and\n%s", err, CSV(clean.Cards, ""))
	}
	files, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		name := file.Name()
		if name == "README.md" {
			continue
		}
		_, deck, err := read(name)
		if name == "ambiguous.csv" {
			if said, _ := render.Refusal(words.English, "deck", err); !strings.Contains(said, "“born” and “died”") {
				t.Errorf("%s is refused with %q", name, said)
			}
			continue
		}
		want := slices.Clone(clean.Cards)
		for i := range want {
			if filepath.Ext(name) == ".txt" {
				want[i].Category = ""
			}
			if name == "array.json" {
				want[i].Difficulty = games.EasyCard
			}
		}
		if err != nil || len(deck.Problems) > 0 || !reflect.DeepEqual(deck.Cards, want) {
			t.Errorf("%s gives %v and %v", name, deck, err)
		}
	}
}

func BenchmarkReadLargestDeck(b *testing.B) {
	var cards []games.Card
	for len(cards) < maxCards {
		cards = append(cards, BuiltIn()...)
	}
	data := CSV(cards[:maxCards], "sv")
	for b.Loop() {
		if _, err := Read("deck.csv", data); err != nil {
			b.Fatal(err)
		}
	}
}
