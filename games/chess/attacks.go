package chess

import "math/bits"

// reach is read-only. It is a plain variable because move generation cannot
// afford a call for each look-up.
var reach = newReachTables()

type reachTables struct {
	knight, king      [64]Squares
	rising, falling   [64]Squares     // the two diagonals through a square, without it
	slide             [8][64]Squares  // by file and the six inner files that are taken: the files reached
	between, extended [64][64]Squares // for two squares in line: what parts them, and their whole line
}

func newReachTables() (t reachTables) {
	for from := range Square(64) {
		for _, step := range [][2]int{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}} {
			t.knight[from] |= ray(from, step[0], step[1], everywhere) | ray(from, -step[0], -step[1], everywhere)
		}
		for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}, {-1, 0}, {0, -1}, {-1, -1}, {-1, 1}} {
			files, ranks := step[0], step[1]
			t.king[from] |= ray(from, files, ranks, everywhere)
			for rest := ray(from, files, ranks, 0); rest != 0; rest = rest.Rest() {
				to := rest.First()
				t.between[from][to] = ray(from, files, ranks, to.Set()) &^ to.Set()
				t.extended[from][to] = ray(from, files, ranks, 0) | ray(from, -files, -ranks, 0)
			}
		}
		t.rising[from] = ray(from, 1, 1, 0) | ray(from, -1, -1, 0)
		t.falling[from] = ray(from, 1, -1, 0) | ray(from, -1, 1, 0)
	}
	for file := range Square(8) {
		for inner := range Squares(64) {
			t.slide[file][inner] = (ray(file, 1, 0, inner<<1) | ray(file, -1, 0, inner<<1)) * fileA
		}
	}
	return t
}

// ray walks from a square to the edge, or to the first square that is taken.
func ray(from Square, files, ranks int, taken Squares) (squares Squares) {
	file, rank := from.File()+files, from.Rank()+ranks
	for file >= 0 && file < 8 && rank >= 0 && rank < 8 && squares&taken == 0 {
		squares |= SquareAt(file, rank).Set()
		file, rank = file+files, rank+ranks
	}
	return squares
}

// slideAlong serves any line with at most one square on each file. The
// multiplication gathers the line's inner files into the top six bits.
func slideAlong(line Squares, from Square, taken Squares) Squares {
	return line & reach.slide[from&7][(line&taken)*(fileA<<1)>>58]
}

func bishopAttacks(from Square, taken Squares) Squares {
	return slideAlong(reach.rising[from&63], from, taken) | slideAlong(reach.falling[from&63], from, taken)
}

func rookAttacks(from Square, taken Squares) Squares {
	// Subtracting the rook's bit flips every bit up to the first blocker above
	// it. Turning the board over does the same for the one below.
	file := FileOf(from) &^ from.Set()
	blockers := uint64(taken & file)
	up := blockers - uint64(from.Set())
	down := bits.ReverseBytes64(bits.ReverseBytes64(blockers) - uint64((from ^ 56).Set()))
	return Squares(up^down)&file | slideAlong(rank1<<(from&56), from, taken)
}

// Attacks is the squares that a piece attacks, when the given ones are taken.
func Attacks(piece Piece, from Square, taken Squares) Squares {
	switch piece.Kind() {
	case Pawn:
		return from.Set().Ahead(piece.Side()).Beside()
	case Knight:
		return reach.knight[from&63]
	case Bishop:
		return bishopAttacks(from, taken)
	case Rook:
		return rookAttacks(from, taken)
	case Queen:
		return bishopAttacks(from, taken) | rookAttacks(from, taken)
	default:
		return reach.king[from&63]
	}
}

// Attackers is the pieces of a side that attack a square, were only the given
// squares taken.
func (p *Position) Attackers(target Square, by Side, taken Squares) Squares {
	theirs := p.Army(by) & taken
	found := reach.knight[target&63]&p.kinds[Knight] | reach.king[target&63]&p.kinds[King] |
		target.Set().Ahead(by.Other()).Beside()&p.kinds[Pawn]
	if sliders := theirs & (p.kinds[Bishop] | p.kinds[Queen]); sliders != 0 {
		found |= bishopAttacks(target, taken) & sliders
	}
	if sliders := theirs & (p.kinds[Rook] | p.kinds[Queen]); sliders != 0 {
		found |= rookAttacks(target, taken) & sliders
	}
	return found & theirs
}
