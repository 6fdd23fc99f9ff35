package ai

import "spelbord/games/chess"

// mateIn finds a move that mates by force in so many moves, or gives zero. Unlike
// the search it passes nothing over, so it sees quiet sacrifices and zugzwang.
func (s *search) mateIn(ply, moves int) chess.Move {
	n := &s.line[ply]
	n.moves = n.AppendMoves(n.moves[:0])
	for _, m := range n.moves {
		if next := s.enter(ply, m); (next.checked || moves > 1) && s.doomed(ply+1, moves-1) {
			return m
		}
	}
	return 0
}

// doomed reports whether the side to move is mated, now or in so many moves.
func (s *search) doomed(ply, moves int) bool {
	n := &s.line[ply]
	n.moves = n.AppendMoves(n.moves[:0])
	if len(n.moves) == 0 {
		return n.checked
	}
	if moves == 0 || s.drawn(ply) {
		return false
	}
	for _, m := range n.moves {
		s.enter(ply, m)
		if s.mateIn(ply+1, moves) == 0 {
			return false
		}
	}
	return true
}
