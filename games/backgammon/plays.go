package backgammon

// Dice is a roll, the larger die first.
type Dice [2]int

// Rolled puts two dice in order.
func Rolled(a, b int) Dice { return Dice{max(a, b), min(a, b)} }

// Doubles reports whether both dice show the same.
func (d Dice) Doubles() bool { return d[0] == d[1] }

// Moves lists the moves that the roll gives: two, or four for doubles.
func (d Dice) Moves() []int {
	if d.Doubles() {
		return []int{d[0], d[0], d[0], d[0]}
	}
	return []int{d[0], d[1]}
}

// Step is one checker moved by one die, in the mover's numbering.
type Step struct {
	_             struct{} `cbor:",toarray"`
	From, To, Die uint8
	Hit           bool
}

// Play is one way to play a whole roll.
type Play struct {
	After Position // with the mover still first
	steps [4]Step
	count uint8
}

// Steps lists the play's steps in an order in which they can be made.
func (p *Play) Steps() []Step { return p.steps[:p.count:p.count] }

// allows reports whether one die may move a checker, whatever that does to the
// rest of the roll. The mover's farthest checker is given, to save finding it.
func (p *Position) allows(from, die, farthest int) bool {
	switch {
	case p[0][from] == 0, farthest == Bar && from != Bar:
		return false
	case from > die:
		return p[1][Opposite(from-die)] < 2
	}
	return farthest <= Home && (from == die || from == farthest)
}

// step moves a checker that [Position.allows] to move.
func (p *Position) step(from, die int) Step {
	to := max(from-die, Off)
	p[0][from]--
	p[0][to]++
	hit := to != Off && p[1][Opposite(to)] == 1
	if hit {
		p[1][Opposite(to)] = 0
		p[1][Bar]++
	}
	return Step{From: uint8(from), To: uint8(to), Die: uint8(die), Hit: hit}
}

// Plays lists the legal plays of a roll, one for each position that it can lead
// to, or none. It reuses the memory of buffer, which may be nil.
func (p *Position) Plays(dice Dice, buffer []Play) []Play {
	g := generator{plays: buffer[:0], doubles: dice.Doubles()}
	start := Play{After: *p}
	if g.doubles {
		g.extend(&start, []int{dice[0], dice[0], dice[0], dice[0]}, Bar)
	} else {
		g.extend(&start, []int{dice[0], dice[1]}, Bar)
		g.extend(&start, []int{dice[1], dice[0]}, Bar)
	}
	return g.plays
}

type generator struct {
	plays   []Play
	pips    uint8 // the sum of the dice that each play so far uses
	doubles bool
	line    [4]Play // the play so far, after each of its steps
}

// extend tries each way to play the dice in their order, from no higher a place
// than top.
func (g *generator) extend(play *Play, dice []int, top int) {
	stuck := true
	if len(dice) > 0 {
		farthest := play.After[0].Farthest()
		for from := min(top, farthest); from > Off; from-- {
			if !play.After.allows(from, dice[0], farthest) {
				continue
			}
			stuck = false
			next := &g.line[play.count]
			*next = *play
			next.steps[next.count] = next.After.step(from, dice[0])
			next.count++
			if g.doubles {
				top = from // with the steps in falling order, no position is reached twice
			}
			g.extend(next, dice[1:], top)
		}
	}
	if stuck && play.count > 0 {
		g.keep(play)
	}
}

// keep holds on to the plays that use the most pips. That one test covers both
// rules: as many dice as possible, and the larger die if only one.
func (g *generator) keep(play *Play) {
	pips := play.steps[0].Die + play.steps[1].Die + play.steps[2].Die + play.steps[3].Die
	switch {
	case pips < g.pips:
		return
	case pips > g.pips:
		g.plays, g.pips = g.plays[:0], pips
	case !g.doubles:
		for i := range g.plays {
			if g.plays[i].After == play.After {
				return
			}
		}
	}
	g.plays = append(g.plays, *play)
}

// canMove reports whether any of the dice can move any checker.
func (p *Position) canMove(dice []int) bool {
	farthest := p[0].Farthest()
	for _, die := range dice {
		for from := farthest; from > Off; from-- {
			if p.allows(from, die, farthest) {
				return true
			}
		}
	}
	return false
}
