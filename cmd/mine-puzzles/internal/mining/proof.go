package mining

import (
	"spelbord/games/chess"
	"spelbord/games/chess/ai"
	"spelbord/games/chess/puzzles"
)

const (
	mostSteps = 5

	// The gap between these two leaves room for the search to be wrong.
	winning = 300 // the least that each move of the line scores
	level   = 40  // the most that any other move does

	mating = 10_000

	// leastGain is how many pawns' worth a line must win, and be ahead by at its end.
	leastGain = 2
)

// effort is how many nodes go to the winner's move, to all the others, and to the defence.
type effort struct{ move, others, defence int }

var (
	glance = effort{3_000, 1_000, 700}
	study  = effort{50_000, 130_000, 20_000}
)

// prove works out a candidate's line, and reports whether it makes a puzzle: at
// least two moves, of which the last mates or takes what has been won. Each is the
// only one that wins, unless it mates.
func prove(candidate *puzzles.Puzzle, nodes effort) bool {
	p := after(candidate.Before, candidate.Slip)
	winner := p.Turn()
	goal := max(material(p, winner), 0) + leastGain
	var line []chess.Move
	for step := 1; step <= mostSteps; step++ {
		move, score := ai.Probe(p).Best(nodes.move)
		recaptures := step == 1 && move.To() == candidate.Slip.To() && candidate.Before.Victim(candidate.Slip) != chess.NoKind
		if score < winning || recaptures {
			return false
		}
		next := after(p, move)
		defence, _ := ai.Probe(next).Best(nodes.defence)
		ends := defence == 0 || score < mating && takes(p, move) && material(after(next, defence), winner) >= goal
		if ends && step == 1 || defence != 0 && !alone(p, move, nodes.others) {
			return false
		}
		line = append(line, move)
		if ends {
			candidate.Line = line
			// A stalemate is no win, and without pawns an extra piece may be none.
			return defence == 0 && next.InCheck() || defence != 0 && next.Pieces(winner, chess.Pawn) != 0
		}
		line, p = append(line, defence), after(next, defence)
	}
	return false
}

// alone reports whether there are other moves than one, and none of them wins.
func alone(p chess.Position, move chess.Move, nodes int) bool {
	return len(p.AppendMoves(nil)) > 1 && !ai.Probe(p).Rivalled(move, level, nodes)
}

// takes reports whether a move gains material, by a capture or a promotion.
func takes(p chess.Position, m chess.Move) bool {
	return p.Victim(m) != chess.NoKind || m.Promotion() != chess.NoKind
}

// material is a side's lead, in pawns.
func material(p chess.Position, side chess.Side) (lead int) {
	for kind := chess.Pawn; kind < chess.King; kind++ {
		lead += kind.Value() * (p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count())
	}
	return lead
}
