package deck

import (
	"fmt"
	"hash/crc32"
	"maps"
	"regexp"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
)

func cardsByKey() map[string]games.Card {
	cards := map[string]games.Card{}
	for _, card := range BuiltIn() {
		cards[card.Key] = card
	}
	return cards
}

func TestBuiltInDeckHasEnoughOfEachKind(t *testing.T) {
	counts := map[string]int{}
	for _, card := range BuiltIn() {
		counts["all"]++
		counts[card.Category]++
		counts[card.Difficulty]++
		counts[card.Region]++
		if card.Year < 1800 {
			counts["before 1800"]++
		}
	}
	least := map[string]int{"all": 3300, games.EasyCard: 600, "nordic": 500, "before 1800": 500}
	for _, category := range categories {
		least[category] = (counts["all"] + 4) / 5
	}
	for kind, want := range least {
		if counts[kind] < want {
			t.Errorf("%s: %d cards, and at least %d are needed", kind, counts[kind], want)
		}
	}
	t.Log(counts)
}

func TestBuiltInCardsCarryTheirLabels(t *testing.T) {
	rows := cardRows(t)
	for i, card := range BuiltIn() {
		if card.Key != rows[i]["key"] || card.Region != rows[i]["region"] || card.Difficulty != rows[i]["difficulty"] {
			t.Errorf("%v is read as %+v", rows[i], card)
		}
		if !slices.Contains([]string{games.EasyCard, games.NormalCard, games.HardCard}, card.Difficulty) {
			t.Errorf("%q has the difficulty %q", card.In("en"), card.Difficulty)
		}
	}
}

// A key can reach a log while its card is in play, so it holds no digit or
// word, and its place in the alphabet is no clue either.
func TestBuiltInKeysAreUniqueAndSayNothing(t *testing.T) {
	consonants := regexp.MustCompile(`^[b-df-hj-np-tv-xz]{6}$`)
	byKey := cardsByKey()
	for _, card := range BuiltIn() {
		if !consonants.MatchString(card.Key) || byKey[card.Key].ID != card.ID {
			t.Errorf("%q needs six consonants of its own for a key, not %q", card.In("en"), card.Key)
		}
	}
	keys := slices.Sorted(maps.Keys(byKey))
	rises := 0
	for i := 1; i < len(keys); i++ {
		if byKey[keys[i]].Year > byKey[keys[i-1]].Year {
			rises++
		}
	}
	if share := float64(rises) / float64(len(keys)); share < 0.45 || share > 0.55 {
		t.Errorf("the year rises from one key to the next in %.0f%% of cases", 100*share)
	}
}

// The first release stored its cards without keys, so a server's memory of them
// is matched by year, category and English wording.
func TestBuiltInCardsOfTheFirstReleaseAreUnchanged(t *testing.T) {
	cards := cardsByKey()
	for _, row := range gametest.Rows(t, "testdata/released.tsv") {
		card := cards[row["key"]]
		sum := crc32.ChecksumIEEE(fmt.Appendf(nil, "%d %s %s", card.Year, card.Category, card.In("en")))
		if fmt.Sprintf("%08x", sum) != row["checksum"] {
			t.Errorf("the released card %s is changed or gone: %q", row["key"], card.In("en"))
		}
	}
}

// A blind dating holds for one wording only, so a reworded card needs a new one.
func TestEveryBuiltInCardHasAReferenceOrWasDatedBlind(t *testing.T) {
	answers := map[string]string{}
	for _, row := range gametest.Rows(t, "testdata/blind.tsv") {
		answers[row["en"]] = row["answer"]
	}
	for _, card := range cardRows(t) {
		answer, dated := answers[card["en"]]
		switch {
		case dated && answer != card["year"]:
			t.Errorf("%q is dated %s, and was dated %s blind", card["en"], card["year"], answer)
		case !dated && card["reference"] == "":
			t.Errorf("%q has no reference and was not dated blind", card["en"])
		}
	}
}

func TestBuiltInDeckLastsAYearOfDailyChallenges(t *testing.T) {
	const days, cardsADay = 365, 9

	// Dealt round the days in order of year, two cards of one year land on the
	// same day only if that year has more cards than there are days.
	cards := slices.SortedFunc(slices.Values(BuiltIn()), func(a, b games.Card) int { return a.Year - b.Year })
	var years [days][]int
	dealt := map[string]bool{}
	for _, card := range cards {
		day := len(dealt) % days
		if len(years[day]) < cardsADay && !dealt[card.Key] && !slices.Contains(years[day], card.Year) {
			years[day] = append(years[day], card.Year)
			dealt[card.Key] = true
		}
	}
	for day := range years {
		if len(years[day]) != cardsADay {
			t.Fatalf("day %d has only the years %v", day+1, years[day])
		}
	}
}
