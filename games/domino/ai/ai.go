// Package ai plays both kinds of domino.
//
// Easy looks no further than the tile in its hand, and not always that far.
// Medium and hard deal the unseen tiles at random, play the round out after
// each move that they could make, and choose the move that did best. Medium
// tries a few deals, and forgets who has drawn or been skipped. Hard tries many,
// all of which agree with what the round has shown.
package ai

import (
	"context"
	"math/rand/v2"
	"slices"

	"spelbord/games"
	"spelbord/games/domino"
)

// How many deals each level tries.
const (
	mediumDeals = 8
	hardDeals   = 400
)

// Computer implements [games.Computer].
type Computer struct{}

// Choose implements [games.Computer].
func (Computer) Choose(ctx context.Context, v domino.View, level games.Level, random *rand.Rand) string {
	moves := domino.Rules{}.Legal(v)
	var move domino.Move
	switch strength, even := level.Strength(); {
	case len(moves) == 1:
		move = moves[0]
	case even:
		move = chooseEven(ctx, v, moves, strength, random)
	case level == games.Easy:
		move = atAGlance(v, moves, random)
	case level == games.Medium:
		move = bySampling(ctx, v, moves, newDealer(v, false), mediumDeals, random)
	default:
		move = bySampling(ctx, v, moves, newDealer(v, true), hardDeals, random)
	}
	return domino.Rules{}.Format(v, move)
}

// atAGlance is a beginner, who notices only some of the ways to play, and of
// those takes the points or sheds the pips without a thought for what follows.
func atAGlance(v domino.View, moves []domino.Move, random *rand.Rand) domino.Move {
	ends := v.Ends()
	best, most := moves[random.IntN(len(moves))], -1
	for _, move := range moves {
		if random.IntN(2) == 0 {
			continue
		}
		after := ends
		after.Lay(move.Tile, move.Arm)
		if worth := 3*after.Score() + move.Tile.Pips(); worth > most {
			best, most = move, worth
		}
	}
	return best
}

// bySampling tries every move on the same deals, so that luck cancels out.
func bySampling(ctx context.Context, v domino.View, moves []domino.Move, dealer dealer, deals int, random *rand.Rand) domino.Move {
	dealt, totals := newRound(v), make([]int, len(moves))
	for range deals {
		dealer.deal(&dealt, random)
		for i, move := range moves {
			trial := dealt
			trial.playOut(v.Seat, move)
			totals[i] += trial.worthTo(v.Seat)
		}
		if ctx.Err() != nil {
			break
		}
	}
	return moves[slices.Index(totals, slices.Max(totals))]
}
