package deck

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"github.com/xuri/excelize/v2"

	"spelbord/games"
	"spelbord/render/words"
)

func TestAnExportReadsInAgainUnchanged(t *testing.T) {
	texts := []string{
		"=1+1", "'=1", "+47 is Norway", "@home", "- a dash", "<b>bold</b> &amp; [1]", "'Jaws' [2]", "#N/A", "1969", "3/4", "TRUE", `"a", b; =c`,
		"_x0041_", "Blå 🎉", "https://example.org", "**stars**", "Marathon (BC)", "year",
	}
	var awkward []games.Card
	for i, text := range texts {
		awkward = append(awkward, games.Card{ID: i, Year: 490 - 60*i, Category: "BC", Text: map[string]string{"": text}, Note: text, Region: "nordic"})
	}
	card := func(id, year, month, day int, text string) games.Card {
		return games.Card{ID: id, Year: year, Month: month, Day: day, Text: map[string]string{"": text}, Difficulty: games.HardCard}
	}
	for _, cards := range [][]games.Card{
		awkward,
		{card(0, 1940, 4, 9, "a"), card(1, 1940, 5, 10, "b")},
		{card(0, -44, 3, 15, "a"), card(1, 64, 7, 18, "b"), card(2, -4_600_000_000, 0, 0, "c")},
		{card(0, 1801, 1, 1, "a"), card(1, 1901, 1, 1, "b")},
		{card(0, 1, 0, 0, "a"), card(1, 2, 0, 0, "b"), card(2, 3, 0, 0, "c")},
	} {
		for _, format := range []Format{AsXLSX, AsCSV} {
			data, err := Export(cards, "", format)
			must(t, err)
			deck, err := Read("deck", data)
			if err != nil || !reflect.DeepEqual(deck.Cards, cards) || slices.ContainsFunc(deck.Questions, func(q Question) bool { return q.Open }) {
				t.Errorf("as %s,\n%v reads back as\n%v (%v)", format, cards, deck.Cards, err)
			}
		}
	}
}

func TestAnExportedWorkbookHoldsTextAsText(t *testing.T) {
	data, err := Export([]games.Card{{Year: 1969, Text: map[string]string{"": "=1+1"}}}, "", AsXLSX)
	must(t, err)
	file, err := excelize.OpenReader(bytes.NewReader(data))
	must(t, err)
	value, err := file.GetCellValue("Sheet1", "C2")
	must(t, err)
	formula, err := file.GetCellFormula("Sheet1", "C2")
	if value != "=1+1" || formula != "" || err != nil {
		t.Errorf("the cell holds %q and the formula %q (%v)", value, formula, err)
	}
}

func TestTheTemplateIsADeckInEveryLanguage(t *testing.T) {
	for _, language := range words.Languages() {
		for _, format := range []Format{AsXLSX, AsCSV} {
			data, err := Template(language.Say, format)
			must(t, err)
			deck, err := Read("", data)
			if err != nil || len(deck.Cards) != 3 || len(deck.Problems)+len(deck.Remarks) > 0 {
				t.Fatalf("%s as %s gives %+v and %v", language, format, deck, err)
			}
			if boat, caesar := deck.Cards[1], deck.Cards[2]; boat.Day != 25 || boat.Note == "" || caesar.Year != -44 || caesar.Difficulty != games.HardCard {
				t.Errorf("%s as %s gives %+v", language, format, deck.Cards)
			}
		}
	}
}
