package neural

import "slices"

// Adam's constants: how fast a weight's mean slope and mean square follow the
// latest batch. The floors keep both from becoming subnormal, which is slow.
const (
	slopePace, squarePace   = 0.1, 0.002
	slopeFloor, squareFloor = 1e-15, 1e-8
)

// moments are what training keeps for each weight of a layer.
type moments struct {
	batch, slope, square []float32
}

func newMoments(l *layer) moments {
	zeros := make([]float32, len(l.weights))
	return moments{zeros, slices.Clone(zeros), slices.Clone(zeros)}
}

// Trainer changes a network by the Adam method, after each batch of examples.
type Trainer struct {
	*Pass
	// Rate is about how far a batch moves a weight.
	Rate float32

	batch, seen int
	moments     []moments
	backward    []layer // each layer but the first, transposed
	bias, blame Sparse
	dense, back [widest]float32
}

// Trainer prepares to train the network, with so many examples in a batch.
func (n *Network) Trainer(batch int) *Trainer {
	t := &Trainer{Pass: n.Pass(), batch: batch}
	for i, l := range n.layers {
		t.moments = append(t.moments, newMoments(&l))
		if i > 0 {
			t.backward = append(t.backward, newLayer(l.width, l.inputs))
		}
	}
	t.bias.Add(0, 1)
	t.transpose()
	return t
}

// Learn takes the inputs of the latest run, and how much too low each output was.
func (t *Trainer) Learn(in *Sparse, misses []float32) {
	layers := t.network.layers
	clear(t.dense[:layers[len(layers)-1].width])
	copy(t.dense[:], misses)
	t.blame.Clear()
	for i, miss := range misses {
		t.blame.Add(i, miss)
	}
	for i := len(layers) - 1; i >= 0; i-- {
		l, below := &layers[i], in
		if i > 0 {
			below = &t.hidden[i-1]
		}
		addToRows(t.moments[i].batch, t.dense[:l.width], below)
		addToRows(t.moments[i].batch[l.inputs*l.width:], t.dense[:l.width], &t.bias)
		if i > 0 {
			t.passBack(&t.backward[i-1], below)
		}
	}
	t.seen++
	if t.seen%t.batch == 0 {
		for i := range layers {
			step(layers[i].weights, &t.moments[i], t.Rate)
		}
		t.transpose()
	}
}

// passBack shares the blame among the active units of the layer below.
func (t *Trainer) passBack(backward *layer, active *Sparse) {
	sumRows(t.back[:backward.width], backward.biases(), backward.weights, &t.blame)
	clear(t.dense[:backward.width])
	t.blame.count = active.count
	for i, unit := range active.at[:active.count] {
		t.dense[unit], t.blame.at[i], t.blame.values[i] = t.back[unit], unit, t.back[unit]
	}
}

func (t *Trainer) transpose() {
	for i, backward := range t.backward {
		l := &t.network.layers[i+1]
		for unit := range l.width {
			row := backward.weights[unit*l.inputs:][:l.inputs]
			for input := range row {
				row[input] = l.weights[input*l.width+unit]
			}
		}
	}
}
