package ai

import (
	"math/rand/v2"
	"slices"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/engine"
)

// deepest is more plies than any search has the nodes for, outside bare endings.
const deepest = 40

// candidate is a move at the root.
type candidate struct {
	move chess.Move
	whim int // added to its score, which gives variety and a weak level's misjudgements
}

// candidates lists the root's moves, the likelier first.
func (s *search) candidates(whim func() int) []candidate {
	root := &s.line[0]
	root.moves = root.AppendMoves(root.moves[:0])
	s.rank(root, 0)
	list := make([]candidate, len(root.moves))
	for i := range list {
		move, _ := root.pick(i)
		list[i] = candidate{move, whim()}
	}
	return list
}

func noWhim() int { return 0 }

func whimUpTo(most int, random *rand.Rand) func() int {
	return func() int { return -random.IntN(most + 1) }
}

// deepen searches one ply deeper at a time, until a depth or the search's end.
// It leaves the best move first in the list, and returns its score.
func (s *search) deepen(list []candidate, limit int) (score int) {
	score = s.evaluate(&s.line[0].Position)
	for depth := 1; depth <= limit && !s.stopped; depth++ {
		// A narrow window round the last score is quicker, when it holds.
		alpha, beta, width := -infinity, infinity, 25
		if depth >= 5 && abs(score) < mating {
			alpha, beta = score-width, score+width
		}
		for !s.stopped {
			found := s.bestOf(list, depth, alpha, beta)
			if found > alpha {
				score = found
			}
			width *= 3
			if found <= alpha {
				alpha = max(found-width, -infinity)
			} else if found >= beta {
				beta = min(found+width, infinity)
			} else {
				break
			}
		}
		if abs(score) > mating && depth > 2*(mate-abs(score)) {
			break
		}
	}
	return score
}

// bestOf searches the list to one depth. A move that proves better goes to the
// front at once, so even a search that is cut short is of use.
func (s *search) bestOf(list []candidate, depth, alpha, beta int) int {
	best := -infinity
	for i, c := range list {
		reduction := 0
		if next := s.enter(0, c.move); depth >= 4 && i >= 3 && !next.checked && engine.IsQuiet(&s.line[0].Position, c.move) {
			reduction = min(depth/4, 2)
		}
		score := s.valueOfMove(0, depth, reduction, c.without(alpha), c.without(beta), i == 0)
		if s.stopped {
			break
		}
		if abs(score) < mating {
			score += c.whim
		}
		best = max(best, score)
		if score > alpha {
			alpha = score
			copy(list[1:], list[:i])
			list[0] = c
		}
		if score >= beta {
			break
		}
	}
	return best
}

// without takes the whim off a bound. No whim bears on a mate.
func (c candidate) without(bound int) int {
	if abs(bound) >= mating {
		return bound
	}
	return bound - c.whim
}

// compare scores one move beside the best, at the greatest depth for which both
// searches were finished.
func (s *search) compare(played chess.Move) (best chess.Move, bestScore, playedScore int) {
	list := s.candidates(noWhim)
	others := slices.DeleteFunc(list, func(c candidate) bool { return c.move == played })
	best = played
	for depth := 1; depth <= deepest; depth++ {
		score := 0 // a claim's
		if played != chess.Claim {
			score = s.bestOf([]candidate{{move: played}}, depth, -infinity, infinity)
		}
		rival := s.bestOf(others, depth, score, infinity)
		if s.stopped {
			break
		}
		best, bestScore, playedScore = played, score, score
		if rival > score {
			best, bestScore = others[0].move, rival
		}
	}
	return best, bestScore, playedScore
}
