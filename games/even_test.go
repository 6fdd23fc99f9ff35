package games_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"spelbord/games"
)

// The ladders of a game of much skill and of one of much luck.
func skillAndLuck() []games.Ladder {
	return []games.Ladder{{First: 25, Lead: 6}, {First: 50, Lead: 30}}
}

func TestALevelCarriesItsStrength(t *testing.T) {
	for level, want := range map[games.Level]games.Strength{
		games.Strength(37).Level(): 37, games.Even: 50, "even:0": 1, "even:900": 100, games.Hard: 0, games.Expert: 0, "evening": 0,
	} {
		if got, even := level.Strength(); got != want || even != (want != 0) {
			t.Errorf("%q gives %d, %v; want %d", level, got, even, want)
		}
	}
	for s, want := range map[games.Strength]float64{1: 10, 34: 20, 67: 0, 78: 2, 100: 6} {
		if got := s.Between(10, 20, 0, 6); math.Abs(got-want) > 1e-9 {
			t.Errorf("the trait at %d is %v, want %v", s, got, want)
		}
	}
}

func TestABoutCountsEachComputer(t *testing.T) {
	for place, want := range map[int]float64{1: 1, 2: 0.75, 3: 0.5, 5: 0} {
		if got := games.NewBout(9, place, []int{2, 4}); got != (games.Bout{Strength: 9, Score: want}) {
			t.Errorf("place %d gives %+v, want the score %v", place, got, want)
		}
	}
}

func TestAWinNeverMakesEvenWeakerNorALossStronger(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, ladder := range skillAndLuck() {
		for _, wins := range []float64{0, 0.2, 0.5, 0.5, 0.8, 1} {
			var bouts []games.Bout
			for now := ladder.First; len(bouts) < 2*games.BoutsKept; {
				bout := games.Bout{Strength: now}
				if random.Float64() < wins {
					bout.Score = 1
				}
				bouts = append(bouts, bout)
				next := ladder.Next(bouts)
				if next < games.Weakest || next > games.Strongest || max(next-now, now-next) > 20 || float64(next-now)*(bout.Score-0.5) < 0 {
					t.Fatalf("%+v goes from %d to %d after %v", ladder, now, next, bouts)
				}
				now = next
			}
		}
	}
}

func TestStepsShrinkButStillFollowAPlayerWhoImproves(t *testing.T) {
	for _, ladder := range skillAndLuck() {
		var bouts []games.Bout
		play := func(scores ...float64) games.Strength {
			before := ladder.Next(bouts)
			for _, score := range scores {
				bouts = append(bouts, games.Bout{Strength: ladder.Next(bouts), Score: score})
			}
			return ladder.Next(bouts) - before
		}
		first := play(1)
		play(slices.Repeat([]float64{0, 1}, 20)...)
		if late := -play(0); first != 20 || late > first/3 {
			t.Errorf("%+v steps %d at first and %d later", ladder, first, late)
		}
		if gain := play(slices.Repeat([]float64{1}, 8)...); float64(gain) < ladder.Lead {
			t.Errorf("%+v rises only %d after eight wins", ladder, gain)
		}
	}
}

func TestTenGamesFindAPlayerAnywhereOnTheScale(t *testing.T) {
	const players = 60
	random := rand.New(rand.NewPCG(3, 4))
	for _, ladder := range skillAndLuck() {
		for _, skill := range []games.Strength{8, 50, 92} {
			chance := func(s games.Strength) float64 { return 1 / (1 + math.Pow(3, float64(s-skill)/ladder.Lead)) }
			share := 0.0
			for range players {
				bouts := make([]games.Bout, 10)
				for i := range bouts {
					if bouts[i].Strength = ladder.Next(bouts[:i]); random.Float64() < chance(bouts[i].Strength) {
						bouts[i].Score = 1
					}
				}
				share += chance(ladder.Next(bouts)) / players
			}
			if share < 0.4 || share > 0.6 {
				t.Errorf("%+v: players of strength %d win %.0f%%", ladder, skill, 100*share)
			}
		}
	}
}
