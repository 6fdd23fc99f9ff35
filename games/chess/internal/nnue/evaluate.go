// Package nnue is how the chess expert judges a position without searching: by the plain
// values of the pieces, and a small neural network that corrects them. The name is the usual
// one for a network that is efficiently updatable, which means that it follows move by move.
package nnue

import (
	"spelbord/games/chess"
	"spelbord/games/chess/internal/eval"
)

// values is read-only, and is what a beginner is taught.
var values = [8]int{chess.Pawn: 100, chess.Knight: 300, chess.Bishop: 300, chess.Rook: 500, chess.Queen: 900}

// Material is the lead of the side to move, by the plain values.
func Material(p *chess.Position) (lead int) {
	for kind := chess.Pawn; kind < chess.King; kind++ {
		lead += values[kind] * (p.Pieces(p.Turn(), kind).Count() - p.Pieces(p.Turn().Other(), kind).Count())
	}
	return lead
}

// Stage says which of the network's outputs judges a position.
func Stage(p *chess.Position) int { return min((p.Taken().Count()-1)*Stages/32, Stages-1) }

// Evaluate judges a quiet position for the side to move, in about hundredths of a pawn.
// The sums must be that position's.
func (n *Network) Evaluate(s *Sums, p *chess.Position) int {
	us, out := p.Turn(), &n.outputs[Stage(p)]
	sum := n.weigh(&s.units[us&1], &out.weights[0]) + n.weigh(&s.units[us.Other()&1], &out.weights[1])
	score, sign := s.material+out.bias+int(sum/(one*one*outputScale)), 1
	if score < 0 {
		us, sign = us.Other(), -1
	}
	lead, _ := eval.KnownEnding(p, us, sign*score)
	return sign * lead
}

// weigh is one side's part of the output. It is unrolled, which the compiler does not do.
func (n *Network) weigh(units *row, weights *[Width / 4][4]int64) (sum int64) {
	squares := &n.squares
	for i := 0; i < len(units)-1; i += 2 {
		a, b, v, w := units[i], units[i+1], &weights[i], &weights[i+1]
		sum += int64(squares[uint16(a)])*v[0] + int64(squares[uint16(a>>16)])*v[1] +
			int64(squares[uint16(a>>32)])*v[2] + int64(squares[a>>48])*v[3] +
			int64(squares[uint16(b)])*w[0] + int64(squares[uint16(b>>16)])*w[1] +
			int64(squares[uint16(b>>32)])*w[2] + int64(squares[b>>48])*w[3]
	}
	return sum
}
