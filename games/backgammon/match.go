package backgammon

import (
	"slices"

	"spelbord/games"
)

// Count implements [games.Counter], with the numbers of the .mat file: a line
// for a turn of each side, in which a double and its answer are turns too.
func (Rules) Count(s *State) games.Count {
	count := games.Count{Paired: true, Aside: s.Phase == Offered}
	if s.Length > 1 {
		count.Part, count.Scores = s.Game, slices.Clone(s.Score[:])
	}
	if s.Phase == Playing {
		count.Dice = slices.Clone(s.Dice[:])
	}
	return count
}

// Concede implements [games.PartConceder]. It costs what an outright resignation
// does, except that a player who has been doubled need only drop.
func (Rules) Concede(s *State, seat int, chance *games.Chance) games.Step {
	if s.Phase == Doubled && seat == s.Mover() {
		return games.Step{Events: s.apply(seat, Move{Action: Drop}, chance)}
	}
	return games.Step{Events: s.finish(event(GameResigned, seat), 1-seat, s.worstFor(seat), games.Resigned, chance)}
}
