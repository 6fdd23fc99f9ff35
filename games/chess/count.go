package chess

import "spelbord/games"

// Count implements [games.Counter]. A game from a FEN goes on from its number.
func (Rules) Count(s *State) games.Count {
	return games.Count{Number: s.Position.Number(), Paired: true}
}
