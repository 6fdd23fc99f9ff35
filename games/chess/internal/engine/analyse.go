// Package engine is the chess expert's search. It also analyses positions for
// anything else that must know how good a move is.
//
// The expert's weights are trained on this search's games. A change to what it
// chooses therefore calls for training them again.
package engine

import (
	"context"
	"sync"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/nnue"
)

// Request says how much to search, and for what. The first ply is always searched whole.
type Request struct {
	Nodes  int          // for all the lines together
	Enough int          // if set, the nodes after which no new depth is begun
	Depth  int          // the most plies; 0 is no limit
	Lines  int          // how many of the best moves to score; 0 is 1
	Only   []chess.Move // if there are any, the legal moves to choose among

	// hunt is for mating with bishop and knight, which takes some thirty quiet moves that each gain
	// little. The fading of a lead and its corrections would drown those gains, so they are left out.
	hunt bool
}

// Line is a move, and what follows from it.
type Line struct {
	Moves []chess.Move // the move itself, and then the best play that was seen
	Score Score        // for the side that makes the first move
	Depth int
}

var searchers = sync.Pool{New: func() any { return NewSearcher(nnue.Learned(), 0) }}

// Analyse gives the best lines, the best first, or none if there is no move. Of
// the view it reads only Position and Earlier. The result depends on those and
// the request alone, unless the context ends first. It is safe for concurrent use.
func Analyse(ctx context.Context, v chess.View, r Request) []Line {
	s := searchers.Get().(*Searcher)
	s.forget(r.Nodes)
	lines := s.Search(ctx, v, r)
	searchers.Put(s)
	return lines
}
