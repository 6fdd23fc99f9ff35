// Package backgammon is the rules of backgammon: single games and matches, the
// doubling cube, the Crawford rule and resignations.
package backgammon

import "spelbord/games"

// Rules is the game.
type Rules struct{}

// Action is a kind of move. Its value is the move's text, except for [Move]s
// that play the dice or offer to resign.
type Action string

// The actions.
const (
	Roll     Action = "roll"
	PlayDice Action = "play"
	Double   Action = "double"
	Take     Action = "take"
	Drop     Action = "drop"
	Resign   Action = "resign"
	Accept   Action = "accept"
	Reject   Action = "reject"
)

// Move is an action, with what it needs.
type Move struct {
	Action Action
	Play   Play  // for PlayDice
	Offer  Value // for Resign: less than the worst, or 0 to resign outright
}

// Dropped is the reason when a dropped double ends the table.
const Dropped games.Reason = "dropped"

// LongestMatch is the most points that a match can be played to.
const LongestMatch = 25

// Spec implements [games.Rules].
func (Rules) Spec() games.Spec {
	return games.Spec{Name: "backgammon", Seats: 2, Chance: true, Clocks: true, Orders: orders(), Options: []games.Option{
		{Name: "cube", Kind: games.Flag},
		{Name: "match", Kind: games.Number, Min: 1, Max: LongestMatch},
	}}
}

// Settle implements [games.Rules].
func (Rules) Settle(options games.Options) (games.Seating, error) {
	switch isMatch := options.Number("match") > 0; {
	case isMatch && options["cube"] == "false":
		return games.Seating{}, games.Refuse("match_has_cube")
	case isMatch:
		options["cube"] = "true"
	case options["cube"] == "":
		options["cube"] = "false"
	}
	return games.Seating{Min: 2, Max: 2}, nil
}

// Start implements [games.Rules].
func (Rules) Start(setup games.Setup, chance *games.Chance) (*State, games.Step, error) {
	s := &State{Length: setup.Options.Number("match"), HasCube: setup.Options.Flag("cube")}
	return s, games.Step{Events: s.begin(chance)}, nil
}

// ToMove implements [games.Rules].
func (Rules) ToMove(s *State) []int {
	if s.Phase == Over {
		return nil
	}
	return []int{s.Mover()}
}

// View implements [games.Rules].
func (Rules) View(s *State, viewer games.Viewer) View { return View{*s, viewer.Seat()} }

// Legal implements [games.Rules].
func (Rules) Legal(v View) []Move {
	switch {
	case v.Phase == Over || v.Seat != v.Mover():
		return nil
	case v.Phase == Doubled:
		return []Move{{Action: Take}, {Action: Drop}}
	case v.Phase == Offered:
		return []Move{{Action: Accept}, {Action: Reject}}
	case v.CanDouble():
		return []Move{{Action: Roll}, {Action: Double}}
	case v.Phase == Rolling:
		return []Move{{Action: Roll}}
	}
	plays := v.Plays()
	moves := make([]Move, len(plays))
	for i, play := range plays {
		moves[i] = Move{Action: PlayDice, Play: play}
	}
	return moves
}

// Concessions implements [games.Conceder]: the offers that are still open to
// the viewer, and last the outright resignation.
func (Rules) Concessions(v View) []Move {
	if v.Seat != v.Turn || v.Phase != Rolling && v.Phase != Playing {
		return nil
	}
	var moves []Move
	for offer := v.Offer + 1; offer < v.Worst(); offer++ {
		moves = append(moves, Move{Action: Resign, Offer: offer})
	}
	return append(moves, Move{Action: Resign})
}

// Forced implements [games.Forcer].
func (r Rules) Forced(v View) (Move, games.Force) {
	switch moves := r.Legal(v); {
	case len(moves) != 1:
		return Move{}, games.Unforced
	case moves[0].Action == Roll:
		return moves[0], games.ForcedRoll
	default:
		return moves[0], games.ForcedMove
	}
}

// Apply implements [games.Rules].
func (Rules) Apply(s *State, seat int, move Move, chance *games.Chance) games.Step {
	turn, game := s.Turn, s.Game
	events := s.apply(seat, move, chance)
	return games.Step{Events: events, MidTurn: s.Turn == turn && s.Game == game && s.Phase != Over}
}

// Leave implements [games.Rules]. The game is conceded outright, and with it
// the whole match.
func (Rules) Leave(s *State, seat int, why games.Reason, _ *games.Chance) games.Step {
	s.Result = Reckoning{Winner: 1 - seat, Value: s.worstFor(seat), Cube: s.Cube}
	s.Score[1-seat] = max(s.Score[1-seat]+s.Result.Points(), s.Length)
	s.Phase, s.Reason = Over, why
	return games.Step{}
}

// Outcome implements [games.Rules].
func (Rules) Outcome(s *State) (games.Outcome, bool) {
	if s.Phase != Over {
		return games.Outcome{}, false
	}
	return games.Outcome{
		Reason: s.Reason,
		Places: games.Places(s.Score[:]),
		Scores: []float64{float64(s.Score[Light]), float64(s.Score[Dark])},
	}, true
}
