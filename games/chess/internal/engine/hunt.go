package engine

import (
	"spelbord/games/chess"
	"spelbord/games/chess/internal/eval"
)

// isHunt reports whether the side to move has only a bishop and a knight, against a bare king.
func isHunt(p *chess.Position) bool {
	return p.Taken().Count() == 4 && p.Pieces(p.Turn(), chess.Bishop) != 0 && p.Pieces(p.Turn(), chess.Knight) != 0
}

// huntScore is what a hunt adds to the evaluation, for the side to move. A step towards a corner of
// the bishop's colour outweighs all else, and the knight must come near. It is not part of
// [eval.KnownEnding], since a change there would call for training both sets of weights again.
func huntScore(p *chess.Position) int {
	hunter, sign := p.Turn(), 1
	if p.Army(hunter).Count() == 1 {
		hunter, sign = hunter.Other(), -1
	}
	if p.Army(hunter).Count() < 3 {
		return 0
	}
	prey := p.King(hunter.Other())
	nearness := 7 - eval.Distance(prey, p.Pieces(hunter, chess.Knight).First())
	if p.Pieces(hunter, chess.Bishop)&eval.DarkSquares == 0 {
		prey = prey.SeenBy(chess.Black)
	}
	return sign * (300*abs(7-prey.File()-prey.Rank()) + 8*nearness)
}

// isBitten reports whether the other king attacks a piece of the side to move. Against
// the large steps of a hunt's score, a shortcut would overlook the loss of it.
func isBitten(p *chess.Position) bool {
	them := p.Turn().Other()
	return chess.Attacks(chess.King.Of(them), p.King(them), 0)&p.Army(p.Turn()) != 0
}
