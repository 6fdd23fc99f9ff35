package eval

import "spelbord/games/chess"

// judgeKing adds up the danger that this side's king is in.
func (a *army) judgeKing(p *chess.Position, other *army) {
	near := &around[a.king&63]
	if home := chess.Square(4).SeenBy(a.side); a.king == home {
		rooks := p.Pieces(a.side, chess.Rook)
		a.addTimes(mayCastle, oneIf(rooks.Has(home-4)))
		a.addTimes(mayCastle+1, oneIf(rooks.Has(home+3)))
	}
	weak := other.covered &^ a.twice & (^a.covered | near.steps | a.attacks[chess.Queen])
	safe := ^other.all & (^a.covered | weak&other.twice)
	danger := a.weigh(unease, 1)
	for k, checks := range [...]chess.Squares{near.leaps, a.diagonals, a.lines, a.diagonals | a.lines} {
		checks &= other.attacks[chess.Knight+chess.Kind(k)] &^ other.all
		if checks != 0 {
			danger += a.weigh(safeCheck+k, min((checks&safe).Count(), 2)) + a.weigh(riskyCheck+k, oneIf(checks&^safe != 0))
		}
	}
	flank := near.flank & camp[a.side&1]
	a.danger += danger +
		a.weigh(touchCheck, oneIf(near.steps&safe&other.attacks[chess.Queen] != 0)) +
		a.weigh(weakSquare, (near.court&weak).Count()) +
		a.weigh(noQueen, oneIf(other.attacks[chess.Queen] == 0)) +
		a.weigh(flankAttack, (flank&other.covered).Count()+(flank&other.twice).Count()) +
		a.weigh(flankGuard, (flank&a.covered).Count()) +
		a.weigh(minorGuard, (near.court&(a.attacks[chess.Knight]|a.attacks[chess.Bishop])).Count()) +
		a.weigh(openLines, ((a.diagonals|a.lines)&^a.all).Count()) +
		a.weigh(onTheMove, oneIf(p.Turn() == a.side)) +
		a.weigh(flights+min((near.steps&^(a.all|other.covered)).Count(), 3), 1)
}

// judgeThreats weighs what this side attacks. A threat is worth more to the side that is to move.
func (a *army) judgeThreats(p *chess.Position, other *army) {
	moving := oneIf(p.Turn() == a.side)
	prey := other.all &^ other.king.Set()
	held := other.attacks[chess.Pawn] | other.twice | other.covered&^a.twice
	if targets := prey & a.covered; targets != 0 {
		for kind := chess.Pawn; kind <= chess.King; kind++ {
			for victims := targets & a.attacks[kind]; victims != 0; victims = victims.Rest() {
				square := victims.First()
				a.add(threat + ((moving*2+oneIf(held.Has(square)))*6+int(kind-chess.Pawn))*5 + int(p.At(square).Kind()-chess.Pawn))
			}
		}
		loose := targets &^ other.covered
		a.addTimes(hanging+moving*2, (loose & other.pawns).Count())
		a.addTimes(hanging+moving*2+1, (loose &^ other.pawns).Count())
		heavy := p.Pieces(other.side, chess.Rook) | p.Pieces(other.side, chess.Queen)
		urgent := (loose|prey&a.attacks[chess.Pawn])&^other.pawns | heavy&(a.attacks[chess.Knight]|a.attacks[chess.Bishop])
		a.addTimes(doubleThreat+moving, oneIf(urgent.Rest() != 0))
	}

	empty := ^p.Taken()
	pushes := a.pawns.Ahead(a.side) & empty
	pushes |= (pushes & thirdRank[a.side&1]).Ahead(a.side) & empty
	pushes &= (a.covered | ^other.covered) &^ other.attacks[chess.Pawn]
	a.addTimes(pushThreat+moving, (other.all &^ other.pawns & pushes.Ahead(a.side).Beside()).Count())

	if queens := p.Pieces(other.side, chess.Queen); queens != 0 && queens.Rest() == 0 {
		queen, safe := &around[queens.First()], ^(a.all | held)
		sliders := (queen.diagonals&a.attacks[chess.Bishop] | queen.lines&a.attacks[chess.Rook]) & other.attacks[chess.Queen]
		a.addTimes(queenHunt+moving*2, (queen.leaps & a.attacks[chess.Knight] & safe).Count())
		a.addTimes(queenHunt+moving*2+1, (sliders & safe & a.twice).Count())
	}

	room := centralFiles & homeRanks[a.side&1] &^ (a.pawns | other.attacks[chess.Pawn])
	a.add(space + min(room.Count()+(room&Beyond(a.pawns, other.side)&^other.covered).Count(), 16))
	a.addTimes(contested, (a.covered & other.covered &^ (other.attacks[chess.Pawn] | other.twice&^a.twice)).Count())
}
