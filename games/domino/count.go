package domino

import (
	"slices"

	"spelbord/games"
)

// Count implements [games.Counter]. A round's tiles are numbered as they are
// laid, and a draw has the number of the tile that it waits for.
func (Rules) Count(s *State) games.Count {
	return games.Count{Part: s.Round, Scores: slices.Clone(s.Scores), Number: s.Laid().Len() + 1}
}
