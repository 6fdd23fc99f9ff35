package ai

import "spelbord/games/chess"

// worth is what something counts for, in hundredths of a pawn, with all the
// pieces on the board and with only kings and pawns left. All the tables of
// this file are read-only.
type worth struct{ middle, end int }

func (w *worth) add(more worth, times int) {
	w.middle += more.middle * times
	w.end += more.end * times
}

var (
	material = [8]worth{
		chess.Pawn: {80, 105}, chess.Knight: {335, 320}, chess.Bishop: {350, 335},
		chess.Rook: {470, 570}, chess.Queen: {1000, 1050},
	}
	bishopPair = worth{28, 50}

	doubledPawn   = worth{-8, -20}
	isolatedPawn  = worth{-9, -11}
	guardedPawn   = worth{9, 8}
	pawnsAbreast  = [8]worth{{}, {2, 0}, {4, 2}, {7, 5}, {14, 14}, {35, 45}, {60, 80}} // by rank
	passedPawn    = [8]worth{{}, {0, 8}, {0, 12}, {4, 28}, {20, 52}, {45, 100}, {85, 150}}
	openFile      = worth{32, 8}
	halfOpenFile  = worth{14, 8}
	outpost       = worth{24, 14}
	hemmingPawn   = worth{-2, -5} // each own pawn on a bishop's colour
	pawnThreat    = worth{48, 32}
	lesserThreat  = worth{34, 26}                              // a piece attacks a dearer one
	looseThreat   = worth{18, 18}                              // a piece or pawn is attacked and not defended
	shelterByGap  = [8]int{0, 0, -10, -22, -28, -30, -30, -30} // by ranks from the king to its pawn
	kingAttackers = [8]int{chess.Knight: 7, chess.Bishop: 6, chess.Rook: 7, chess.Queen: 9}
	safeCheck     = [8]int{chess.Knight: 14, chess.Bishop: 8, chess.Rook: 15, chess.Queen: 11}
)

const (
	tempo     = 14
	noShelter = -36 // a file by the king without a pawn in front of it
)

// mobility is by kind and number of safe squares. The first few squares matter
// most, so it rises along a curve that flattens, through 0 at the usual number.
var mobility = func() (table [8][28]worth) {
	for kind, m := range map[chess.Kind]struct {
		usual int
		step  worth // what a square more is worth at the usual number
	}{
		chess.Knight: {4, worth{6, 6}}, chess.Bishop: {6, worth{5, 5}},
		chess.Rook: {6, worth{3, 5}}, chess.Queen: {12, worth{2, 4}},
	} {
		for squares := range table[kind] {
			gain, of := 2*m.usual*(squares-m.usual), squares+m.usual
			table[kind][squares] = worth{m.step.middle * gain / of, m.step.end * gain / of}
		}
	}
	return table
}()

// placement is a piece's material and its square, as its own side sees the board.
var placement = func() (table [8][64]worth) {
	for kind := chess.Pawn; kind <= chess.King; kind++ {
		for square := range chess.Square(64) {
			table[kind][square] = material[kind]
			table[kind][square].add(squareWorth(kind, square), 1)
		}
	}
	return table
}()

// squareWorth puts the maxims into numbers: pawns take the centre, pieces come
// out towards it, rooks like the seventh rank, and the king hides until the ending.
func squareWorth(kind chess.Kind, s chess.Square) worth {
	rank, inward := s.Rank(), min(s.File(), 7-s.File())
	central := centrality(s)
	switch kind {
	case chess.Pawn:
		advance := [8]int{0, 0, 2, 5, 6, 8, 8, 0}[rank]
		return worth{advance*[4]int{0, 0, 2, 4}[inward] - [4]int{8, 0, 0, 2}[inward], 2 * max(0, rank-2) * max(0, rank-2)}
	case chess.Knight:
		return worth{[4]int{-22, -4, 4, 8}[inward] + [8]int{-16, -6, 2, 10, 18, 20, 2, -30}[rank], 7*central - 24}
	case chess.Bishop:
		w := worth{[4]int{-4, 4, 2, 2}[inward] + [8]int{-14, 2, 6, 6, 6, 8, -4, -14}[rank], 3*central - 9}
		if inward == min(rank, 7-rank) { // on a long diagonal
			w.middle += 8
		}
		return w
	case chess.Rook:
		return worth{4*inward - 6 + [8]int{0, -10, -8, -6, 2, 10, 20, 14}[rank], [8]int{-4, -4, -2, 2, 6, 6, 14, 8}[rank]}
	case chess.Queen:
		return worth{2*inward - [8]int{2, 0, 2, 4, 6, 4, 6, 4}[rank], 6*central - 20 + 2*rank}
	default:
		return worth{[8]int{18, 34, 12, -22, -8, -14, 36, 20}[s.File()] - [8]int{0, 14, 45, 70, 85, 90, 90, 90}[rank],
			11*central - 36 + 3*min(rank, 5)}
	}
}

// centrality is 0 in a corner and 6 in the centre.
func centrality(s chess.Square) int { return min(s.File(), 7-s.File()) + min(s.Rank(), 7-s.Rank()) }

// distance counts a king's steps.
func distance(a, b chess.Square) int { return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank())) }

func abs(n int) int { return max(n, -n) }
