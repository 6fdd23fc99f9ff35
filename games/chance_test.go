package games_test

import (
	"fmt"
	"math"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
)

// uniform expects Pearson's statistic within five standard deviations of its mean.
func uniform(t *testing.T, what string, outcomes, each int, draw func() any) {
	t.Helper()
	counts := map[any]float64{}
	for range outcomes * each {
		counts[draw()]++
	}
	statistic, freedom := 0.0, float64(outcomes-1)
	for _, count := range counts {
		statistic += math.Pow(count-float64(each), 2) / float64(each)
	}
	if len(counts) != outcomes || math.Abs(statistic-freedom) > 5*math.Sqrt(2*freedom) {
		t.Errorf("%s: %d of %d outcomes came, and χ² is %.1f", what, len(counts), outcomes, statistic)
	}
}

func TestChanceIsUniform(t *testing.T) {
	chance := games.NewChance(gametest.Seed(1), 0, nil)
	uniform(t, "a die", 6, 5000, func() any { return chance.Die() })
	uniform(t, "two dice", 36, 500, func() any { return [2]int{chance.Die(), chance.Die()} })
	uniform(t, "a lot", 28, 500, func() any { return chance.Lot(28) })
	uniform(t, "a shuffle of four", 24, 500, func() any { return fmt.Sprint(chance.Shuffle(4)) })
	uniform(t, "the last of 28", 28, 100, func() any { return chance.Shuffle(28)[27] })
	uniform(t, "the first of 28", 28, 100, func() any { return chance.Shuffle(28)[0] })
	seeds := 0
	uniform(t, "a seed's first die", 6, 2000, func() any { seeds++; return games.NewChance(gametest.Seed(seeds), 0, nil).Die() })

	// Without rejection, the lowest two thirds of this range would come 3 times in 4.
	const third = math.MaxInt / 4
	uniform(t, "a huge lot", 3, 2000, func() any { return chance.Lot(3*third) / third })
}

// The numbers are the example in docs/fair-play.md, and stored games depend on them.
func TestChanceNeverChanges(t *testing.T) {
	var seed games.Seed
	for i := range seed {
		seed[i] = byte(i)
	}
	chance := games.NewChance(seed, 0, nil)
	got := fmt.Sprint(seed.Commitment(), " ", chance.Die(), chance.Die(), chance.Lot(28), chance.Shuffle(6), chance.Counter())
	if want := "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd 6 4 20 [3 1 2 0 4 5] 8"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
