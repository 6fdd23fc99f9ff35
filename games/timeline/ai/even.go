package ai

import (
	"math/rand/v2"

	"spelbord/games"
	"spelbord/games/timeline"
)

// Ladder implements [games.Adaptive].
func (Computer) Ladder() games.Ladder {
	return games.Ladder{First: 45, Easy: 35, Medium: 65, Hard: 86, Lead: 11}
}

// chooseEven plays like a person. Most of its mistakes are in the hunch, which
// misremembers the year by the strength's [timeline.Blur]. A weak player also
// trusts that year outright, and pushes its luck on a whim.
func chooseEven(view timeline.View, strength games.Strength, random *rand.Rand) timeline.Move {
	level := strength.Level()
	if random.Float64() < strength.Between(1, 1, 0.6, 0.1, 0, 0) {
		level = games.Easy
	}
	return choose(view, level, random)
}
