package ai

import (
	"math/rand/v2"

	"spelbord/games"
)

// Ladder implements [games.Adaptive].
func (Computer) Ladder() games.Ladder {
	return games.Ladder{First: 50, Easy: 28, Medium: 70, Hard: 100, Lead: 30}
}

// evenLevel is how much thought a player of some strength gives one roll. Thinking
// is hard's search. Habit is medium's, which never looks at what is behind it.
// Otherwise it just keeps its pieces together, and overlooks even a knock.
func evenLevel(s games.Strength, random *rand.Rand) games.Level {
	switch {
	case random.Float64() < s.Between(0, 0, 0, 0, 0, 0.05, 0.15, 0.35, 0.6, 0.85, 1):
		return games.Hard
	case random.Float64() < s.Between(0.25, 0.34, 0.43, 0.53, 0.64, 0.74, 0.83, 0.92, 1, 1, 1):
		return games.Medium
	}
	return games.Easy
}
