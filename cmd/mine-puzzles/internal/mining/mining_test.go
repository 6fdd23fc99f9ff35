package mining_test

import (
	"slices"
	"testing"

	"spelbord/cmd/mine-puzzles/internal/mining"
	"spelbord/games/chess/puzzles"
)

func TestTheSetHasWhatItsSeedGivesFirst(t *testing.T) {
	left := 2
	for p := range mining.Mine(1) {
		if !slices.Contains(puzzles.All(), p.EPD()) {
			t.Errorf("the set lacks %s", p.EPD())
		}
		if left--; left == 0 {
			break
		}
	}
}

func TestEachWeekdayIsHarderThanTheOneBefore(t *testing.T) {
	const sample = 10
	all, before := puzzles.All(), 0
	if len(all) != mining.Size {
		t.Fatalf("the set has %d puzzles", len(all))
	}
	for band := range slices.Chunk(all, len(all)/7) {
		sum := 0
		for i := range sample {
			p, err := puzzles.Read(band[i*len(band)/sample])
			if err != nil {
				t.Fatal(err)
			}
			sum += mining.Difficulty(p)
		}
		if sum <= before {
			t.Errorf("a day with %d points of difficulty follows one with %d", sum, before)
		}
		before = sum
	}
}
