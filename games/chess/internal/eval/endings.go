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

// knownEnding corrects this side's lead in the endings where a count misleads, and reports whether it did.
func (a *army) knownEnding(p *chess.Position, other *army, lead int) (int, bool) {
	bishops := p.Pieces(a.side, chess.Bishop)
	twoKnights := a.force == 6 && p.Pieces(a.side, chess.Knight).Count() == 2
	switch {
	case a.pawns == 0 && (a.force <= 3 || twoKnights), a.cannotQueen(other, bishops):
		return lead / 32, true
	case a.pawns == 0 && a.force-other.force <= 3 && other.force <= 9:
		return lead / 8, true
	case other.pawns == 0 && a.force-other.force >= 4 && other.force <= 5:
		return 600 + 150*(a.force-other.force+a.pawns.Count()) + a.cornering(other, bishops), true
	}
	return lead, false
}

// cannotQueen reports whether all of this side's pawns are on one edge, with the other
// king in the corner, and no piece that can drive it out.
func (a *army) cannotQueen(other *army, bishops chess.Squares) bool {
	if a.pawns == 0 || a.pawns&^fileA != 0 && a.pawns&^fileH != 0 {
		return false
	}
	corner := chess.SquareAt(a.pawns.First().File(), 7).SeenBy(a.side)
	return Distance(other.king, corner) <= 1 && (a.force == 0 || a.force == 3 && bishops&^ColourOf(corner) != 0)
}

// cornering rewards driving a king to where it can be mated. With bishop and
// knight, that is a corner of the bishop's colour.
func (a *army) cornering(other *army, bishops chess.Squares) int {
	closeness := 20 * (7 - Distance(a.king, other.king))
	if a.force != 6 || bishops.Count() != 1 {
		return closeness + 20*(6-Centrality(other.king))
	}
	king := other.king.SeenBy(chess.Side(oneIf(bishops&DarkSquares == 0)))
	return closeness + 60*abs(7-king.File()-king.Rank())
}
