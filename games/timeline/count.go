package timeline

import "spelbord/games"

// Count implements [games.Counter]. A party and a solo run number their cards,
// and a classic game its turns.
func (Rules) Count(s *State) games.Count {
	switch s.Mode {
	case Party:
		return games.Count{Number: s.Round}
	case Solo:
		return games.Count{Number: len(s.Line()) + Lives - s.Lives}
	}
	return games.Count{}
}
