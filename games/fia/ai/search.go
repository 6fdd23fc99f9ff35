package ai

import (
	"math"

	"spelbord/games/fia"
)

// lookahead is how many rolls after its own move the search averages over.
const lookahead = 2

// What things are worth, in steps.
const (
	outOfNest = 4
	inLane    = 2
	atHome    = 15
	won       = 1000

	// ripening makes late steps count for more: one piece home and one in the
	// nest is better than two halfway, since the first can no longer be lost.
	ripening = 0.012
)

// The chance of being knocked out by one piece behind, and how much of the risk
// remains for the side that moves first.
const (
	withinOneRoll  = 1.0 / 8
	withinTwoRolls = 1.0 / 18
	moversShare    = 0.1
	mostRisk       = 0.7
)

// search looks ahead for one seat. At each roll, the mover is taken to choose
// what is best for itself.
type search struct {
	game *fia.State
	seat int
}

// after is what a position is worth to the searching seat once a move is made in
// it, with so many more rolls looked at.
func (s search) after(p fia.Position, mover, die int, move fia.Move, rolls int) float64 {
	p.Make(mover, move)
	if move.To == fia.Centre && p.Finished(mover) {
		if mover == s.seat {
			return won
		}
		return -won
	}
	return s.next(&p, mover, die, rolls)
}

// next averages over the roll that follows a spent one.
func (s search) next(p *fia.Position, mover, spent, rolls int) float64 {
	if spent != fia.Six {
		mover = s.game.After(mover)
	}
	if rolls == 0 {
		return s.judge(p, mover)
	}
	sign, sum := -1.0, 0.0
	if mover == s.seat {
		sign = 1
	}
	var buffer [fia.MostPieces + 1]fia.Move
	for die := 1; die <= fia.Six; die++ {
		moves := p.Moves(buffer[:0], mover, die)
		if len(moves) == 0 {
			sum += s.next(p, mover, die, rolls-1)
			continue
		}
		best := math.Inf(-1)
		for _, move := range moves {
			best = max(best, sign*s.after(*p, mover, die, move, rolls-1))
		}
		sum += sign * best
	}
	return sum / fia.Six
}

// judge is the seat's standing, less the mean of its rivals'.
func (s search) judge(p *fia.Position, mover int) float64 {
	own, rivals, count := 0.0, 0.0, 0.0
	for seat := range p.Seats {
		switch {
		case seat == s.seat:
			own = s.standing(p, seat, mover)
		case s.game.Left[seat] == 0:
			rivals += s.standing(p, seat, mover)
			count++
		}
	}
	return own - rivals/count
}

// standing is the worth of a seat's pieces, each less its risk of being knocked out.
func (s search) standing(p *fia.Position, seat, mover int) float64 {
	sum := 0.0
	for _, step := range p.Of(seat) {
		value := worth(step)
		if fia.OnTrack(step) {
			risk := s.risk(p, seat, step)
			if seat == mover {
				risk *= moversShare
			}
			value *= 1 - risk
		}
		sum += value
	}
	return sum
}

func worth(step int) float64 {
	x := float64(min(step, fia.TrackEnd))
	value := outOfNest + x + ripening*x*x
	switch {
	case step == fia.Nest:
		return 0
	case step == fia.Centre:
		return value + inLane + atHome
	case step > fia.TrackEnd:
		return value + inLane
	}
	return value
}

// risk is roughly the chance that a piece on the track is soon knocked out.
func (s search) risk(p *fia.Position, seat, step int) float64 {
	dot, risk := p.Color(seat).Dot(step), 0.0
	for other := range p.Seats {
		if other == seat || s.game.Left[other] > 0 {
			continue
		}
		target := (dot-p.Color(other).Dot(1)+fia.TrackEnd)%fia.TrackEnd + 1
		entering := false
		for _, from := range p.Of(other) {
			switch distance := target - from; {
			case distance <= 0:
			case from == fia.Nest:
				entering = true
			case distance <= fia.Six:
				risk += withinOneRoll
			case distance <= 2*fia.Six:
				risk += withinTwoRolls
			}
		}
		switch {
		case !entering:
		case target == 1:
			risk += 2 * withinOneRoll // a 1, or a pair with a 6
		case target == fia.Six:
			risk += withinOneRoll
		case target <= 2*fia.Six:
			risk += withinTwoRolls
		}
	}
	return min(risk, mostRisk)
}
