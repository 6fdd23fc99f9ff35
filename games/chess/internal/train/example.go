package train

import (
	"math"
	"math/rand/v2"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/engine"
	"spelbord/games/chess/internal/eval"
	"spelbord/games/chess/internal/nnue"
	"spelbord/games/internal/neural"
)

const (
	exampleBatch = 8192
	decay        = 0.03 // the share of a weight that it loses in a step, at a rate of 1
	shrinkEvery  = 8    // steps
	warmUp       = 40   // steps, before which Adam knows too little of the slopes
)

// example is a position as the network sees it, and its target. Millions are kept, so it is small.
type example struct {
	inputs              [32]uint16 // as the side to move sees them
	flip                uint16     // the bits by which the other side's differ
	material            int16
	count, stage, clock uint8
	target              float32
}

// appendExample leaves out an ending that a rule judges.
func appendExample(examples []example, p *chess.Position, target float64) []example {
	leader := p.Turn()
	if target < 0.5 {
		leader = leader.Other()
	}
	if _, ruled := eval.KnownEnding(p, leader, 0); ruled {
		return examples
	}
	ours, theirs := nnue.OutlookOf(p, p.Turn()), nnue.OutlookOf(p, p.Turn().Other())
	x := example{
		flip: uint16(ours ^ theirs), material: int16(nnue.Material(p)),
		stage: uint8(nnue.Stage(p)), clock: uint8(p.Clock()), target: float32(target),
	}
	for rest := p.Taken(); rest != 0; rest = rest.Rest() {
		x.inputs[x.count] = uint16(ours.Input(p.At(rest.First()), rest.First()))
		x.count++
	}
	return append(examples, x)
}

// student is the network as it is fitted, before rounding.
type student struct {
	*neural.Paired
	sides [2]neural.Sparse // of the example last judged
}

func newStudent(random *rand.Rand) *student {
	return &student{Paired: neural.NewPaired(nnue.Inputs, nnue.Width, nnue.Stages, random)}
}

func (s *student) weights() *nnue.Weights { return nnue.Round(s.Hidden(), s.Output, engine.EvenOdds) }

// judge follows [nnue.Network.Evaluate] and [engine.Faded], without rounding.
func (s *student) judge(x *example) float64 {
	s.sides[0].Mark(x.inputs[:x.count], 0)
	s.sides[1].Mark(x.inputs[:x.count], x.flip)
	lead := float64(x.material) + times(engine.EvenOdds, float64(s.Run(&s.sides, int(x.stage))))
	return lead * float64(engine.Faded(1000, int(x.clock))) / 1000
}

// study learns from an example, and gives the square of its miss.
func (s *student) study(x *example) float64 {
	chance := engine.Chance(s.judge(x))
	miss := float64(x.target) - chance
	s.Learn(&s.sides, float32(slope(chance, miss)))
	return times(miss, miss)
}

// fit takes so many steps, each on a batch drawn at random, at a rate that falls to
// nothing. It gives the root mean square of the misses in the last tenth of them.
func (s *student) fit(courses [][]example, steps int, firstRate float64, random *rand.Rand) float64 {
	var misses, counted float64
	batch := make([]example, exampleBatch)
	for step := range steps {
		// Fetching them all first lets the processor wait for many at once.
		for i := range batch {
			course := courses[random.IntN(len(courses))]
			batch[i] = course[random.IntN(len(course))]
		}
		for i := range batch {
			if miss := s.study(&batch[i]); step >= steps*9/10 {
				misses, counted = misses+miss, counted+1
			}
		}
		rate := firstRate * float64(min(step+1, warmUp)*(steps-step)) / float64(warmUp*steps)
		s.Step(float32(rate))
		if (steps-1-step)%shrinkEvery == 0 {
			s.Shrink(float32(1-times(rate, decay*shrinkEvery)), nnue.Limit)
		}
	}
	return math.Sqrt(misses / max(counted, 1))
}
