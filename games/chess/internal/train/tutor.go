// Package train teaches the chess expert from its own games, in two steps. [Tutor] fits a weight to each
// feature, starting from the plain values of the pieces. [Network] learns from that tutor, and then from itself.
package train

import (
	"math"
	"math/rand/v2"

	"spelbord/games/chess/internal/engine"
	"spelbord/games/chess/internal/eval"
)

const (
	rounds = 24

	// The nodes for a move rise from the first round to the last. A poor evaluation learns much from little search.
	firstNodes, lastNodes = 200, 800
)

// Round tells how one round of training went.
type Round struct {
	Number, Games, Lessons int
	Error                  float64 // the root mean square of the misses
}

// Tutor plays so many games in rounds of growing size, and fits the weights after each.
// It gives the same weights from the same random numbers on any machine.
func Tutor(games int, random *rand.Rand, report func(Round)) *eval.Weights {
	m, played := newModel(eval.Plain()), 0
	var lessons []lesson
	var trace eval.Trace
	for round := 1; round <= rounds; round++ {
		due := games * round * (round + 4) / (rounds * (rounds + 4))
		if due == played {
			continue
		}
		// The oldest lessons were taught by weaker weights.
		lessons = lessons[len(lessons)*2/(round+2):]
		w, known := m.weights(), len(lessons)
		searcher, evaluator := engine.NewTutored(eval.New(w).Evaluate, 1<<14), eval.New(w)
		for ; played < due; played++ {
			for _, now := range selfPlay(searcher, firstNodes+(lastNodes-firstNodes)*round/rounds, random) {
				if l, ok := newLesson(evaluator, &trace, now); ok {
					lessons = append(lessons, l)
				}
			}
		}
		miss := m.miss(lessons[known:])
		epochs := 6
		if round == rounds {
			epochs = 20
		}
		m.fit(lessons, epochs*len(lessons)/batchSize+min(len(lessons)/20, 150), random)
		report(Round{round, played, len(lessons), miss})
	}
	return m.weights()
}

func (m *model) miss(lessons []lesson) float64 {
	var sum float64
	for i := range lessons {
		miss := engine.Chance(m.judge(&lessons[i]).score) - lessons[i].target
		sum += times(miss, miss)
	}
	return math.Sqrt(sum / float64(max(len(lessons), 1)))
}
