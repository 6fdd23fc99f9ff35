// Package mining finds chess puzzles in games between the computers. It uses only
// the levels easy, medium and hard, which never change, and counts nodes rather than
// time. So a seed always gives the same puzzles.
package mining

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/games/chess/ai"
	"spelbord/games/chess/puzzles"
)

const (
	longestGame = 130 // in plies
	firstPly    = 12
	fewestMen   = 10 // with fewer, the search misjudges which endings are won
	longestLull = 16 // plies without a capture or a pawn's move

	// apart is how many plies must lie between two puzzles of a game.
	apart = 12

	watchNodes, slipNodes = 100, 4_000
	slipDepth             = 6

	// Scores are in hundredths of a pawn.
	decided   = 450 // a lead that ends the game
	tolerated = 220 // a move that leaves the opponent further ahead is taken back
	harmless  = 30  // the most that a slip may seem to leave the opponent
)

// game plays one of a seed's games at the level easy, and gives the puzzles in it that
// are wanted. Each follows from a move that looks safe to that level, and loses. The
// game goes on without such moves and so stays close, as it must be for only one move to win.
func game(seed uint64, number int, wanted func(puzzles.Puzzle) bool) iter.Seq[puzzles.Puzzle] {
	return func(yield func(puzzles.Puzzle) bool) {
		random := rand.New(rand.NewPCG(seed, uint64(number)))
		p, _ := chess.ParseFEN(chess.StartFEN)
		advice, lead := ai.Probe(p).Best(watchNodes)
		next, studied := firstPly, map[chess.Move]bool{}
		for ply := 0; ply < longestGame && advice != 0 && lead < decided && p.Taken().Count() >= fewestMen && p.Clock() < longestLull; ply++ {
			var slips []chess.Move
			if ply >= next && lead >= 0 {
				slips = ai.Probe(p).Slips(harmless, winning, slipDepth, slipNodes)
			}
			for _, slip := range slips {
				candidate := puzzles.Puzzle{ID: fmt.Sprintf("game %d ply %d", number, ply+1), Before: p, Slip: slip}
				if ply < next || !prove(&candidate, glance) || studied[candidate.Line[0]] || !wanted(candidate) {
					continue
				}
				studied[candidate.Line[0]] = true // a threat can stand for many turns
				if prove(&candidate, study) && wanted(candidate) {
					next = ply + apart
					if !yield(candidate) {
						return
					}
				}
			}
			move := choose(p, random)
			answer, given := ai.Probe(after(p, move)).Best(watchNodes)
			if move != advice && (given > tolerated || slices.Contains(slips, move)) {
				move = advice
				answer, given = ai.Probe(after(p, move)).Best(watchNodes)
			}
			p, advice, lead = after(p, move), answer, given
		}
	}
}

func choose(p chess.Position, random *rand.Rand) chess.Move {
	v := chess.View{Position: p, Moves: p.AppendMoves(nil)}
	move, _ := chess.Rules{}.Parse(v, ai.Computer{}.Choose(context.Background(), v, games.Easy, random)) // a computer's move is legal
	return move
}

func after(p chess.Position, m chess.Move) chess.Position {
	p.Play(m)
	return p
}
