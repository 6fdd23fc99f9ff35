package eval

import "spelbord/games/chess"

// DarkSquares holds a1 and every square of its colour.
const DarkSquares chess.Squares = 0xaa55aa55aa55aa55

const (
	fileA        chess.Squares = 0x0101010101010101
	fileH                      = fileA << 7
	queenside                  = fileA * 0x0f
	centralFiles               = fileA * 0x3c
	centre       chess.Squares = 0x1818 << 24
)

// Read-only sets of ranks, by side.
var (
	farHalf      = [2]chess.Squares{0xffffffff << 32, 0xffffffff}
	outpostRanks = [2]chess.Squares{0xffffff << 24, 0xffffff << 16}
	homeRanks    = [2]chess.Squares{0xffffff << 8, 0xffffff << 32} // the second to the fourth
	camp         = [2]chess.Squares{0xffffffffff, 0xffffffffff << 24}
	thirdRank    = [2]chess.Squares{0xff << 16, 0xff << 40}
)

// around is read-only, and holds what surrounds each square of an empty board.
var around = func() (all [64]struct{ steps, leaps, diagonals, lines, court, flank chess.Squares }) {
	for s := range chess.Square(64) {
		from := func(kind chess.Kind, s chess.Square) chess.Squares { return chess.Attacks(kind.Of(chess.White), s, 0) }
		inner := chess.SquareAt(min(max(s.File(), 1), 6), min(max(s.Rank(), 1), 6))
		a := &all[s]
		a.steps, a.leaps, a.diagonals, a.lines = from(chess.King, s), from(chess.Knight, s), from(chess.Bishop, s), from(chess.Rook, s)
		a.court = from(chess.King, inner) | inner.Set()
		a.flank = queenside << (min(max(s.File()-1, 0)/2, 2) * 2)
	}
	return all
}()

// Beyond is every square further up the files, as a side sees them.
func Beyond(squares chess.Squares, side chess.Side) chess.Squares {
	if side == chess.White {
		squares |= squares << 8
		squares |= squares << 16
		return (squares | squares<<32) << 8
	}
	squares |= squares >> 8
	squares |= squares >> 16
	return (squares | squares>>32) >> 8
}

// ColourOf is all the squares of one square's colour.
func ColourOf(s chess.Square) chess.Squares {
	if DarkSquares.Has(s) {
		return DarkSquares
	}
	return ^DarkSquares
}

// Centrality is 0 in a corner and 6 in the centre.
func Centrality(s chess.Square) int { return fromEdge(s.File()) + fromEdge(s.Rank()) }

// Distance counts a king's steps.
func Distance(a, b chess.Square) int { return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank())) }

func fromEdge(line int) int { return min(line, 7-line) }

// offsets is read-only. By a king's square and another, it gives that other's
// place in a grid of 15 ranks and 8 files that has the king in the middle of its left edge.
var offsets = func() (all [64][64]uint8) {
	for king := range chess.Square(64) {
		for s := range chess.Square(64) {
			all[king][s] = uint8((7+s.Rank()-king.Rank())*8 + abs(s.File()-king.File()))
		}
	}
	return all
}()

func abs(n int) int { return max(n, -n) }

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
