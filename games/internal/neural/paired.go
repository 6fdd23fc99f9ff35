package neural

import "math/rand/v2"

// Paired is a network in training that looks at a game from each of its two sides,
// through the same hidden layer. A unit is clipped to between 0 and 1, and squared.
// There is one output for each stage of the game, and a run gives one of them.
type Paired struct {
	// hidden has a row for each input. output has a row for each stage, which is added
	// to its biases: so what the stages have in common is learned from them all.
	hidden, output           layer
	hiddenMoves, outputMoves moments

	stage, bias    Sparse
	units, weights []float32 // of the latest run, laid out as by [Paired.Output]
	blame          []float32
}

// NewPaired makes a network with random weights, whose output is zero.
func NewPaired(inputs, width, stages int, random *rand.Rand) *Paired {
	row := 2*width + Lanes
	p := &Paired{
		hidden: newLayer(inputs, width), output: newLayer(stages, row),
		units: make([]float32, row), weights: make([]float32, row), blame: make([]float32, row),
	}
	p.hiddenMoves, p.outputMoves = newMoments(&p.hidden), newMoments(&p.output)
	p.hidden.scatter(random)
	for unit := range width {
		p.hidden.biases()[unit] = 0.2 // so that most units are awake at first
	}
	p.bias.Add(0, 1)
	return p
}

// Hidden gives a row of weights for each input, and then the biases.
func (p *Paired) Hidden() []float32 { return p.hidden.weights }

// Output gives a stage's weights for the first side's units, those for the
// second side's, and then the bias. They are good until the next call or run.
func (p *Paired) Output(stage int) []float32 {
	p.stage.Clear()
	p.stage.Add(stage, 1)
	sumRows(p.weights, p.output.biases(), p.output.weights, &p.stage)
	return p.weights[:2*p.hidden.width+1]
}

// Run gives a stage's output for the inputs of the two sides.
func (p *Paired) Run(sides *[2]Sparse, stage int) float32 {
	width := p.hidden.width
	for i := range sides {
		sumRows(p.units[i*width:][:width], p.hidden.biases(), p.hidden.weights, &sides[i])
	}
	weights := p.Output(stage)
	sum := weights[2*width]
	for _, part := range weighSquares(p.units[:2*width], weights) {
		sum += part
	}
	return sum
}

// Learn takes the inputs of the latest run, and how much too low its output was.
func (p *Paired) Learn(sides *[2]Sparse, miss float32) {
	width := p.hidden.width
	blameSquares(p.units[:2*width], p.weights, p.blame, miss)
	p.blame[2*width] = miss
	p.stage.Add(p.output.inputs, 1) // the row of biases
	addToRows(p.outputMoves.batch, p.blame, &p.stage)
	for i := range sides {
		blame := p.units[i*width:][:width]
		addToRows(p.hiddenMoves.batch, blame, &sides[i])
		addToRows(p.hiddenMoves.batch[p.hidden.inputs*width:], blame, &p.bias)
	}
}

// Step moves the weights by about the rate, as the examples since the last step have taught.
func (p *Paired) Step(rate float32) {
	step(p.hidden.weights, &p.hiddenMoves, rate)
	step(p.output.weights, &p.outputMoves, rate)
}

// Shrink multiplies every weight by a factor, and holds it within a limit. It keeps
// the weights that few examples bear on from following their noise.
func (p *Paired) Shrink(factor, limit float32) {
	for _, weights := range [][]float32{p.hidden.weights, p.output.weights} {
		for i, weight := range weights {
			weights[i] = min(max(weight*factor, -limit), limit)
		}
	}
}
