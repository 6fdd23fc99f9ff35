package evaluator

import (
	"math"

	"spelbord/games/backgammon"
	"spelbord/games/internal/neural"
)

// A network's inputs are both boards, then some measures of each side, and then
// the race between them.
const (
	perPlace    = 4 // a blot, a made point, a spare, and how many more
	boardInputs = 2 * len(backgammon.Side{}) * perPlace
	leadInputs  = 2

	contactInputs = boardInputs + 2*contactMeasures + leadInputs
	raceInputs    = boardInputs + 2*raceMeasures + leadInputs

	// The sieve has one input for each count of checkers on each place, up to a limit.
	sieveCounts = 8
	sieveInputs = 2 * len(backgammon.Side{}) * sieveCounts
)

// stacks are a place's inputs, by its count of checkers.
var stacks = func() (stacks [backgammon.Checkers + 1][perPlace]float32) {
	stacks[1][0] = 1
	for count := 2; count <= backgammon.Checkers; count++ {
		stacks[count] = [perPlace]float32{0, 1, float32(min(count-2, 1)), float32(max(count-3, 0)) / 3}
	}
	return stacks
}()

// describe gives the inputs of the contact network, or of the race network.
func (j *Judge) describe(shapes *[2]shape, contact bool, in *neural.Sparse) {
	in.Clear()
	at := 0
	for i := range shapes {
		s := &shapes[i]
		for left := s.held | 1<<backgammon.Off; left != 0; left &= left - 1 {
			place := left.lowest()
			stack := &stacks[s.side[place]]
			for k := range stack {
				in.Add(at+place*perPlace+k, stack[k])
			}
		}
		at += boardInputs / 2
	}
	add := func(measures []float32) {
		for _, measure := range measures {
			in.Add(at, measure)
			at++
		}
	}
	rolls := [2]float32{shapes[0].rolls(j.bearoff), shapes[1].rolls(j.bearoff)}
	for i := range shapes {
		if contact {
			measures := j.measureContact(&shapes[i], &shapes[1-i])
			add(measures[:])
		} else {
			measures := measureRace(&shapes[i], rolls[i], rolls[1-i])
			add(measures[:])
		}
	}
	lead := standardLead(rolls[0], rolls[1])
	add([]float32{lead / 2, 2*neural.Logistic(4*lead) - 1})
}

// standardLead is the mover's lead in rolls, beside how much the dice may change it.
func standardLead(mine, theirs float32) float32 {
	return (theirs - mine + 0.5) / float32(math.Sqrt(float64(mine+theirs+0.5)))
}

const contactMeasures = 18

// measureContact counts what a network would be slow to see on the board.
func (j *Judge) measureContact(s, other *shape) [contactMeasures]float32 {
	var shots, pipsLost, twoHits, makers float32
	s.reaches(&j.reaches)
	for i := range j.reaches {
		r, ways := &j.reaches[i], Rolls[i].Ways
		shots += ways * flag(r.hits != 0)
		pipsLost += ways * float32(r.loss())
		twoHits += ways * flag(r.twoHit)
		makers += ways * flag(r.makes&keyPoints&^s.made != 0)
	}

	// Pips behind the opponent's last checker must be played to break contact.
	// Spare pips can be played while the back checkers wait.
	last, theirLast := s.held.highest(), backgammon.Opposite(other.held.highest())
	var toPass, spare int
	var trapped float32
	for left := s.held; left != 0; left &= left - 1 {
		place := left.lowest()
		count, blockade := int(s.side[place]), j.blockades[s.ahead(place)]
		toPass += count * max(place-theirLast+1, 0)
		trapped += float32(float32(count) * blockade * blockade)
		if place < 18 {
			spare += count * max(place-5, 0)
		}
	}
	var tightest float32
	for place := 16; place <= backgammon.Bar; place++ {
		if blockade := j.blockades[s.ahead(place)]; blockade > tightest {
			tightest = blockade
		}
	}
	prime := 0
	for walls := s.walls & (1<<last - 1); walls != 0; walls &= walls >> 1 {
		prime++
	}
	closed, ownClosed := (s.walls & farBoard).count(), (s.made & homeBoard).count()
	shutOut, anchors := float32(closed*closed)/36, s.made&(farBoard|1<<18)
	var bestAnchor float32
	if anchors != 0 {
		bestAnchor = float32(backgammon.Bar-max(anchors.lowest(), 20)) / 5
	}
	return [...]float32{
		shots / 18, pipsLost / 288, twoHits / 9, shots * float32(ownClosed*ownClosed) / 324, makers / 36,
		float32(toPass) / 150, float32(min(spare, 100)) / 50, float32(s.outside) / 80, float32(last) / 24,
		2 * j.blockades[s.ahead(last)], 2 * tightest * tightest, trapped, float32(prime*prime) / 18,
		2 * shutOut, 2 * shutOut * float32(s.side[backgammon.Bar]),
		shutOut * float32((other.blots &^ (1<<backgammon.Opposite(last) - 1)).count()),
		bestAnchor, flag(anchors.count() > 1),
	}
}

const raceMeasures = 7

// measureRace is mostly about the race to save the gammon, in which every
// crossing into another quarter of the board takes a die.
func measureRace(s *shape, rolls, theirRolls float32) [raceMeasures]float32 {
	crossings, toEscape := 0, 0
	for left := s.held &^ homeBoard; left != 0; left &= left - 1 {
		place := left.lowest()
		crossings += int(s.side[place]) * ((place - 1) / backgammon.Home)
		toEscape += int(s.side[place]) * max(place-18, 0)
	}
	var danger, graveDanger float32
	if s.side[backgammon.Off] == 0 {
		danger = neural.Logistic(-3 * standardLead(float32(s.outside)/12+float32(crossings)/6+1, theirRolls))
	}
	if toEscape > 0 {
		graveDanger = neural.Logistic(-3 * standardLead(float32(toEscape)/8+0.5, theirRolls))
	}
	moves := crossings + backgammon.Checkers - int(s.side[backgammon.Off])
	return [...]float32{rolls / 8, float32(s.outside) / 30, float32(crossings) / 6, float32(moves) / 15, float32(moves % 2), 2 * danger, 2 * graveDanger}
}

// Sketch gives the sieve's inputs for the position after a play.
func Sketch(after *backgammon.Position, in *neural.Sparse) {
	in.Clear()
	for i := range after {
		for left := holding(&after[i], 1); left != 0; left &= left - 1 {
			place := left.lowest()
			in.Add((i*len(after[i])+place)*sieveCounts+int(min(after[i][place], sieveCounts))-1, 1)
		}
	}
}

var flags = [2]float32{0, 1}

// flag is written so that it compiles without a branch.
func flag(set bool) float32 {
	var i uint8
	if set {
		i = 1
	}
	return flags[i&1]
}
