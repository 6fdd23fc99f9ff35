// Package engine is the chess expert's search and evaluation. It also analyses
// positions for anything else that must know how good a move is.
package engine

import (
	"context"
	"slices"

	"spelbord/games/chess"
)

// Request says how much to search, and for what.
type Request struct {
	Nodes int          // for all the lines together
	Depth int          // the most plies; 0 is no limit
	Lines int          // how many of the best moves to score; 0 is 1
	Only  []chess.Move // if there are any, the legal moves to choose among
}

// Line is a move, and what follows from it.
type Line struct {
	Moves []chess.Move // the move itself, and then the best play that was seen
	Score Score        // for the side that makes the first move
	Depth int
}

// Analyse gives the best lines, the best first, or none if there is no move. Of
// the view it reads only Position and Earlier. The result depends on those and
// the request alone, unless the context ends first. It is safe for concurrent use.
func Analyse(ctx context.Context, v chess.View, r Request) []Line {
	s := newSearch(ctx, chess.View{Position: v.Position, Earlier: v.Earlier}, 1<<17)
	defer s.release()
	list := slices.DeleteFunc(s.candidates(noWhim), func(c candidate) bool { return len(r.Only) > 0 && !slices.Contains(r.Only, c.move) })
	var lines []Line
	for depth := 1; depth <= deepest && (r.Depth == 0 || depth <= r.Depth); depth++ {
		var next []Line
		for i := range min(max(r.Lines, 1), len(list)) {
			if depth == 1 {
				s.ctx = context.Background()
			}
			score := s.bestOf(list[i:], depth, -infinity, infinity)
			next = append(next, Line{s.variation(list[i].move, depth), Score(score), depth})
		}
		if s.stopped {
			break
		}
		if depth == 1 {
			s.ctx, s.nodes = ctx, r.Nodes
		}
		slices.SortStableFunc(next, func(a, b Line) int { return int(b.Score - a.Score) })
		lines = next
	}
	return lines
}

// AnalyseMove gives the line of one legal move.
func AnalyseMove(ctx context.Context, v chess.View, move chess.Move, nodes int) Line {
	return Analyse(ctx, v, Request{Nodes: nodes, Only: []chess.Move{move}})[0]
}

func (s *search) variation(first chess.Move, depth int) []chess.Move {
	p, moves := s.line[0].Position, []chess.Move{first}
	for len(moves) < depth {
		p.Play(moves[len(moves)-1])
		known, _ := s.table.find(p.Key(), 0)
		if !slices.Contains(p.AppendMoves(nil), known.move) {
			break
		}
		moves = append(moves, known.move)
	}
	return moves
}
