package eval

import "spelbord/games/chess"

// remnant is what the rules for endings need to know of one side.
type remnant struct {
	side           chess.Side
	king           chess.Square
	pawns, bishops chess.Squares
	force          int // the pieces' value in pawns, the pawns aside
}

func remnantOf(p *chess.Position, side chess.Side) remnant {
	r := remnant{side: side, king: p.King(side), pawns: p.Pieces(side, chess.Pawn), bishops: p.Pieces(side, chess.Bishop)}
	for kind := chess.Knight; kind <= chess.Queen; kind++ {
		r.force += forces[kind] * p.Pieces(side, kind).Count()
	}
	return r
}

// KnownEnding corrects a side's lead in the endings where a count misleads, or where the
// way to the mate is longer than training's games go on. It reports whether it did.
func KnownEnding(p *chess.Position, leader chess.Side, lead int) (int, bool) {
	if p.Pieces(leader, chess.Pawn)&^(fileA|fileH) != 0 && p.Pieces(leader.Other(), chess.Pawn) != 0 {
		return lead, false
	}
	a, other := remnantOf(p, leader), remnantOf(p, leader.Other())
	twoKnights := a.force == 6 && p.Pieces(leader, chess.Knight).Count() == 2
	switch {
	case a.pawns != 0 && a.force > 3 && p.Army(other.side).Rest() != 0:
		return lead, false
	case a.pawns == 0 && (a.force <= 3 || twoKnights), a.cannotQueen(other):
		return lead / 32, true
	case a.pawns == 0 && a.force-other.force <= 3 && other.force <= 9:
		return lead / 8, true
	case other.pawns == 0 && a.force-other.force >= 4 && other.force <= 5:
		return 600 + 150*(a.force-other.force+a.pawns.Count()) + a.cornering(other), true
	}
	return lead, false
}

// cannotQueen reports whether all of this side's pawns are on one edge, with the other
// king in the corner, and no piece that can drive it out.
func (a remnant) cannotQueen(other remnant) bool {
	if a.pawns == 0 || a.pawns&^fileA != 0 && a.pawns&^fileH != 0 {
		return false
	}
	corner := chess.SquareAt(a.pawns.First().File(), 7).SeenBy(a.side)
	return Distance(other.king, corner) <= 1 && (a.force == 0 || a.force == 3 && a.bishops&^ColourOf(corner) != 0)
}

// cornering rewards driving a king to where it can be mated. With bishop and
// knight, that is a corner of the bishop's colour.
func (a remnant) cornering(other remnant) int {
	closeness := 20 * (7 - Distance(a.king, other.king))
	if a.force != 6 || a.bishops.Count() != 1 {
		return closeness + 20*(6-Centrality(other.king))
	}
	king := other.king.SeenBy(chess.Side(oneIf(a.bishops&DarkSquares == 0)))
	return closeness + 60*abs(7-king.File()-king.Rank())
}
