package eval

import "spelbord/games/chess"

// judgePieces weighs the knights, bishops, rooks and queens, and notes what they attack.
func (a *army) judgePieces(p *chess.Position, other *army) {
	side, taken := a.side&1, p.Taken()
	fixed := a.pawns & taken.Ahead(other.side)
	safe := ^(other.attacks[chess.Pawn] | fixed | a.king.Set())
	court := around[other.king&63].court
	posts := outpostRanks[side] &^ Beyond(other.pawns, other.side).Beside()
	queens, theirQueens := p.Pieces(side, chess.Queen), p.Pieces(other.side, chess.Queen)
	pawns, rams := min(a.pawns.Count(), 8), (a.pawns.Ahead(side) & other.pawns).Count()

	for kind := chess.Knight; kind <= chess.Queen; kind++ {
		pieces, k := p.Pieces(side, kind), int(kind-chess.Knight)
		a.attacks[kind] = 0
		if pieces.Rest() != 0 {
			a.add(pair + k)
		}
		for rest := pieces; rest != 0; rest = rest.Rest() {
			square := rest.First()
			var attacks chess.Squares
			switch kind {
			case chess.Knight:
				attacks = around[square].leaps
				a.judgeMinorPiece(k, square, attacks, posts, other)
			case chess.Bishop:
				// A piece behind its queen backs her up.
				attacks = chess.Attacks(chess.Piece(chess.Bishop), square, taken&^queens)
				a.judgeMinorPiece(k, square, attacks, posts, other)
				colour := ColourOf(square)
				a.add(hemmed + min((a.pawns&colour).Count(), 8))
				a.addTimes(hemmedByFixed, (fixed & colour).Count())
				a.addTimes(bishopTargets, (other.pawns & colour).Count())
				a.addTimes(longDiagonal, oneIf((attacks&centre).Rest() != 0))
				a.addTimes(facingQueen, oneIf(around[square].diagonals&theirQueens != 0))
				if around[square].diagonals.Has(other.king) {
					a.judgePin(p, attacks&other.diagonals&taken)
				}
			case chess.Rook:
				attacks = chess.Attacks(chess.Piece(chess.Rook), square, taken&^(queens|pieces))
				a.judgeRookFile(chess.FileOf(square), fixed, other)
				a.addTimes(rooksJoined, oneIf(attacks&pieces != 0))
				a.addTimes(facingQueen+1, oneIf(around[square].lines&theirQueens != 0))
				if around[square].lines.Has(other.king) {
					a.judgePin(p, attacks&other.lines&taken)
				}
			default:
				attacks = chess.Attacks(chess.Piece(chess.Queen), square, taken)
			}
			a.attacks[kind] |= attacks
			a.twice |= a.covered & attacks
			a.covered |= attacks
			a.phase += phases[kind]
			a.force += forces[kind]
			a.place(kind, square)
			a.sum += a.weigh(mobility+k*28+(attacks&safe).Count(), 1) + a.weigh(advance+k, (attacks&safe&farHalf[side]).Count()) +
				a.weigh(withPawns+k*9+pawns, 1) + a.weigh(withRams+k, rams)
			if near := attacks & court; near != 0 {
				other.fear(besieger+k, 1)
				other.fear(besieged+k, near.Count())
			}
		}
	}
}

// Read-only, by kind.
var (
	phases = [8]int{chess.Knight: 1, chess.Bishop: 1, chess.Rook: 2, chess.Queen: 4}
	forces = [8]int{chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9}
)

func (a *army) judgeMinorPiece(k int, square chess.Square, attacks, posts chess.Squares, other *army) {
	if posts.Has(square) {
		a.add(outpost + k*2 + oneIf(a.attacks[chess.Pawn].Has(square)))
	} else if attacks&posts&a.attacks[chess.Pawn]&^a.all != 0 {
		a.add(outpostInReach + k)
	}
	a.addTimes(screened+k, oneIf(square.Set().Ahead(a.side)&(a.pawns|other.pawns) != 0))
}

func (a *army) judgeRookFile(file, fixed chess.Squares, other *army) {
	switch {
	case file&a.pawns == 0:
		a.add(rookFile + oneIf(file&other.pawns != 0))
	case file&fixed != 0:
		a.add(rookFile + 2)
	}
}

// judgePin weighs the one piece, if any, that stands between a slider and the other king.
func (a *army) judgePin(p *chess.Position, shield chess.Squares) {
	switch kind := p.At(shield.First()).Kind(); {
	case shield == 0 || shield.Rest() != 0:
	case shield&a.all == 0:
		a.add(pinned + int(kind-chess.Pawn))
	case kind != chess.Pawn:
		a.add(discovery)
	}
}
