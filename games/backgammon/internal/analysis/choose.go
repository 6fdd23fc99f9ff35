package analysis

import (
	"context"

	"spelbord/games/backgammon"
)

const (
	// A cube decision is looked at in full if its two moves are this close. Their
	// equities move apart much faster with the depth than those of two plays.
	closeCube = 0.12

	// slight is a difference in equity that is within the networks' own noise.
	slight = 0.005
)

// Choose gives the expert's move, and the viewer must have at least two. It is
// the first that [Rank] gives, but the search stops as soon as one move stands out.
func Choose(ctx context.Context, v backgammon.View) backgammon.Move {
	s := newSearch(ctx, &v.State)
	if v.Phase == backgammon.Rolling && !s.stakes.MayDouble() {
		return backgammon.Move{Action: backgammon.Roll}
	}
	options := s.glance(backgammon.Rules{}.Legal(v))
	for depth := Quick; depth <= Deep; depth++ {
		inDoubt := shortlists[depth-1].has(options, 1)
		if v.Phase != backgammon.Playing {
			inDoubt = depth == Quick || options[0].Equity-options[1].Equity < closeCube
		}
		if !inDoubt {
			break
		}
		options = s.deepen(options, depth, nil)
	}
	if v.Phase == backgammon.Offered && options[0].Equity-options[1].Equity < slight {
		return backgammon.Move{Action: backgammon.Accept}
	}
	return options[0].Move
}
