package mining_test

import (
	"testing"

	"spelbord/games/backgammon/problems"
	"spelbord/games/backgammon/problems/mining"
)

func TestTheSetBeginsAsItsSeedGivesIt(t *testing.T) {
	want := problems.All()[:3]
	for p := range mining.Mine(1) {
		if p.String() != want[0] {
			t.Fatalf("mining gives\n%s\nbut the set has\n%s\nIf the expert was meant to change, run: go run ./cmd/mine-puzzles backgammon", p, want[0])
		}
		if want = want[1:]; len(want) == 0 {
			break
		}
	}
}
