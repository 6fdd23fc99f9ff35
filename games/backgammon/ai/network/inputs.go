package network

import (
	"sync"

	"spelbord/games/backgammon"
)

// perPoint is the inputs of one point: a blot, a made point, a spare, and more.
const perPoint = 4

// After a side's points come a few inputs about the whole side.
const (
	onBarInput = iota + 24*perPoint
	moreOnBarInput
	offInput
	anyOffInput
	escapeInput
	shotsInput
	perSide
)

// After both sides come the inputs that compare them.
const (
	leadInput = iota + 2*perSide
	raceInput
	raceLeadInput
	inputCount
)

type inputs [inputCount]float32

// encode describes a position. Most inputs are zero, and few of them differ
// between two plays of one roll.
func (in *inputs) encode(p *backgammon.Position) {
	*in = inputs{}
	var shapes [2]shape
	for s := range p {
		side, own := &p[s], in[s*perSide:]
		for point := 1; point < backgammon.Bar; point++ {
			count := side[point]
			if count == 0 {
				continue
			}
			shapes[s].add(point, int(count))
			units := own[(point-1)*perPoint:][:perPoint]
			if count == 1 {
				units[0] = 1
				continue
			}
			units[1] = 1
			if count > 2 {
				units[2], units[3] = 1, float32(count-3)/2
			}
		}
		if count := side[backgammon.Bar]; count > 0 {
			own[onBarInput], own[moreOnBarInput] = 1, float32(count-1)/2
			shapes[s].add(backgammon.Bar, int(count))
		}
		if count := side[backgammon.Off]; count > 0 {
			own[anyOffInput], own[offInput] = 1, float32(count)/8
		}
	}

	lead := float32(shapes[1].pips - shapes[0].pips)
	if !p.Contact() {
		in[raceInput] = 1
		in[raceLeadInput] = max(-2, min(2, 8*lead/float32(shapes[0].pips+shapes[1].pips+20)))
		return
	}
	in[leadInput] = lead / 50
	for s := range p {
		walls := shapes[1-s].walls
		ahead := uint64(walls) << reach >> p[s].Farthest() & (1<<reach - 1)
		in[s*perSide+escapeInput] = confinement()[ahead]
		in[s*perSide+shotsInput] = shots(shapes[s].held, walls, shapes[1-s].blots, p[s][backgammon.Bar])
	}
}

// shape is a side as sets of places, one bit for each.
type shape struct {
	held         uint32 // in its own numbering
	blots, walls uint32 // in the opponent's numbering
	pips         int
}

func (s *shape) add(place, count int) {
	s.held |= 1 << place
	s.pips += place * count
	switch {
	case place == backgammon.Bar:
	case count == 1:
		s.blots |= 1 << backgammon.Opposite(place)
	default:
		s.walls |= 1 << backgammon.Opposite(place)
	}
}

// shots measures how many of a side's rolls hit a blot.
func shots(held, walls, blots uint32, onBar uint8) float32 {
	if blots == 0 {
		return 0
	}
	const bar = 1 << backgammon.Bar
	first := held
	if onBar > 0 {
		first = bar
	}
	// landed is where a first die can land, and ready is where a second can start.
	var landed, ready [7]uint32
	for die := 1; die <= 6; die++ {
		landed[die] = first >> die &^ walls
		switch {
		case onBar > 1:
			ready[die] = bar
		case landed[die] != 0:
			ready[die] = held&^bar | landed[die]
		}
	}
	rolls := 0
	for a := 1; a <= 6; a++ {
		for b := 1; b < a; b++ {
			if (landed[a]|landed[b]|ready[a]>>b|ready[b]>>a)&blots != 0 {
				rolls += 2
			}
		}
		reached := landed[a]
		for moves := max(onBar, 1); moves < 4 && landed[a] != 0; moves++ {
			reached |= (held | reached) >> a &^ walls
		}
		if reached&blots != 0 {
			rolls++
		}
	}
	return float32(rolls) / 18
}

// reach is how far one checker goes with two dice.
const reach = 12

// confinement measures, for each set of walls within reach of a checker, how
// many rolls it cannot play in full. The highest bit is the nearest point.
var confinement = sync.OnceValue(func() *[1 << reach]float32 {
	var table [1 << reach]float32
	for walls := range table {
		blocked := func(distance int) bool { return walls>>(reach-distance)&1 == 1 }
		for roll := range 36 {
			if a, b := roll/6+1, roll%6+1; blocked(a+b) || blocked(a) && blocked(b) {
				table[walls] += 1.0 / 24
			}
		}
	}
	return &table
})
