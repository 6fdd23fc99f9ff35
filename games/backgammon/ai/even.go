package ai

import (
	"context"
	"math/rand/v2"

	"spelbord/games"
	"spelbord/games/backgammon"
)

// Ladder implements [games.Adaptive].
func (Computer) Ladder() games.Ladder {
	return games.Ladder{First: 45, Easy: 31, Medium: 74, Hard: 96, Lead: 19}
}

// flaws are how a player of some strength goes wrong.
type flaws struct {
	hasty    float64 // how often it just runs with its foremost checkers
	naive    float64 // how often it goes by a beginner's rules of thumb, also with the cube
	blur     float64 // the spread of its misjudgement of each move, in equity
	tempted  float64 // the equity that it would pay for each unit of [appeal]
	careful  float64 // how often it looks at the replies
	inspired float64 // how often it finds the expert's move
}

func flawsAt(s games.Strength) flaws {
	return flaws{
		hasty:    s.Between(0.9, 0.55, 0.25, 0.05, 0, 0, 0, 0, 0, 0, 0),
		naive:    s.Between(1, 1, 1, 0.95, 0.7, 0.45, 0.25, 0.08, 0, 0, 0),
		blur:     s.Between(0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.09, 0.07, 0.05, 0.01, 0),
		tempted:  s.Between(0.03, 0.03, 0.03, 0.03, 0.03, 0.03, 0.025, 0.02, 0.01, 0, 0),
		careful:  s.Between(0, 0, 0, 0, 0, 0, 0, 0, 0, 0.5, 1),
		inspired: max(0, float64(s-95)/10),
	}
}

// chooseEven chooses among at least two moves as a person would. The weaker it is,
// the more it goes by how a play looks, and the less by what may come of it.
func (c Computer) chooseEven(ctx context.Context, v backgammon.View, moves []backgammon.Move, strength games.Strength, random *rand.Rand) string {
	var rules backgammon.Rules
	f := flawsAt(strength)
	switch {
	case random.Float64() < f.inspired:
		return c.Choose(ctx, v, games.Expert, random)
	case v.Phase == backgammon.Offered || random.Float64() < f.careful:
		return c.Choose(ctx, v, games.Hard, random)
	case v.Phase == backgammon.Playing && random.Float64() < f.hasty:
		return rules.Format(v, hastyPlay(moves))
	case random.Float64() < f.naive:
		return rules.Format(v, beginnersMove(v, moves, random))
	}
	options := newAnalyst(v).glance(moves)
	for i, o := range options {
		options[i].equity += f.blur * random.NormFloat64()
		if o.move.Action == backgammon.PlayDice {
			options[i].equity += f.tempted * appeal(&o.move.Play.After)
		}
	}
	return rules.Format(v, bestFirst(options)[0].move)
}

// hastyPlay is a newcomer's, who sees only a race. It brings checkers as deep into
// its home as it can, and forgets those that are left behind.
func hastyPlay(moves []backgammon.Move) backgammon.Move {
	options := make([]option, len(moves))
	for i, move := range moves {
		options[i].move = move
		for point, count := range move.Play.After[0] {
			options[i].equity += float64(int(count) * point * point)
		}
	}
	return bestFirst(options)[0].move
}
