package ai

import (
	"context"
	"math"
	"math/rand/v2"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/games/chess/internal/engine"
)

const (
	trainingNodes = 2000 // for each move of a training game
	hindsight     = 0.9  // how much of a position's target comes from the next one's
	evenOdds      = 160  // the lead that multiplies the odds of winning by e
	nudge         = 8    // the change of a weight by which its effect is measured

	// caution is the cost of moving a weight by one. It keeps those that few
	// games bear on where they were.
	caution = 0.0006
)

// lesson is a quiet position, and the score that the side to move could expect.
type lesson struct {
	position chess.Position
	target   float64
}

// Train plays games against itself, fits the weights to how they went, and
// returns the next weights.txt.
func Train(gameCount int, random *rand.Rand) []byte {
	var lessons []lesson
	for range gameCount {
		lessons = append(lessons, selfPlay(random)...)
	}
	w := *learned()
	w.fit(lessons)
	return w.text()
}

func expectation(lead float64) float64 { return 1 / (1 + math.Exp(-lead/evenOdds)) }

// selfPlay opens with a few moves at random, so that odd positions and uneven
// material come up, and stops once the game is decided.
func selfPlay(random *rand.Rand) (lessons []lesson) {
	var rules chess.Rules
	state, _, _ := rules.Start(games.Setup{}, nil) // only a FEN can be refused
	var line []lesson
	var quiet []bool
	for ply := 0; ; ply++ {
		v := rules.View(state, games.Spectator())
		if v.Over() || v.Claim != "" {
			break
		}
		move := v.Moves[random.IntN(len(v.Moves))]
		if ply >= 6 {
			s := newSearch(context.Background(), v, trainingNodes)
			list := s.candidates(noWhim)
			score := s.deepen(list, deepest)
			s.release()
			move = list[0].move
			line = append(line, lesson{v.Position, expectation(float64(score))})
			quiet = append(quiet, v.Check == chess.NoSquare && engine.IsQuiet(&v.Position, move))
			if abs(score) > 800 || abs(score) < slight && v.Position.Clock() > 30 {
				break
			}
		}
		rules.Apply(state, ply%2, move, nil)
	}
	for i := len(line) - 2; i >= 0; i-- {
		line[i].target += hindsight * (1 - line[i+1].target - line[i].target)
		if quiet[i] {
			lessons = append(lessons, line[i])
		}
	}
	return lessons
}

// effect is what one more of a weight does to a lesson's evaluation.
type effect struct {
	lesson int32
	slope  float32
}

// fit takes the evaluation to be linear near the present weights, and lowers the
// squared error of its expectations by Newton steps, one weight at a time.
func (w *weights) fit(lessons []lesson) {
	var knobs []*int
	for _, t := range w.terms() {
		for _, value := range t.values {
			knobs = append(knobs, &value.middle, &value.end)
		}
	}
	effects := make([][]effect, len(knobs))
	for k, knob := range knobs {
		effects[k] = w.effects(knob, lessons)
	}
	leads, changes := make([]float64, len(lessons)), make([]float64, len(knobs))
	for i := range lessons {
		leads[i] = float64(w.evaluate(&lessons[i].position))
	}
	for range 40 {
		for k := range knobs {
			pull, stiffness := -caution*changes[k], caution
			for _, e := range effects[k] {
				expected := expectation(leads[e.lesson])
				slope := float64(e.slope) * expected * (1 - expected) / evenOdds
				pull += slope * (lessons[e.lesson].target - expected)
				stiffness += slope * slope
			}
			changes[k] += pull / stiffness
			for _, e := range effects[k] {
				leads[e.lesson] += float64(e.slope) * pull / stiffness
			}
		}
	}
	for k, knob := range knobs {
		*knob += int(math.Round(changes[k]))
	}
	w.derive()
}

func (w *weights) effects(knob *int, lessons []lesson) (effects []effect) {
	*knob -= nudge
	w.derive()
	below := *w
	*knob += 2 * nudge
	w.derive()
	for i := range lessons {
		p := &lessons[i].position
		if rise := w.evaluate(p) - below.evaluate(p); rise != 0 {
			effects = append(effects, effect{int32(i), float32(rise) / (2 * nudge)})
		}
	}
	*knob -= nudge
	w.derive()
	return effects
}
