package stakes

import (
	"math"
	"testing"
)

// The figures are those of the published tables, which come from rollouts.
func TestMatchEquitiesAreNearTheKnownOnes(t *testing.T) {
	for away, want := range map[[2]int]float64{{2, 1}: 0.32, {3, 1}: 0.25, {7, 1}: 0.09, {3, 2}: 0.40, {4, 2}: 0.33, {5, 3}: 0.35, {25, 25}: 0.5} {
		if got := matchEquities().chance[away[0]][away[1]]; math.Abs(got-want) > 0.02 {
			t.Errorf("%v away wins %.3f, want about %.2f", away, got, want)
		}
		if got := refinedEquities().chance[away[0]][away[1]]; math.Abs(got-want) > 0.012 {
			t.Errorf("by the expert's table %v away wins %.3f, want about %.2f", away, got, want)
		}
	}
}

func TestWorthIsSoundAtEveryScoreAndCube(t *testing.T) {
	for _, odds := range [][5]float32{{}, {1, 1, 1}, {1}, {0, 0, 0, 1, 1}, {0.7, 0.3, 0.02, 0.05}} {
		for i := range longestMatch * longestMatch * 3 * 7 {
			s := Stakes{table: matchEquities(), Liveness: usualLiveness, owner: i % 3, Cube: 1 << (i / 3 % 7)}
			s.away = [2]int{i/21%longestMatch + 1, i/21/longestMatch + 1}
			o := s.Outlook(odds)
			for _, worth := range []float64{o.Undoubled(), o.Taken()} {
				if !(worth > -1e-6 && worth < 1+1e-6) || math.IsNaN(s.Equity(worth)) {
					t.Fatalf("%v at %v away with the cube on %d is worth %v", odds, s.away, s.Cube, worth)
				}
			}
		}
	}
}
