package deck

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/dates"
)

func TestCSVHoldsNoFormula(t *testing.T) {
	var cards []games.Card
	for i, text := range []string{"=1+1", "+1", "-1", "@SUM(A1)", "'=1", "a;=1", `a;"=1`, "'Tis so", "a - b"} {
		cards = append(cards, games.Card{ID: i, Year: -44 - i, Category: "=A1", Text: map[string]string{"": text}})
	}
	want := "year,category,text\n"
	for i, cell := range []string{"'=1+1", "'+1", "'-1", "'@SUM(A1)", "''=1", "a;'=1", `"a;'""=1"`, "'Tis so", "a - b"} {
		want += strconv.Itoa(-44-i) + ",'=A1," + cell + "\n"
	}
	if got := string(CSV(cards, "en")); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if again, err := Read("deck.csv", []byte(want)); err != nil || !reflect.DeepEqual(again.Cards, cards) {
		t.Errorf("it reads back as %v (%v)", again.Cards, err)
	}
}

func TestTheBuiltInDeckReadsBack(t *testing.T) {
	for _, tag := range tags {
		deck, err := Read("deck.csv", CSV(BuiltIn(), tag))
		if err != nil || len(deck.Problems) > 0 || len(deck.Cards) != len(BuiltIn()) {
			t.Fatalf("%s gives %d cards, %v and %v", tag, len(deck.Cards), deck.Problems, err)
		}
		for i, want := range BuiltIn() {
			if got := deck.Cards[i]; got.Year != want.Year || got.Category != want.Category || got.In("") != want.In(tag) {
				t.Errorf("%v comes back as %v", want, got)
			}
		}
	}
}

func checkReadsBack(t *testing.T, cards []games.Card) {
	t.Helper()
	printed, err := Export(cards, "", AsCSV)
	must(t, err)
	if again, err := Read("deck.csv", printed); err != nil || !reflect.DeepEqual(again.Cards, cards) {
		t.Errorf("%q reads back as %v (%v)", printed, again.Cards, err)
	}
}

// FuzzRead checks that any file gives either a refusal with words, or a deck that
// keeps every promise.
func FuzzRead(f *testing.F) {
	for _, sample := range samples {
		f.Add([]byte(sample.file))
	}
	for _, kind := range kinds {
		f.Add([]byte(kind.file))
	}
	f.Add([]byte("year,category,text\n1,'=a,\"b;'-c\"\n2,@,'' =d"))
	f.Fuzz(checkAnyFile)
}

// Files spliced from the samples reach more of the readers in a second than changed bytes do.
func TestSplicedFilesKeepEveryPromise(t *testing.T) {
	var files []string
	for _, sample := range slices.Concat(samples, kinds) {
		files = append(files, sample.file)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		file := files[random.IntN(len(files))]
		for range 1 + random.IntN(3) {
			other := files[random.IntN(len(files))]
			at, from := random.IntN(len(file)+1), random.IntN(len(other)+1)
			file = file[:at] + other[from:min(len(other), from+random.IntN(1<<random.IntN(7)))] + file[min(len(file), at+random.IntN(4)):]
		}
		if checkAnyFile(t, []byte(file)); t.Failed() {
			t.Fatalf("the file was %q", file)
		}
	}
}

var runs = regexp.MustCompile(`(?m)^-?\d+,"?[=+\-@]|;"*[=+\-@]`)

func checkAnyFile(t *testing.T, data []byte) {
	deck, err := Read("deck", data)
	summarise(t, deck, err)
	checkQuestions(t, data, deck)
	if err != nil {
		return
	}
	ended := map[string]bool{}
	for i, card := range deck.Cards {
		text := card.In("")
		if card.ID != i || card.Year == 0 || card.Year < dates.MinYear || card.Year > dates.MaxYear || ended[card.Category] ||
			text == "" || !utf8.ValidString(text) || strings.ContainsAny(text+card.Category, "\n\r\t") ||
			utf8.RuneCountInString(text) > maxTextLength {
			t.Fatalf("card %d is %v", i, card)
		}
		ended[card.Category] = i+1 < len(deck.Cards) && deck.Cards[i+1].Category != card.Category
	}
	if printed := CSV(deck.Cards, ""); runs.Match(printed) {
		t.Errorf("%q holds a formula", printed)
	}
	checkReadsBack(t, deck.Cards)
}
