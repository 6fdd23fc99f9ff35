package nnue

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"math"
	"sync"
)

// The shape of the network. Each side sees the board through the same hidden layer,
// whose units are clipped to between 0 and 1, and squared.
const (
	Inputs = 6 * 2 * 64 // a kind of piece, whose it is, and its square
	Width  = 128        // hidden units
	Stages = 4          // outputs, of which the number of pieces picks one

	// Limit is the most that a weight may be in training. Within it, no sum overflows.
	Limit = 3.5
)

// The network counts in whole numbers, which is quicker, and alike on every processor.
const (
	one         = 255     // in the hidden layer
	zero        = 1 << 15 // in a unit's sum, which is kept above 0 so that it borrows nothing from the next in its word
	outputScale = 16      // an output's weight for a hundredth of a pawn
)

// Weights is all that the network has learned. Its file holds these numbers in order, low byte first.
type Weights struct {
	Hidden  [Inputs + 1][Width]int16   // the last row is the biases
	Outputs [Stages][2*Width + 1]int16 // for the mover's units, for the other side's, and the bias
}

// Round makes weights of those from training, where an output of 1 is so many hundredths of a pawn.
func Round(hidden []float32, output func(stage int) []float32, worth float64) *Weights {
	w := new(Weights)
	for i, weight := range hidden {
		w.Hidden[i/Width][i%Width] = int16(math.Round(float64(weight) * one))
	}
	for stage := range w.Outputs {
		for i, weight := range output(stage) {
			w.Outputs[stage][i] = int16(math.Round(float64(weight) * worth * outputScale))
		}
	}
	return w
}

// Bytes is the form of weights.bin.
func (w *Weights) Bytes() []byte {
	saved, _ := binary.Append(nil, binary.LittleEndian, w) // which fails only for a type of no fixed size
	return saved
}

// Parse reads what [Weights.Bytes] writes.
func Parse(saved []byte) (*Weights, error) {
	w := new(Weights)
	if size := binary.Size(w); len(saved) != size {
		return nil, fmt.Errorf("the weights take %d bytes, and should take %d", len(saved), size)
	}
	_, err := binary.Decode(saved, binary.LittleEndian, w)
	return w, err
}

// Network is the weights, laid out for speed. It is read-only.
type Network struct {
	hidden  [Inputs]row
	biases  row
	squares [1 << 16]uint16 // by a unit's sum: clipped, and squared
	outputs [Stages]struct {
		weights [2][Width / 4][4]int64
		bias    int
	}
}

// Network lays the weights out.
func (w *Weights) Network() *Network {
	n := new(Network)
	for input := range n.hidden {
		n.hidden[input] = pack(&w.Hidden[input], 0)
	}
	n.biases = pack(&w.Hidden[Inputs], zero)
	for stage, weights := range w.Outputs {
		for i, weight := range weights[:2*Width] {
			n.outputs[stage].weights[i/Width][i%Width/4][i%4] = int64(weight)
		}
		n.outputs[stage].bias = int(weights[2*Width]) / outputScale
	}
	for sum := range n.squares {
		unit := min(max(sum-zero, 0), one)
		n.squares[sum] = uint16(unit * unit)
	}
	return n
}

func pack(weights *[Width]int16, plus int64) (packed row) {
	for i, weight := range weights {
		packed[i/4] += uint64(int64(weight)+plus) << (i % 4 * 16)
	}
	return packed
}

//go:embed weights.bin
var savedWeights []byte

// Learned gives the committed network.
var Learned = sync.OnceValue(func() *Network {
	w, err := Parse(savedWeights)
	if err != nil {
		panic("the chess expert's weights.bin: " + err.Error())
	}
	return w.Network()
})
