package ai

import (
	"context"
	"slices"

	"spelbord/games/chess"
)

// Probe asks the search of the level hard about a position, for mining puzzles. Its
// scores are in hundredths of a pawn, and a mate is far beyond any material.
type Probe chess.Position

func (p Probe) search(nodes int) *search {
	return newSearch(context.Background(), chess.View{Position: chess.Position(p)}, nodes)
}

// Best gives the best move and the mover's score, or zero for both if there is no move.
func (p Probe) Best(nodes int) (best chess.Move, score int) {
	s := p.search(nodes)
	defer s.release()
	list := s.candidates(noWhim)
	if len(list) == 0 {
		return 0, 0
	}
	score = s.deepen(list, deepest)
	return list[0].move, score
}

// Rivalled reports whether any move but one scores more than a bar. Asking only
// that much reaches deeper than finding the second best would.
func (p Probe) Rivalled(move chess.Move, bar, nodes int) (rivalled bool) {
	const trusted, enough = 6, 16 // depths
	s := p.search(nodes)
	defer s.release()
	others := slices.DeleteFunc(s.candidates(noWhim), func(c candidate) bool { return c.move == move })
	for depth := 1; depth <= enough && !s.stopped && (!rivalled || depth <= trusted); depth++ {
		rivalled = s.bestOf(others, depth, bar, bar+1) > bar || rivalled && s.stopped
	}
	return rivalled
}

// Slips lists the moves after which the opponent scores at most safe once the
// captures are played out, but at least lost at a depth. Those whose refutation lies
// deepest are first, and of those with the same refutation only the likeliest is listed.
func (p Probe) Slips(safe, lost, depth, nodes int) (slips []chess.Move) {
	s := p.search(nodes)
	defer s.release()
	left := slices.DeleteFunc(s.candidates(noWhim), func(c candidate) bool {
		return s.enter(0, c.move).checked || s.quiesce(1, safe, safe+1) > safe
	})
	var refutations []chess.Move
	for plies := 2 - depth%2; plies <= depth && !s.stopped; plies += 2 {
		left = slices.DeleteFunc(left, func(c candidate) bool {
			next := s.enter(0, c.move)
			if s.value(1, plies, lost-1, lost) < lost || s.stopped {
				return false
			}
			if known, _ := s.table.find(next.key, 1); !slices.Contains(refutations, known.move) {
				slips, refutations = append(slips, c.move), append(refutations, known.move)
			}
			return true
		})
	}
	slices.Reverse(slips)
	return slips
}
