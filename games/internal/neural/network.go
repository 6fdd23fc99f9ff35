// Package neural has the computers' small neural networks, and their training:
// [Network] for backgammon, and [Paired] for chess.
//
// Most inputs and most hidden units are zero, so a layer is a row of weights for
// each input, and only the rows of the others are read. A build with
// GOEXPERIMENT=simd does that with AVX-512, and gets the same results bit for bit.
package neural

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

// Lanes is what the width of every layer must be a multiple of.
const Lanes = 16

// widest is the most units in a layer, and the most inputs that are not zero.
const widest = 256

// Sparse lists the values that are not zero.
type Sparse struct {
	count  int
	at     [widest + Lanes]int32 // with room for a whole vector beyond the last
	values [widest + Lanes]float32
}

// Clear empties the list.
func (s *Sparse) Clear() { s.count = 0 }

// Add lists a value, unless it is zero.
func (s *Sparse) Add(at int, value float32) {
	s.at[s.count], s.values[s.count] = int32(at), value
	// This counts it without a branch, which the processor would often guess wrong.
	s.count += int((uint64(math.Float32bits(value)<<1) + math.MaxUint32) >> 32)
}

// Mark makes the list a 1 at each of some places, with some bits of each place flipped.
func (s *Sparse) Mark(places []uint16, flip uint16) {
	s.count = len(places)
	for i, at := range places {
		s.at[i], s.values[i] = int32(at^flip), 1
	}
}

// layer is a row of weights for each input, and then a row of biases.
type layer struct {
	inputs, width int
	weights       []float32
}

func newLayer(inputs, width int) layer {
	return layer{inputs, width, make([]float32, (inputs+1)*width)}
}

func (l *layer) biases() []float32 { return l.weights[l.inputs*l.width:] }

// Network is the weights. Its last layer is not rectified.
type Network struct{ layers []layer }

// New makes a network whose weights are all zero.
func New(inputs int, widths ...int) *Network {
	n := new(Network)
	for _, width := range widths {
		n.layers = append(n.layers, newLayer(inputs, width))
		inputs = width
	}
	return n
}

// Scatter gives the network random weights to start from.
func (n *Network) Scatter(random *rand.Rand) {
	for _, l := range n.layers {
		l.scatter(random)
	}
}

func (l *layer) scatter(random *rand.Rand) {
	spread := float32(math.Sqrt(3 / float64(l.inputs)))
	for i := range l.inputs * l.width {
		l.weights[i] = spread * float32(random.IntN(2001)-1000) / 1000
	}
}

// Size is how many bytes [Network.Append] adds.
func (n *Network) Size() (size int) {
	for _, l := range n.layers {
		size += 4 * len(l.weights)
	}
	return size
}

// Append adds the weights to saved, as little-endian float32.
func (n *Network) Append(saved []byte) []byte {
	for _, l := range n.layers {
		for _, weight := range l.weights {
			saved = binary.LittleEndian.AppendUint32(saved, math.Float32bits(weight))
		}
	}
	return saved
}

// Read takes the weights from the start of saved, which must hold them all, and
// returns the rest.
func (n *Network) Read(saved []byte) []byte {
	for _, l := range n.layers {
		for i := range l.weights {
			l.weights[i], saved = math.Float32frombits(binary.LittleEndian.Uint32(saved)), saved[4:]
		}
	}
	return saved
}

// Pass is the memory for running a network. It belongs to one goroutine.
type Pass struct {
	network *Network
	hidden  []Sparse // the active units of each layer but the last
	sums    [widest]float32
}

// Pass prepares to run the network.
func (n *Network) Pass() *Pass { return &Pass{network: n, hidden: make([]Sparse, len(n.layers)-1)} }

// Run gives the outputs, which are good until the next run.
func (p *Pass) Run(in *Sparse) []float32 {
	for i := 0; ; i++ {
		l := &p.network.layers[i]
		sums := p.sums[:l.width]
		sumRows(sums, l.biases(), l.weights, in)
		if i == len(p.hidden) {
			return sums
		}
		in = &p.hidden[i]
		rectify(in, sums)
	}
}

// Features are the first hidden layer of the latest run.
func (p *Pass) Features() *Sparse { return &p.hidden[0] }

// Logistic turns an output into a chance. It has its own exponential, since that
// of package math differs between processors.
func Logistic(x float32) float32 {
	t := min(max(x, -20), 20) / -64
	e := 1 + t + float32(t*t/2)
	for range 6 {
		e = float32(e * e)
	}
	return 1 / (1 + e)
}
