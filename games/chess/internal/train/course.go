package train

import (
	"math/rand/v2"
	"slices"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/engine"
	"spelbord/games/chess/internal/eval"
)

const (
	// fromSearch is how much of an example's target is its own search's score, which has less noise than the game.
	fromSearch = 0.25

	drillPlies = 6
)

// playCourse has one searcher play games in a row, and gives their quiet moments.
func playCourse(s *engine.Searcher, games, nodes int, random *rand.Rand) (course []moment) {
	for range games {
		course = append(course, slices.DeleteFunc(selfPlay(s, nodes, random), func(m moment) bool { return !m.quiet })...)
	}
	return course
}

func examplesOf(course []moment) (examples []example) {
	for i, m := range course {
		examples = appendExample(examples, &course[i].position, blend(m.target, m.seen, fromSearch))
	}
	return slices.Clone(examples) // without the room to spare
}

// drillsOf strays at random from each moment, and has the tutor judge the calm positions on the way.
// A drill costs far less than a move of a game, and is as odd as most of what a search meets.
func drillsOf(course []moment, tutor *eval.Evaluator, random *rand.Rand) (drills []example) {
	var moves []chess.Move
	for _, m := range course {
		p := &m.position
		for ply := range drillPlies {
			moves = p.AppendMoves(moves[:0])
			if len(moves) == 0 {
				break
			}
			move := moves[random.IntN(len(moves))]
			for try := 0; try < 3 && engine.Loses(p, move, 0); try++ {
				move = moves[random.IntN(len(moves))]
			}
			p.Play(move)
			wins := func(capture chess.Move) bool { return !engine.Loses(p, capture, -100) }
			if ply%3 != 0 && !p.InCheck() && !slices.ContainsFunc(p.AppendCaptures(moves[:0]), wins) {
				drills = appendExample(drills, p, engine.Chance(float64(engine.Faded(tutor.Evaluate(p), p.Clock()))))
			}
		}
	}
	return slices.Clone(drills)
}
