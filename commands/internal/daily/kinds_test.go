package daily

import (
	"slices"
	"testing"
	"time"

	"spelbord/commands/internal/puzzle"
	"spelbord/games"
	"spelbord/games/chess/puzzles"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
)

func twoYears(t *testing.T, k kind, secret games.Seed) (first date, dealt []string) {
	first = dateAt(table.At(time.Date(2030, 3, 4, 12, 0, 0, 0, time.UTC)), "") // a Monday
	for on := first; on < first+731; on++ {
		stored, err := k.deal(nil, on, secret)
		if err != nil {
			t.Fatal(err)
		}
		dealt = append(dealt, string(stored))
	}
	return first, dealt
}

func TestTwoYearsFollowFromTheSecretWithoutARepeat(t *testing.T) {
	for _, k := range kinds()[1:] {
		_, dealt := twoYears(t, k, games.Seed{1})
		_, again := twoYears(t, k, games.Seed{1})
		_, other := twoYears(t, k, games.Seed{2})
		if !slices.Equal(dealt, again) || slices.Equal(dealt[:7], other[:7]) {
			t.Errorf("the order of %s does not follow from the secret", k.name)
		}
		if different := len(slices.Compact(slices.Sorted(slices.Values(dealt)))); different != len(dealt) {
			t.Errorf("%d days of %s have %d puzzles", len(dealt), k.name, different)
		}
	}
}

func TestChessClimbsThroughItsSetFromMondayToSunday(t *testing.T) {
	k, _ := findKind("chess")
	_, dealt := twoYears(t, k, games.Seed{1})
	all := puzzles.All()
	for i, record := range dealt {
		if band := slices.Index(all, record) * 7 / len(all); band != i%7 {
			t.Fatalf("day %d of the week has a puzzle from seventh %d", i%7, band)
		}
	}
}

// Each suggestion is tried, so this also finds an answer that cannot be given.
func TestEachQuestionTakesItsOwnSuggestions(t *testing.T) {
	for _, k := range kinds()[1:] {
		_, dealt := twoYears(t, k, games.Seed{1})
		for i, record := range dealt[:14] {
			p, err := k.read([]byte(record))
			if err != nil {
				t.Fatal(err)
			}
			var run puzzle.Run
			for language := words.Languages()[i%3]; !run.Finished; {
				run = rightAnswer(t, p, run, language)
				if text := p.Show(run, puzzle.Look{Scene: render.Scene{Language: language}, Plain: true}).Text; render.Length(text) > 1600 {
					t.Errorf("%s leaves no room for a refusal:\n%s", record, text)
				}
			}
			if run.Score() != run.BestScore() {
				t.Errorf("%s scores %d of %d", record, run.Score(), run.BestScore())
			}
		}
	}
}

func rightAnswer(t *testing.T, p puzzle.Puzzle, run puzzle.Run, language words.Language) (right puzzle.Run) {
	for _, move := range p.Moves(run, language) {
		after, err := p.Answer(run, move.Value, language)
		if err != nil || after.Moves[len(run.Moves)] != move.Value {
			t.Fatalf("%q gives %v, %v", move.Value, after.Moves, err)
		}
		if after.Right() > run.Right() {
			if right, err = p.Answer(run, move.Label, language); err != nil || right.Right() != after.Right() {
				t.Fatalf("%q gives %v, %v", move.Label, right.Moves, err)
			}
		}
	}
	if right.Moves == nil {
		t.Fatalf("no move is right in %v", p)
	}
	return right
}
