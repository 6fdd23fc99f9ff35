// Package domino is the rules of two games with the 28 tiles from 0-0 to 6-6:
// block, where nobody draws and the pips left in hand are minus points, and
// fives, where open ends that add up to a multiple of five score.
package domino

import (
	"slices"

	"spelbord/games"
)

// MostSeats is the largest table.
const MostSeats = 4

// The values of the option "ending".
const (
	endingBlocked = "blocked"
	endingOut     = "out"
)

// Rules implements [games.Rules] and [games.Forcer].
type Rules struct{}

// Spec implements [games.Rules].
func (Rules) Spec() games.Spec {
	return games.Spec{
		Name: "domino", Seats: MostSeats, Chance: true, Hands: true,
		Options: []games.Option{
			{Name: "variant", Kind: games.Choice, Choices: []string{string(Block), string(Fives)}, Default: string(Block)},
			{Name: "target", Kind: games.Number, Choices: []string{"100", "200", "300"}, Min: 100, Max: 300},
			{Name: "ending", Kind: games.Choice, Choices: []string{endingBlocked, endingOut}},
		},
	}
}

// Settle implements [games.Rules]. Each variant has its own targets and ending.
func (Rules) Settle(options games.Options) (games.Seating, error) {
	targets, ending := []string{"100", "200"}, endingBlocked
	if Variant(options["variant"]) == Fives {
		targets, ending = []string{"200", "300"}, endingOut
	}
	if options["target"] == "" {
		options["target"] = targets[0]
	}
	if options["ending"] == "" {
		options["ending"] = ending
	}
	switch {
	case !slices.Contains(targets, options["target"]):
		variant := games.Term("domino.variant." + options["variant"])
		return games.Seating{}, games.Refuse("target", "Variant", variant, "Short", targets[0], "Long", targets[1])
	case ending == endingOut && options["ending"] != endingOut:
		return games.Seating{}, games.Refuse("ending")
	}
	return games.Seating{Min: 2, Max: MostSeats}, nil
}

// Start implements [games.Rules].
func (Rules) Start(setup games.Setup, chance *games.Chance) (*State, games.Step, error) {
	s := &State{Hands: make([]Set, setup.Seats), Public: Public{
		Variant: Variant(setup.Options["variant"]), Target: setup.Options.Number("target"),
		EndsOut: setup.Options["ending"] == endingOut, Scores: make([]int, setup.Seats),
	}}
	r := referee{State: s, chance: chance}
	r.deal(r.firstLeader())
	return s, r.step, nil
}

// ToMove implements [games.Rules].
func (Rules) ToMove(s *State) []int {
	if s.Over() {
		return nil
	}
	return []int{s.Mover}
}

// Legal implements [games.Rules]. A mover with nothing to lay can always draw,
// since anyone else has been skipped.
func (Rules) Legal(v View) []Move {
	if v.Over() || v.Seat != v.Mover {
		return nil
	}
	ends := v.Ends()
	var moves []Move
	for _, tile := range (v.Hand & ends.Fitting()).Tiles() {
		for _, arm := range ends.Ways(tile, nil) {
			moves = append(moves, Move{Tile: tile, Arm: arm})
		}
	}
	if len(moves) == 0 {
		return []Move{{Draw: true}}
	}
	return moves
}

// Forced implements [games.Forcer]. Only a draw is forced: laying a tile for a
// player would tell the others that nothing else in the hand fits.
func (r Rules) Forced(v View) (Move, games.Force) {
	if moves := r.Legal(v); len(moves) == 1 && moves[0].Draw {
		return moves[0], games.ForcedMove
	}
	return Move{}, games.Unforced
}

// Apply implements [games.Rules].
func (Rules) Apply(s *State, seat int, move Move, chance *games.Chance) games.Step {
	r := referee{State: s, chance: chance}
	if move.Draw {
		r.draw(seat)
	} else {
		r.lay(seat, move)
	}
	return r.step
}

// Leave implements [games.Rules].
func (Rules) Leave(s *State, seat int, why games.Reason, chance *games.Chance) games.Step {
	r := referee{State: s, chance: chance}
	r.leave(seat, why)
	return r.step
}

// Outcome implements [games.Rules]. In block the scores are minus points, so
// the lowest is the best.
func (Rules) Outcome(s *State) (games.Outcome, bool) {
	if !s.Over() {
		return games.Outcome{}, false
	}
	outcome := games.Outcome{Reason: s.Reason, Places: s.Places()}
	for _, score := range s.Scores {
		outcome.Scores = append(outcome.Scores, float64(score))
	}
	return outcome, true
}
