// Package evaluator gives the expert's odds for a position, without looking ahead.
//
// One network judges positions with contact and another judges races, until a
// table takes over for the bear-off. A third and much smaller one, the sieve, picks
// the few plays of a roll that are worth judging.
package evaluator

import (
	"fmt"
	"math"

	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai/network"
	"spelbord/games/internal/neural"
)

// Kind is a kind of position.
type Kind int

// The kinds. Those before Settled have a network.
const (
	Contact Kind = iota
	Race
	Settled // over, or a bear-off in which no gammon is left
)

// Widths are those of the first hidden layers.
var Widths = [Settled]int{Contact: 256, Race: 64}

// Networks are all that is learnt.
type Networks struct {
	Odds  [Settled]*neural.Network
	Sieve *neural.Network // its first output ranks the plays of one roll, in equity
}

// New makes networks whose weights are all zero.
func New() *Networks {
	return &Networks{
		Odds: [Settled]*neural.Network{
			Contact: neural.New(contactInputs, Widths[Contact], 64, neural.Lanes),
			Race:    neural.New(raceInputs, Widths[Race], 32, neural.Lanes),
		},
		Sieve: neural.New(sieveInputs, 64, neural.Lanes),
	}
}

// All lists the networks in the order in which they are saved.
func (n *Networks) All() []*neural.Network {
	return []*neural.Network{n.Odds[Contact], n.Odds[Race], n.Sieve}
}

// Save gives the weights as bytes.
func (n *Networks) Save() (saved []byte) {
	for _, one := range n.All() {
		saved = one.Append(saved)
	}
	return saved
}

// Load reads what [Networks.Save] wrote.
func Load(saved []byte) (*Networks, error) {
	n, size := New(), 0
	for _, one := range n.All() {
		size += one.Size()
	}
	if len(saved) != size {
		return nil, fmt.Errorf("the weights are %d bytes, but the expert's networks need %d", len(saved), size)
	}
	for _, one := range n.All() {
		saved = one.Read(saved)
	}
	return n, nil
}

// Judge works out odds. It belongs to one goroutine.
type Judge struct {
	odds      [Settled]*neural.Pass
	sieve     *neural.Pass
	bearoff   *bearoff
	blockades *[1 << span]float32

	// These are buffers.
	inputs  neural.Sparse
	reaches [len(Rolls)]reach
	plays   []backgammon.Play
	scores  []float32
	likely  []Choice
}

// Judge starts judging positions.
func (n *Networks) Judge() *Judge {
	return &Judge{
		odds:  [Settled]*neural.Pass{n.Odds[Contact].Pass(), n.Odds[Race].Pass()},
		sieve: n.Sieve.Pass(), bearoff: bearoffs(), blockades: blockades(),
	}
}

// KindOf says what judges a position.
func KindOf(p *backgammon.Position) Kind {
	mine, theirs := p[0].Farthest(), p[1].Farthest()
	switch {
	case mine+theirs > backgammon.Bar:
		return Contact
	case theirs == backgammon.Off:
		return Settled
	case max(mine, theirs) > backgammon.Home || min(p[0][backgammon.Off], p[1][backgammon.Off]) == 0:
		return Race
	}
	return Settled
}

// Describe gives the inputs for the network of a position's kind.
func (j *Judge) Describe(p *backgammon.Position, kind Kind, in *neural.Sparse) {
	shapes := shapesOf(p)
	j.describe(&shapes, kind == Contact, in)
}

// Chances reads a network's outputs.
func Chances(outputs []float32) (odds network.Odds) {
	for i := range odds {
		odds[i] = neural.Logistic(outputs[i])
	}
	return odds
}

// Odds are the chances of the mover, who is about to roll.
func (j *Judge) Odds(p *backgammon.Position) network.Odds {
	switch kind := KindOf(p); {
	case kind != Settled:
		j.Describe(p, kind, &j.inputs)
		return Chances(j.odds[kind].Run(&j.inputs)).Possible(p)
	case p[1][backgammon.Off] == backgammon.Checkers:
		return network.Lost(&p[0])
	}
	return network.Odds{network.Win: j.bearoff.win(p)}
}

// RollsLeft estimates how many rolls the mover needs to bear off.
func (j *Judge) RollsLeft(p *backgammon.Position) float32 {
	shapes := shapesOf(p)
	return shapes[0].rolls(j.bearoff)
}

// Choice is the position after a play, and the odds of the player who made it.
type Choice struct {
	After backgammon.Position
	Odds  network.Odds
}

// Choice judges the position after a play.
func (j *Judge) Choice(after *backgammon.Position) Choice {
	turned := after.Turned()
	return Choice{*after, j.Odds(&turned).Turned()}
}

// The sieve lets so many plays through at most, within so much of its best.
const sieveMost, sieveSpread = 4, 0.09

// Likely judges the plays of a roll that may be the best, and also lists them all.
// If the roll cannot be played, the one choice is to stay. Both lists are good
// until the next call.
func (j *Judge) Likely(p *backgammon.Position, dice backgammon.Dice) ([]Choice, []backgammon.Play) {
	j.plays = p.Plays(dice, j.plays)
	if len(j.plays) == 0 {
		j.plays = append(j.plays, backgammon.Play{After: *p})
	}
	j.likely, j.scores = j.likely[:0], j.scores[:0]
	if len(j.plays) == 1 || !p.Contact() {
		for i := range j.plays {
			j.likely = append(j.likely, j.Choice(&j.plays[i].After))
		}
		return j.likely, j.plays
	}
	for i := range j.plays {
		Sketch(&j.plays[i].After, &j.inputs)
		j.scores = append(j.scores, j.sieve.Run(&j.inputs)[0])
	}
	least := float32(-math.MaxFloat32)
	for len(j.likely) < sieveMost {
		best := 0
		for i, score := range j.scores {
			if score > j.scores[best] {
				best = i
			}
		}
		if j.scores[best] < least {
			break
		}
		least = max(least, j.scores[best]-sieveSpread)
		j.likely, j.scores[best] = append(j.likely, j.Choice(&j.plays[best].After)), -math.MaxFloat32
	}
	return j.likely, j.plays
}
