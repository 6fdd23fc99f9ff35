// Package training teaches the backgammon expert's networks by self-play, from
// random weights. It is for cmd/train-backgammon.
//
// A position's odds are moved toward those after the best play of one roll, as in
// TD(0). Most of the difference between the two is the luck of that roll. So the
// luck is learnt as well, and taken out: see [student.learn].
package training

import (
	"math/rand/v2"

	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai/network"
	"spelbord/games/backgammon/internal/evaluator"
	"spelbord/games/internal/neural"
)

const (
	// The learning rate climbs for the first part of the training, and then falls to nothing.
	peakRate, warmUp = 0.001, 0.002

	batch = 256

	// Examples wait in a pool of this size, so that a batch is not all from a few games.
	// Each is learnt from so many times on average, since learning costs less than playing.
	poolSize, lessons = 1 << 15, 3

	// The pool keeps one example in so many until it is full. The first ones are soon out of date.
	poolGrowth = 64

	// One play in wanderOdds is any legal one, and one in strayOdds any likely one,
	// so that the networks also learn the positions that they would rather avoid.
	wanderOdds, strayOdds = 50, 4

	// The sieve learns from one turn in so many.
	sieveOdds = 4
)

// Expert is a training in progress.
type Expert struct {
	networks *evaluator.Networks
	judge    *evaluator.Judge
	random   *rand.Rand
	students [evaluator.Settled]*student
	sieve    *neural.Trainer
	pool     []example
	examples int // how many there have been
	inputs   neural.Sparse
}

// example is a position before the roll, and the odds after the roll's best play.
type example struct {
	before backgammon.Position
	roll   evaluator.Traits
	best   network.Odds
}

// NewExpert starts from random weights. All that follows depends on the seed alone.
func NewExpert(seed uint64) *Expert {
	e := &Expert{networks: evaluator.New(), random: rand.New(rand.NewPCG(seed, 0))}
	for _, n := range e.networks.All() {
		n.Scatter(e.random)
	}
	for kind, n := range e.networks.Odds {
		e.students[kind] = newStudent(n, evaluator.Widths[kind])
	}
	e.judge, e.sieve = e.networks.Judge(), e.networks.Sieve.Trainer(2*batch)
	return e
}

// Weights are what has been learnt so far.
func (e *Expert) Weights() ([]byte, error) { return e.networks.Save(), nil }

// OpeningOdds shows how the training is going.
func (e *Expert) OpeningOdds() network.Odds {
	opening := backgammon.Opening()
	return e.judge.Odds(&opening)
}

// Play learns from one game. Progress runs from 0 to 1 over the whole training.
func (e *Expert) Play(progress float64) {
	rate := float32(peakRate * min(progress/warmUp, (1-progress)*(1-progress/2)))
	for _, s := range e.students {
		s.odds.Rate, s.luck.Rate = rate, rate
	}
	e.sieve.Rate = rate
	for p := backgammon.Opening(); evaluator.KindOf(&p) != evaluator.Settled; {
		dice := backgammon.Rolled(e.random.IntN(6)+1, e.random.IntN(6)+1)
		likely, plays := e.judge.Likely(&p, dice)
		best := &likely[0]
		for i := range likely {
			if likely[i].Odds.Equity() > best.Odds.Equity() {
				best = &likely[i]
			}
		}
		e.add(example{p, evaluator.TraitsOf(&p, dice), best.Odds})
		contact, anyPlay := p.Contact(), &plays[e.random.IntN(len(plays))].After
		if contact && len(plays) > 1 && e.random.IntN(sieveOdds) == 0 {
			e.teachSieve(append(likely, e.judge.Choice(anyPlay)))
		}
		switch {
		case e.random.IntN(wanderOdds) == 0:
			p = anyPlay.Turned()
		case e.random.IntN(strayOdds) == 0:
			p = likely[e.random.IntN(len(likely))].After.Turned()
		default:
			p = best.After.Turned()
		}
	}
}

// add puts an example in the pool, and learns from some. The last of those makes room for it.
func (e *Expert) add(fresh example) {
	e.examples++
	if len(e.pool) < min(poolSize, batch+e.examples/poolGrowth) {
		e.pool = append(e.pool, fresh)
		return
	}
	var old *example
	for range lessons {
		old = &e.pool[e.random.IntN(len(e.pool))]
		kind := evaluator.KindOf(&old.before)
		e.judge.Describe(&old.before, kind, &e.inputs)
		e.students[kind].learn(&e.inputs, &old.roll, old.best)
	}
	*old = fresh
}

// teachSieve shows the sieve some plays of one roll. Only their differences matter.
func (e *Expert) teachSieve(choices []evaluator.Choice) {
	const largestMiss = 0.1
	miss := func(c *evaluator.Choice) float32 {
		evaluator.Sketch(&c.After, &e.inputs)
		return c.Odds.Equity() - e.sieve.Run(&e.inputs)[0]
	}
	var shared float32
	for i := range choices {
		shared += miss(&choices[i]) / float32(len(choices))
	}
	for i := range choices {
		e.sieve.Learn(&e.inputs, []float32{min(max(miss(&choices[i])-shared, -largestMiss), largestMiss)})
	}
}
