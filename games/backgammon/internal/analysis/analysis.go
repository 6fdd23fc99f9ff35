// Package analysis weighs backgammon positions and moves, for the expert and for
// whatever explains a game. Its answers follow from the view and the depth alone,
// unless the context ends first. It may be called from several goroutines.
//
// An equity counts the cube, and is on the scale where winning the present stake
// is 1 and losing it is -1. In a match that scale is a stretch of the chance of
// winning the match.
package analysis

import (
	"cmp"
	"context"
	"slices"

	"spelbord/games/backgammon"
)

// Depth is how many rolls are looked ahead: the plies of GNU Backgammon. Each
// costs about twenty times the one before.
type Depth int

// The depths.
const (
	Glance Depth = iota
	Quick
	Deep
)

// Option is a move, and what it is worth to the player who must act.
type Option struct {
	Move   backgammon.Move
	Equity float64
	Depth  Depth // less than was asked for, if the move was too poor to look closer at
}

// shortlist says which moves get a closer look: so many at most, and within so much of the best.
type shortlist struct {
	most   int
	spread float64
}

// shortlists are those after each depth.
var shortlists = [Deep]shortlist{{8, 0.14}, {4, 0.045}}

func (l shortlist) has(options []Option, i int) bool {
	return i < l.most && options[i].Depth == options[0].Depth && options[i].Equity > options[0].Equity-l.spread
}

// Rank weighs every legal move of the viewer, and gives the best first. The best
// two, and those to keep, are weighed at the full depth. Moves of less depth follow
// them. A resignation is weighed only if it is kept. When the context ends, Rank
// gives the result of the last depth that it finished.
func Rank(ctx context.Context, v backgammon.View, depth Depth, keep ...backgammon.Move) []Option {
	moves := backgammon.Rules{}.Legal(v)
	if len(moves) == 0 {
		return nil
	}
	for _, move := range keep {
		if !slices.Contains(moves, move) {
			moves = append(moves, move)
		}
	}
	s := newSearch(ctx, &v.State)
	options := s.glance(moves)
	for d := Quick; d <= min(depth, Deep); d++ {
		options = s.deepen(options, d, keep)
	}
	return options
}

func (s *search) glance(moves []backgammon.Move) []Option {
	options := make([]Option, len(moves))
	for i := range moves {
		options[i] = Option{Move: moves[i], Equity: s.weigh(&moves[i], Glance)}
	}
	return bestFirst(options)
}

// deepen takes a ranking one depth further, unless the context ends.
func (s *search) deepen(options []Option, depth Depth, keep []backgammon.Move) []Option {
	closer := slices.Clone(options)
	for i := range closer {
		if o := &closer[i]; i < 2 || shortlists[depth-1].has(options, i) || slices.Contains(keep, o.Move) {
			o.Equity, o.Depth = s.weigh(&o.Move, depth), depth
		}
	}
	if s.ctx.Err() != nil {
		return options
	}
	return bestFirst(closer)
}

func bestFirst(options []Option) []Option {
	slices.SortStableFunc(options, func(a, b Option) int {
		return cmp.Or(cmp.Compare(b.Depth, a.Depth), cmp.Compare(b.Equity, a.Equity))
	})
	return options
}
