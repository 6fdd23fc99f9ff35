package ai

import (
	"math/rand/v2"

	"spelbord/games/backgammon"
)

// beginnersMove judges the cube by the race alone, and hates to drop.
func beginnersMove(v backgammon.View, moves []backgammon.Move, random *rand.Rand) backgammon.Move {
	p := v.Position()
	lead := float64(p[1].Pips()) / float64(p[0].Pips())
	pointless := v.Length > 0 && v.Score[v.Turn]+v.Cube >= v.Length
	switch {
	case v.Phase == backgammon.Rolling && lead > 1.3 && !pointless:
		return backgammon.Move{Action: backgammon.Double}
	case v.Phase == backgammon.Doubled && lead > 1.5 && !pointless:
		return backgammon.Move{Action: backgammon.Drop}
	case v.Phase != backgammon.Playing:
		return moves[0] // roll, or take
	}
	options := make([]option, len(moves))
	for i, move := range moves {
		options[i] = option{move, appeal(&move.Play.After) + random.NormFloat64()}
	}
	return bestFirst(options)[0].move
}

// appeal is how a position looks to a beginner, who hits whatever can be hit,
// tidies up lone checkers whether they are in danger or not, and hurries home.
// Blocking and the opponent's next roll never come into it.
func appeal(p *backgammon.Position) float64 {
	appeal := 2*float64(p[1][backgammon.Bar]) + 3*float64(p[0][backgammon.Off])
	for point := 1; point < backgammon.Bar; point++ {
		if p[0][point] == 1 {
			appeal--
		}
		if point <= backgammon.Home {
			appeal += float64(p[0][point])
		}
	}
	return appeal
}
