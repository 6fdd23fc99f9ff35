// Package engine is the chess expert's search. It also analyses positions for
// anything else that must know how good a move is.
//
// The expert's weights are trained on this search's games. A change to what it
// chooses therefore calls for training them again.
package engine

import (
	"context"
	"sync"
	"sync/atomic"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/eval"
)

// Request says how much to search, and for what. The first ply is always searched whole.
type Request struct {
	Nodes  int          // for all the lines together
	Enough int          // if set, the nodes after which no new depth is begun
	Depth  int          // the most plies; 0 is no limit
	Lines  int          // how many of the best moves to score; 0 is 1
	Only   []chess.Move // if there are any, the legal moves to choose among
}

// Line is a move, and what follows from it.
type Line struct {
	Moves []chess.Move // the move itself, and then the best play that was seen
	Score Score        // for the side that makes the first move
	Depth int
}

var searchers = sync.Pool{New: func() any { return NewSearcher(eval.Learned(), 0) }}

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

// AnalyseMove gives the line of one legal move.
func AnalyseMove(ctx context.Context, v chess.View, move chess.Move, nodes int) Line {
	return Analyse(ctx, v, Request{Nodes: nodes, Only: []chess.Move{move}})[0]
}

// player is the searcher that last chose a move, unless it is in use.
var player atomic.Pointer[Searcher]

// Play gives the best line in a position that has a move. If its last call was for an
// earlier move of the same game, it goes on from what it learned then, which makes it
// stronger than [Analyse]. It is safe for concurrent use.
func Play(ctx context.Context, v chess.View, nodes int) Line {
	s := player.Swap(nil)
	if s == nil {
		s = searchers.Get().(*Searcher)
		s.forget(nodes)
	} else if !s.foresaw(&v.Position) {
		s.forget(nodes)
	}
	lines := s.Search(ctx, v, Request{Nodes: nodes})
	if other := player.Swap(s); other != nil {
		searchers.Put(other)
	}
	return lines[0]
}

// foresaw reports whether the last search came upon a position as one of its future.
func (s *Searcher) foresaw(p *chess.Position) bool {
	_, found := s.table.find(p.Key())
	return found && p.Number() > s.root().Number()
}
