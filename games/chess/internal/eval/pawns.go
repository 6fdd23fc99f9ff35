package eval

import (
	"math/bits"

	"spelbord/games/chess"
)

const structureBits = 12

// structure remembers all that follows from the pawns and kings alone.
type structure struct {
	pawns  [2]chess.Squares
	passed chess.Squares
	danger [2]Worth
	lead   Worth // White's
	kings  [2]chess.Square
}

func (e *Evaluator) judgeStructure() {
	white, black := &e.armies[chess.White], &e.armies[chess.Black]
	pawns, kings := [2]chess.Squares{white.pawns, black.pawns}, [2]chess.Square{white.king, black.king}
	hash := Mix(pawns[0]|chess.Squares(kings[0]), pawns[1]|chess.Squares(kings[1]))
	s := &e.structures[hash>>(64-structureBits)]
	if s.pawns[0] != pawns[0] || s.pawns[1] != pawns[1] || s.kings != kings || white.counts != nil {
		white.judgePawns(black)
		black.judgePawns(white)
		*s = structure{pawns, white.passed | black.passed, [2]Worth{white.danger, black.danger}, white.sum - black.sum, kings}
	}
	white.sum, white.danger, white.passed = s.lead, s.danger[0], s.passed&white.pawns
	black.sum, black.danger, black.passed = 0, s.danger[1], s.passed&black.pawns
}

// Mix hashes two sets of squares. The high bits are the well mixed ones.
func Mix(a, b chess.Squares) uint64 {
	high, low := bits.Mul64(uint64(a)^0x9e3779b97f4a7c15, uint64(b)^0xbf58476d1ce4e5b9)
	return (high ^ low) * 0x94d049bb133111eb
}

func (a *army) judgePawns(other *army) {
	side := a.side
	behind, opposed := Beyond(a.pawns, other.side), Beyond(other.pawns, other.side)
	level := a.pawns | Beyond(a.pawns, side)
	lone, supportable := ^(behind | level).Beside(), level.Beside()
	held, beside := a.attacks[chess.Pawn], a.pawns.Beside()
	halted := (other.attacks[chess.Pawn] | other.pawns).Ahead(other.side)
	a.passed = a.pawns &^ (opposed | opposed.Beside() | behind)
	for pawns := a.pawns; pawns != 0; pawns = pawns.Rest() {
		square := pawns.First()
		rank, open := square.SeenBy(side).Rank(), oneIf(!opposed.Has(square))
		a.place(chess.Pawn, square)
		if behind.Has(square) {
			a.add(doubled + oneIf(lone.Has(square)))
		}
		if lone.Has(square) {
			a.add(isolated + open*4 + fromEdge(square.File()))
		} else if (halted &^ supportable).Has(square) {
			a.add(backward + open)
		}
		a.addTimes(guarded+rank, oneIf(held.Has(square)))
		a.addTimes(abreast+rank, oneIf(beside.Has(square)))
		a.addTimes(rammed+rank, oneIf(other.pawns.Ahead(other.side).Has(square)))
		switch next := square.Set().Ahead(side); {
		case a.passed.Has(square):
			a.add(passed + rank)
			a.add(passedOn + fromEdge(square.File()))
			a.addTimes(linked+rank, oneIf((held | beside).Has(square)))
			a.add(escort + rank*8 + Distance(a.king, next.First()))
			a.add(pursuer + rank*8 + Distance(other.king, next.First()))
		case open == 1 && !behind.Has(square):
			sentries, helpers := Beyond(square.Set(), side).Beside()&other.pawns, Beyond(next, other.side).Beside()&a.pawns
			a.addTimes(candidate+rank, oneIf(helpers.Count() >= sentries.Count()))
		}
	}
	a.judgeShelter(other)
}

// judgeShelter weighs the king's place among the pawns.
func (a *army) judgeShelter(other *army) {
	a.add(placement + 5*64 + int(a.king^a.mirror))
	level := chess.Squares(0xff) << (8 * a.king.Rank())
	front, middle := level|Beyond(level, a.side), min(max(a.king.File(), 1), 6)
	for file := middle - 1; file <= middle+1; file++ {
		squares := front & (fileA << file)
		ours, theirs := a.nearestRank(a.pawns&squares), a.nearestRank(other.pawns&squares)
		a.add(shelter + fromEdge(file)*8 + ours)
		a.add(storm + (oneIf(ours > 0 && theirs == ours+1)*4+fromEdge(file))*8 + theirs)
		a.fear(cover+ours, 1)
		a.fear(breach+theirs, 1)
	}
	nearest := 7
	for pawns := a.pawns | other.pawns; pawns != 0; pawns = pawns.Rest() {
		nearest = min(nearest, Distance(a.king, pawns.First()))
	}
	a.add(kingToPawn + nearest)
}

// nearestRank is the rank of the pawn that is closest to this side's edge, or 7 if there is none.
func (a *army) nearestRank(pawns chess.Squares) int {
	if a.side == chess.White {
		return min(bits.TrailingZeros64(uint64(pawns))/8, 7)
	}
	return min(bits.LeadingZeros64(uint64(pawns))/8, 7)
}

// What lies ahead of a passed pawn.
const (
	blockaded = iota
	stepAttacked
	stepFought
	stepFree
	pathFree
)

func (a *army) judgePassage(p *chess.Position, other *army, square chess.Square) {
	rank, taken := square.SeenBy(a.side).Rank(), p.Taken()
	next, path := square.Set().Ahead(a.side), Beyond(square.Set(), a.side)
	ahead := stepAttacked
	switch {
	case next&taken != 0:
		ahead = blockaded
	case path&(other.covered|other.all) == 0:
		ahead = pathFree
	case next&other.covered == 0:
		ahead = stepFree
	case next&a.covered != 0:
		ahead = stepFought
	}
	a.add(passage + ahead*8 + rank)
	if rank >= 3 {
		rear := Beyond(square.Set(), other.side)
		a.addTimes(backedUp, oneIf(rear&p.Pieces(a.side, chess.Rook) != 0))
		a.addTimes(backedUp+1, oneIf(rear&p.Pieces(other.side, chess.Rook) != 0))
	}
	if other.force == 0 && path&taken == 0 {
		// The rule of the square: a lone king that is too far away never catches the pawn.
		chase := Distance(other.king, chess.SquareAt(square.File(), 7).SeenBy(a.side)) - oneIf(p.Turn() == other.side)
		a.addTimes(runaway, oneIf(chase > min(5, 7-rank)))
	}
}
