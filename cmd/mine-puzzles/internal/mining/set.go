package mining

import (
	"iter"
	"slices"

	"spelbord/games/chess"
	"spelbord/games/chess/ai"
	"spelbord/games/chess/puzzles"
)

// Size is how many puzzles a set has: 106 for each day of the week.
const Size = 742

// theme is a sort of puzzle. Left alone, most would be forks with check.
type theme int

const (
	shortMate theme = iota
	knightCheck
	queenCheck
	otherCheck
	capture
	quietMove
	longMate
	longGain
)

// shares is read-only: how many puzzles of each theme a set has.
var shares = [...]int{shortMate: 60, knightCheck: 55, queenCheck: 50, otherCheck: 57, capture: 150, quietMove: 100, longMate: 130, longGain: 140}

// themeOf sorts the puzzles of two moves that win material by their first.
func themeOf(p puzzles.Puzzle) theme {
	start, first := p.After(0).Position, p.Line[0]
	switch piece := start.At(first.From()).Kind(); {
	case p.Steps() > 2 && p.Mates():
		return longMate
	case p.Steps() > 2:
		return longGain
	case p.Mates():
		return shortMate
	case start.Victim(first) != chess.NoKind:
		return capture
	case isQuiet(start, first):
		return quietMove
	case piece == chess.Knight:
		return knightCheck
	case piece == chess.Queen:
		return queenCheck
	}
	return otherCheck
}

// Mine plays a seed's games until each theme has its share. No two puzzles have the same line.
func Mine(seed uint64) iter.Seq[puzzles.Puzzle] {
	return func(yield func(puzzles.Puzzle) bool) {
		var set []puzzles.Puzzle
		room := shares
		wanted := func(candidate puzzles.Puzzle) bool {
			return room[themeOf(candidate)] > 0 && !slices.ContainsFunc(set, func(p puzzles.Puzzle) bool { return slices.Equal(p.Line, candidate.Line) })
		}
		for number := 1; len(set) < Size; number++ {
			for p := range game(seed, number, wanted) {
				set = append(set, p)
				room[themeOf(p)]--
				if !yield(p) {
					return
				}
			}
		}
	}
}

// Difficulty gives 12 points for each move to find, 9 more if it neither checks nor takes,
// and 12 more if it gives up material. It adds 3 for each time that the level hard must double
// its search, from 50 nodes, to see the win, and 1 for each check or capture to choose among first.
func Difficulty(p puzzles.Puzzle) (points int) {
	start := p.After(0).Position
	for ply := 0; ply < len(p.Line); ply += 2 {
		before := p.After(ply).Position
		points += 12
		if isQuiet(before, p.Line[ply]) {
			points += 9
		}
		if ply+1 < len(p.Line) && material(p.After(ply+2).Position, start.Turn()) < material(before, start.Turn()) {
			points += 12
		}
	}
	for nodes := 50; nodes < study.move; nodes *= 2 {
		if move, score := ai.Probe(start).Best(nodes); move == p.Line[0] && score >= winning {
			break
		}
		points += 3
	}
	for _, move := range start.AppendMoves(nil) {
		if !isQuiet(start, move) {
			points++
		}
	}
	return points
}

func isQuiet(p chess.Position, m chess.Move) bool {
	next := after(p, m)
	return !takes(p, m) && !next.InCheck()
}
