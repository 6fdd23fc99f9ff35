package train

import (
	"math"
	"math/rand/v2"

	"spelbord/games/chess/internal/eval"
)

const batchSize = 2048

// These keep the weights that few positions bear on from following their noise.
// They are set against the errors of all the lessons, so more lessons outweigh them.
const (
	caution    = 0.05 // the pull towards the plain value; a large term feels an eighth of it
	smoothness = 1.0  // the pull towards the neighbours in a grid
)

func newModel(w *eval.Weights) *model {
	m := new(model)
	for i, weight := range w {
		m[i] = pair{float64(weight.Middle()), float64(weight.End())}
	}
	return m
}

func (m *model) weights() *eval.Weights {
	w := new(eval.Weights)
	for i, p := range m {
		w[i] = eval.NewWorth(int(math.Round(p.middle)), int(math.Round(p.end)))
	}
	return w
}

// fit takes so many steps of Adam, each on a batch drawn at random, at a rate that falls to nothing.
func (m *model) fit(lessons []lesson, steps int, random *rand.Rand) {
	if len(lessons) == 0 {
		return
	}
	plain, terms := newModel(eval.Plain()), eval.Terms()
	share := float64(batchSize) / float64(len(lessons))
	var slopes, mean, square model
	unseen := 1.0 // the part of square that is still its starting zero
	for step := range steps {
		clear(slopes[:])
		for range batchSize {
			m.study(&lessons[random.IntN(len(lessons))], &slopes)
		}
		for _, t := range terms {
			m.restrain(t, plain, share, &slopes)
		}
		unseen = times(unseen, 0.99)
		rate := 1.5 * float64(steps-step) / float64(steps) * math.Sqrt(1-unseen)
		for i := range m {
			m[i].middle -= adam(slopes[i].middle, &mean[i].middle, &square[i].middle, rate)
			m[i].end -= adam(slopes[i].end, &mean[i].end, &square[i].end, rate)
		}
	}
}

// restrain adds the slopes of caution and smoothness for one term.
func (m *model) restrain(t eval.Term, plain *model, share float64, slopes *model) {
	force := caution * share
	if t.Large {
		force /= 8
	}
	for i := t.First; i < t.End; i++ {
		slopes[i].add(m[i].less(plain[i]), force)
		if t.Smooth {
			m.smooth(i, 1, (i-t.First)%t.Columns, t.Large, smoothness*share, slopes)
			m.smooth(i, t.Columns, (i-t.First)/t.Columns%t.Rows, t.Large, smoothness*share, slopes)
		}
	}
}

// smooth ties a weight to those before it in a row or column, which lie a stride apart.
// A steep term is charged only for bending, and any other for each step.
func (m *model) smooth(i, stride, before int, steep bool, force float64, slopes *model) {
	switch near, far := i-stride, i-2*stride; {
	case steep && before >= 2:
		bend := m[i].less(m[near]).less(m[near].less(m[far]))
		slopes[i].add(bend, force)
		slopes[near].add(bend, -2*force)
		slopes[far].add(bend, force)
	case !steep && before >= 1:
		step := m[i].less(m[near])
		slopes[i].add(step, force)
		slopes[near].add(step, -force)
	}
}

// adam gives a weight's step: its mean slope, over the size that its slopes usually have.
func adam(slope float64, mean, square *float64, rate float64) float64 {
	*mean, *square = blend(*mean, slope, 0.1), blend(*square, times(slope, slope), 0.01)
	return rate * *mean / (math.Sqrt(*square) + 1e-4)
}
