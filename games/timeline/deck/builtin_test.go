package deck

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"spelbord/games/gametest"
	"spelbord/games/timeline/deck/internal/plain"
)

var (
	categories = []string{sport, history, discovery, culture}
	tags       = []string{"en", "sv", "no"}
)

// cardRows gives the rows of the card files, in the order of BuiltIn.
func cardRows(t *testing.T) []map[string]string {
	var rows []map[string]string
	for _, category := range categories {
		rows = append(rows, gametest.Rows(t, "cards/"+category+".tsv")...)
	}
	return rows
}

func TestBuiltInCategoriesAreLargeRuns(t *testing.T) {
	var runs []string
	sizes := map[string]int{}
	for i, card := range BuiltIn() {
		if card.ID != i {
			t.Fatalf("card %d has the ID %d", i, card.ID)
		}
		runs = append(runs, card.Category)
		sizes[card.Category]++
	}
	if runs = slices.Compact(runs); !slices.Equal(runs, categories) {
		t.Errorf("the categories run %v", runs)
	}
	for category, size := range sizes {
		if size < 300 {
			t.Errorf("%s has %d cards", category, size)
		}
	}
	t.Log(len(BuiltIn()), "cards:", sizes)
}

func TestBuiltInCardsAreWordedWell(t *testing.T) {
	rows := cardRows(t)
	seen := map[string]bool{}
	for i, card := range BuiltIn() {
		if strconv.Itoa(card.Year) != rows[i]["year"] || card.Year == 0 {
			t.Errorf("%q has the year %d", card.In("en"), card.Year)
		}
		for _, tag := range tags {
			text := card.Text[tag]
			key := tag + plain.Simplify(text)
			switch {
			case text == "" || text != rows[i][tag] || text != plain.Clean(text) || garbled.MatchString(text):
				t.Errorf("%q is badly written in %s: %q", card.In("en"), tag, text)
			case utf8.RuneCountInString(text) > 120:
				t.Errorf("%q is too long", text)
			case holdsYear(text, card.Year) || card.Year > 1000 && holdsYear(text, card.Year%100) && card.Year%100 > 9:
				t.Errorf("%q gives away %d", text, card.Year)
			case tag != "en" && text == card.Text["en"]:
				t.Errorf("%q is not translated to %s", text, tag)
			case seen[key]:
				t.Errorf("%q appears twice", text)
			}
			seen[key] = true
		}
	}
}

// longWords gives the words that say what a text is about.
func longWords(text string) []string {
	words := slices.DeleteFunc(strings.Fields(plain.Simplify(text)), func(word string) bool { return len(word) < 4 })
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

func TestNoBuiltInEventAppearsTwice(t *testing.T) {
	references := map[string]string{}
	byYear := map[string][]string{}
	for _, card := range cardRows(t) {
		if other, seen := references[card["reference"]]; seen && card["reference"] != "" {
			t.Errorf("%q and %q have the same reference", other, card["en"])
		}
		references[card["reference"]] = card["en"]

		words := longWords(card["en"])
		for _, other := range byYear[card["year"]] {
			others := longWords(other)
			shared := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !slices.Contains(others, word) })
			if 2*len(shared) > max(len(words), len(others)) {
				t.Errorf("%q and %q look like one event", other, card["en"])
			}
		}
		byYear[card["year"]] = append(byYear[card["year"]], card["en"])
	}
}

func TestBuiltInCardsAreSpreadOverTime(t *testing.T) {
	cards := BuiltIn()
	years, ages, decades := map[int]int{}, map[int]int{}, map[int]int{}
	for _, card := range cards {
		years[card.Year]++
		ages[(card.Year+600)/200*200-600]++
		decades[card.Year/10]++
	}
	most := slices.Max(slices.Collect(maps.Values(years)))
	if 50*most > len(cards) {
		t.Errorf("one year holds %d of %d cards", most, len(cards))
	}
	for age := -600; age <= 2000; age += 200 {
		if ages[age] == 0 {
			t.Errorf("no card is from the two centuries after %d", age)
		}
	}
	for decade := 180; decade <= 202; decade++ {
		if decades[decade] < 10 {
			t.Errorf("the %d0s have %d cards", decade, decades[decade])
		}
	}
	t.Log("the fullest year holds", most)
}

func TestBuiltInCardsAreSpreadOverTheWorld(t *testing.T) {
	rows := cardRows(t)
	regions := map[string]int{}
	for _, card := range rows {
		regions[card["region"]]++
	}
	want := []string{"africa", "americas", "asia", "europe", "nordic", "oceania", "world"}
	if got := slices.Sorted(maps.Keys(regions)); !slices.Equal(got, want) {
		t.Errorf("the regions are %v", got)
	}
	for region, n := range regions {
		if 50*n < len(rows) || 2*n > len(rows) {
			t.Errorf("%s has %d of %d cards", region, n, len(rows))
		}
	}
	if n := regions["nordic"]; n < 500 {
		t.Errorf("only %d cards are Nordic", n)
	}
	t.Log(regions)
}

func TestNoPatternFillsABuiltInCategory(t *testing.T) {
	phrases := map[string]int{}
	for _, card := range BuiltIn() {
		words := strings.Fields(plain.Simplify(card.In("en")))
		for i := 0; i+3 <= len(words); i++ {
			phrases[card.Category+": "+strings.Join(words[i:i+3], " ")]++
		}
	}
	for phrase, n := range phrases {
		if n > 20 {
			t.Errorf("%q is on %d cards", phrase, n)
		}
	}
}

func TestMostBuiltInCardsHaveAReference(t *testing.T) {
	rows := cardRows(t)
	referenced := slices.DeleteFunc(slices.Clone(rows), func(card map[string]string) bool { return card["reference"] == "" })
	if 10*len(referenced) < 7*len(rows) {
		t.Errorf("only %d of %d cards have a reference", len(referenced), len(rows))
	}
	t.Log(len(referenced), "have a reference")
}

func TestBuiltInYearsAgreeWithTheReferenceTable(t *testing.T) {
	years := map[string]string{}
	for _, fact := range gametest.Rows(t, gametest.Shared(t, "deck/reference.tsv")) {
		years[fact["id"]] = fact["year"]
	}
	for _, card := range cardRows(t) {
		if id := card["reference"]; id != "" && years[id] != card["year"] {
			t.Errorf("%q is dated %s, and %s is dated %q", card["en"], card["year"], id, years[id])
		}
	}
}

func TestAFaultyCardFileIsNamedByLine(t *testing.T) {
	for file, want := range map[string]string{
		"year\ten": "header",
		cardFileHeader + "\nk\t1969\t\tworld\teasy\ta\tb": "line 2",
		cardFileHeader + "\nk\tx\t\tworld\teasy\ta\tb\tc": "line 2",
	} {
		if _, err := appendCardFile(nil, sport, file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", file, err)
		}
	}
}
