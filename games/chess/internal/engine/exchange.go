package engine

import "spelbord/games/chess"

// Price is read-only, and is for weighing exchanges.
var Price = [8]int{chess.Pawn: 100, chess.Knight: 325, chess.Bishop: 325, chess.Rook: 520, chess.Queen: 1000, chess.King: 10000}

// IsQuiet reports whether a move neither takes nor promotes.
func IsQuiet(p *chess.Position, m chess.Move) bool {
	return p.Victim(m) == chess.NoKind && m.Promotion() == chess.NoKind
}

// Loses reports whether a move loses more than a margin, when both sides go on
// taking on its square, cheapest piece first, for as long as it pays.
func Loses(p *chess.Position, m chess.Move, margin int) bool {
	target, mover := m.To(), p.Turn()
	balance, exposed := Price[p.Victim(m)]+margin, Price[p.At(m.From()).Kind()]
	taken := p.Taken() &^ m.From().Set()
	for side := mover.Other(); ; side = side.Other() {
		// The balance is for the side that took last. If it can spare its piece, it has won.
		balance -= exposed
		if balance >= 0 {
			return side == mover
		}
		attackers := p.Attackers(target, side, taken)
		if attackers == 0 {
			return side == mover
		}
		kind := chess.Pawn
		for attackers&p.Pieces(side, kind) == 0 {
			kind++
		}
		taken &^= (attackers & p.Pieces(side, kind)).First().Set()
		balance, exposed = -balance-1, Price[kind]
	}
}
