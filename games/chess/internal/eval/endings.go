package eval

import "spelbord/games/chess"

// The kinds of ending, which differ in how much of a lead it takes to win.
const (
	levelPieces = iota
	morePieces
	muchMorePieces
	fewerPieces
	onlyPawns
	onlyMinors
	onlyRooks
	onlyQueens
	oppositeBishops
	oppositeBishopsAndMore
	endings
)

// scale is how much of this side's lead counts in the ending, out of FullScale.
func (a *army) scale(p *chess.Position, other *army) int {
	pawns := a.pawns | other.pawns
	change := a.weigh(winnable+a.ending(p, other)*9+min(a.pawns.Count(), 8), 1) +
		a.weigh(oneWing, oneIf(pawns&queenside == 0 || pawns&^queenside == 0)) +
		a.weigh(leadingPassers+min(a.passed.Count(), 2), 1)
	return max(FullScale+change.End(), 0)
}

func (a *army) ending(p *chess.Position, other *army) int {
	ours, theirs := p.Pieces(a.side, chess.Bishop), p.Pieces(other.side, chess.Bishop)
	opposite := ours != 0 && theirs != 0 && ours.Rest()|theirs.Rest()|theirs&ColourOf(ours.First()) == 0
	switch {
	case a.force > other.force+3:
		return muchMorePieces
	case a.force > other.force:
		return morePieces
	case a.force < other.force:
		return fewerPieces
	case a.force == 0:
		return onlyPawns
	case opposite && a.force == 3:
		return oppositeBishops
	case opposite:
		return oppositeBishopsAndMore
	case a.force == 3:
		return onlyMinors
	case a.force == 5:
		return onlyRooks
	case a.force == 9 && a.phase == 4:
		return onlyQueens
	}
	return levelPieces
}
