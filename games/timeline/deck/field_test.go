package deck

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"spelbord/games/gametest"
)

func TestDecksFromTheField(t *testing.T) {
	folder := gametest.Shared(t, "deck/field")
	expected, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	must(t, err)
	answers := map[string]Answers{
		"years-ago.csv": {AskEra: eraAgo}, "bullet-dash.txt": {AskEra: eraAD}, "school-year.csv": {AskYear: "Date"}, "date-cells.xlsx": {AskCells: asYears},
	}
	leftOver := regexp.MustCompile(`[<>*#\[\]]|&\w+;|\d{3}|\b(?:BC|AD|Kr|Chr)\b|^[-–]`)
	lines := strings.Split(strings.TrimSpace(string(expected)), "\n")[1:]
	if len(lines) < 22 {
		t.Fatalf("only %d files are listed", len(lines))
	}
	for _, line := range lines {
		fields := strings.Split(line, "\t")
		name, outcome, years, pieces := fields[0], fields[1], fields[2], fields[3]
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join(folder, name))
			must(t, err)
			deck, err := Read(name, data)
			summarise(t, deck, err)
			switch {
			case answers[name] != nil:
				if outcome != "ask" || err == nil || !deck.Questions[0].Open || answers[name][deck.Questions[0].Topic] == "" {
					t.Fatalf("it gives %v and asks %+v", err, deck.Questions)
				}
				deck, err = ReadWith(name, data, Options{Answers: answers[name], ThisYear: 2026})
			case outcome == "ask" && !slices.ContainsFunc(deck.Problems, func(p Problem) bool { return p.LeftOut }):
				t.Error("no row is named")
			}
			must(t, err)
			var got []string
			for _, card := range deck.Cards {
				if got = append(got, fmt.Sprint(card.Year)); leftOver.MatchString(card.In("")) {
					t.Errorf("%q is not only a text", card.In(""))
				}
			}
			if strings.Join(got, ",") != years {
				t.Errorf("the years are %v, not %s", got, years)
			}
			for piece := range strings.SplitSeq(pieces, " … ") {
				if !strings.Contains(deck.Cards[0].In(""), piece) {
					t.Errorf("%q lacks %q", deck.Cards[0].In(""), piece)
				}
			}
		})
	}
}
