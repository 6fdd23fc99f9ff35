// Package ai plays chess. Easy, medium and hard share the search and the fixed
// weights in this package. The expert has its own, which [TrainNetwork] fits.
package ai

import (
	"context"
	"math/rand/v2"

	"spelbord/games"
	"spelbord/games/chess"
)

// Computer plays, judges draw offers and reviews moves.
type Computer struct{}

// style is how a level thinks.
type style struct {
	depth, nodes int
	mates        int     // it never misses a mate in this many moves
	whim         int     // the most by which it misjudges a move, in hundredths of a pawn
	careless     float64 // how often it moves without looking at the reply
}

func styleOf(level games.Level) style {
	switch level {
	case games.Easy:
		return style{depth: 1, nodes: 5_000, mates: 1, whim: 90, careless: 0.35}
	case games.Medium:
		return style{depth: 3, nodes: 20_000, mates: 1, whim: 35}
	case games.Expert:
		return style{mates: 2} // it has a search of its own for the rest
	}
	return style{depth: deepest, nodes: 1_000_000, mates: 2}
}

const (
	judgeNodes  = 30_000
	reviewNodes = 15_000

	// decisive is a lead past which more makes no difference to the result.
	decisive = 500

	// slight is the most that a lead can be in a position that is equal.
	slight = 25
)

// Choose picks a move, and claims a draw unless it stands better.
func (c Computer) Choose(ctx context.Context, v chess.View, level games.Level, random *rand.Rand) string {
	if known := book()[v.Position.Key()]; len(known) > 0 && v.Position.Number() <= 3 && v.Claim == "" {
		return v.SAN(known[random.IntN(len(known))])
	}
	if len(v.Moves) == 1 && v.Claim == "" {
		return v.SAN(v.Moves[0])
	}
	if strength, even := level.Strength(); even {
		return c.chooseEven(ctx, v, strength, random)
	}
	style := styleOf(level)
	s := newSearch(ctx, v, style.nodes)
	defer s.release()
	for moves := 1; moves <= style.mates; moves++ {
		if move := s.mateIn(0, moves); move != 0 {
			return v.SAN(move)
		}
	}
	if level == games.Expert {
		return chooseExpert(ctx, v)
	}
	list := s.candidates(whimUpTo(style.whim, random))
	return v.SAN(s.decide(v, list, style.depth, style.careless, random))
}

// decide picks one of the candidates, or claims a draw. Careless is how often it
// does so without looking at the reply.
func (s *search) decide(v chess.View, list []candidate, depth int, careless float64, random *rand.Rand) chess.Move {
	if v.Claim == "" && random.Float64() < careless {
		return s.glance(list)
	}
	score := s.deepen(list, depth)
	if v.Claim != "" && score <= slight {
		return chess.Claim
	}
	return list[0].move
}

// glance picks what looks best straight after the move, as a beginner does: it
// grabs guarded pieces and overlooks threats.
func (s *search) glance(list []candidate) (best chess.Move) {
	bestScore := -infinity
	for _, c := range list {
		next := s.enter(0, c.move)
		if score := c.whim - s.evaluate(&next.Position); score > bestScore {
			best, bestScore = c.move, score
		}
	}
	return best
}

// JudgeDraw accepts when it stands worse, or equal once the game has been fought
// out. It offers when an equal game has lost its pawns or long stood still.
func (Computer) JudgeDraw(ctx context.Context, v chess.View) (accept, offer bool) {
	if v.Over() {
		return false, false
	}
	s := newSearch(ctx, v, judgeNodes)
	defer s.release()
	p := &v.Position
	score := s.deepen(s.candidates(noWhim), deepest)
	if v.Seat != int(p.Turn()) {
		score = -score
	}
	pawnless := p.Pieces(chess.White, chess.Pawn)|p.Pieces(chess.Black, chess.Pawn) == 0
	dead := abs(score) <= slight && (p.Clock() >= 40 || pawnless && p.Taken().Count() <= 4)
	return dead || score <= -100 || score <= slight && p.Number() >= 30, dead
}

// Review gives a move's cost in pawns. Leads count only up to five pawns, so a
// move that leaves a won game won, or a lost one lost, costs nothing.
func (Computer) Review(ctx context.Context, v chess.View, played string) games.Verdict {
	move, err := chess.Rules{}.Parse(v, played)
	if err != nil {
		return games.Verdict{}
	}
	s := newSearch(ctx, v, reviewNodes)
	defer s.release()
	best, bestScore, playedScore := s.compare(move)
	if v.Claim != "" && bestScore < 0 {
		best, bestScore = chess.Claim, 0
	}
	capped := func(score int) int { return min(max(score, -decisive), decisive) }
	if cost := capped(bestScore) - capped(playedScore); cost > 0 {
		return games.Verdict{Cost: float64(cost) / 100, Better: v.SAN(best)}
	}
	return games.Verdict{}
}
