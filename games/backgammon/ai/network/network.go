// Package network judges backgammon positions with a small neural network: one
// hidden layer of rectified units, and an output for each of the [Odds].
package network

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"

	"spelbord/games/backgammon"
)

const hiddenCount = 96

type layer [hiddenCount]float32

// add is where nearly all the time goes, so it is unrolled.
func (l *layer) add(other *layer, scale float32) {
	for i := 0; i <= hiddenCount-4; i += 4 {
		l[i] += other[i] * scale
		l[i+1] += other[i+1] * scale
		l[i+2] += other[i+2] * scale
		l[i+3] += other[i+3] * scale
	}
}

// Network is the weights. They are saved in this order, as little-endian float32.
type Network struct {
	Hidden     [inputCount]layer
	HiddenBias layer
	Output     [hiddenCount][len(Odds{})]float32
	OutputBias [len(Odds{})]float32
}

// New makes a network that knows nothing.
func New(random *rand.Rand) *Network {
	n := new(Network)
	for unit := range hiddenCount {
		for input := range n.Hidden {
			n.Hidden[input][unit] = float32(random.NormFloat64()) * 0.1
		}
		for output := range n.OutputBias {
			n.Output[unit][output] = float32(random.NormFloat64()) * 0.05
		}
	}
	return n
}

// Load reads what [Network.Save] wrote.
func Load(saved []byte) (*Network, error) {
	n := new(Network)
	if size := binary.Size(n); len(saved) != size {
		return nil, fmt.Errorf("the weights are %d bytes, but this network needs %d", len(saved), size)
	}
	_, err := binary.Decode(saved, binary.LittleEndian, n)
	return n, err
}

// Save gives the weights as bytes.
func (n *Network) Save() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, n) }

// Judge works out odds. It keeps the hidden layer from one position to the next
// and pays only for the inputs that differ. It belongs to one goroutine, and is
// good only while the weights stay the same.
type Judge struct {
	network *Network
	inputs  inputs
	sums    layer
}

// Judge starts judging positions.
func (n *Network) Judge() Judge { return Judge{network: n, sums: n.HiddenBias} }

// Odds are the chances of the mover, who is about to roll.
func (j *Judge) Odds(p *backgammon.Position) Odds {
	if p[1][backgammon.Off] == backgammon.Checkers {
		return Lost(&p[0])
	}
	return j.outputs(p).Possible(p)
}

// After are the chances of the player who makes a play.
func (j *Judge) After(play *backgammon.Play) Odds {
	turned := play.After.Turned()
	return j.Odds(&turned).Turned()
}

func (j *Judge) outputs(p *backgammon.Position) Odds {
	var now inputs
	now.encode(p)
	for i := range now {
		if change := now[i] - j.inputs[i]; change != 0 {
			j.sums.add(&j.network.Hidden[i], change)
		}
	}
	j.inputs = now

	bias := &j.network.OutputBias
	a, b, c, d, e := bias[0], bias[1], bias[2], bias[3], bias[4]
	for unit := range j.sums {
		if sum := j.sums[unit]; sum > 0 {
			w := &j.network.Output[unit]
			a, b, c, d, e = a+sum*w[0], b+sum*w[1], c+sum*w[2], d+sum*w[3], e+sum*w[4]
		}
	}
	return Odds{logistic(a), logistic(b), logistic(c), logistic(d), logistic(e)}
}

func logistic(x float32) float32 { return 1 / (1 + float32(math.Exp(float64(-x)))) }

// Learn moves the mover's odds in a position toward a target, by one step of
// gradient descent on the cross-entropy.
func (n *Network) Learn(p *backgammon.Position, target Odds, rate float32) {
	j := n.Judge()
	odds := j.outputs(p)
	var miss Odds
	for output := range miss {
		miss[output] = rate * (target[output] - odds[output])
		n.OutputBias[output] += miss[output]
	}
	var blame layer
	for unit, sum := range j.sums {
		if sum <= 0 {
			continue
		}
		for output, amount := range miss {
			blame[unit] += amount * n.Output[unit][output]
			n.Output[unit][output] += amount * sum
		}
	}
	n.HiddenBias.add(&blame, 1)
	for i, input := range j.inputs {
		if input != 0 {
			n.Hidden[i].add(&blame, input)
		}
	}
}
