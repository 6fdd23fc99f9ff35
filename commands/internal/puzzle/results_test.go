package puzzle_test

import (
	"fmt"
	"testing"

	"spelbord/commands/internal/puzzle"
	"spelbord/games/table"
	"spelbord/render/words"
	"spelbord/store"
)

func entry(number, score int) puzzle.Entry {
	marks := make([]bool, 8)
	for question := range score {
		marks[question] = true
	}
	return puzzle.Entry{User: fmt.Sprint(number), Name: fmt.Sprint("P", number), Run: puzzle.Run{Marks: marks, At: table.Instant(number)}}
}

func updater(t testing.TB) func(func(*store.Tx)) {
	s, err := store.Open(t.TempDir(), store.Options{Unsynced: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return func(change func(*store.Tx)) {
		if err := s.Update(func(tx *store.Tx) error { change(tx); return nil }); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEqualScoresShareAPlace(t *testing.T) {
	update := updater(t)
	for want, scores := range map[string][]int{
		"🥇 P1 · 8 points\n🥈 P0 and P2 · 5 points":          {5, 8, 5, 4},
		"🥇 P0 and P1 · 3 points\n🥉 P2 · 1 point":           {3, 3, 1, 0},
		"🥇 P0, P1, P2, P3 and 2 more · 7 points":           {7, 7, 7, 7, 7, 7, 6},
		"🥇 P2 · 3 points\n🥈 P1 · 2 points\n🥉 P0 · 1 point": {1, 2, 3},
		"": {0, 0},
	} {
		update(func(tx *store.Tx) {
			results := puzzle.Results{Place: "1", Contest: fmt.Sprint(scores)}
			for number, score := range scores {
				results.Put(tx, entry(number, 8-score)) // which the next replaces
				results.Put(tx, entry(number, score))
			}
			if got := results.Podium(tx, words.English); got != want || results.Tally(tx).Players != len(scores) {
				t.Errorf("%v: got %q, want %q", scores, got, want)
			}
		})
	}
}

// BenchmarkAnswer stores one run and reads all that is shown of the others, among few players and many.
func BenchmarkAnswer(b *testing.B) {
	for _, players := range []int{100, 100_000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			update, results := updater(b), puzzle.Results{Place: "1", Contest: "day"}
			for from := 0; from < players; from += 100 {
				update(func(tx *store.Tx) {
					for number := from; number < from+100; number++ {
						results.Put(tx, entry(number, number%9))
					}
				})
			}
			for i := 0; b.Loop(); i++ {
				update(func(tx *store.Tx) {
					results.Put(tx, entry(i%100*(players/100), i%9))
					results.Podium(tx, words.English)
				})
			}
		})
	}
}
