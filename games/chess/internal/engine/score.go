package engine

import "math"

// Score is how the side to move stands, in hundredths of a pawn, or a mate.
// A higher score is always the better one, and a sooner mate is higher.
type Score int

// evenOdds is the lead that multiplies the odds of winning by e.
const evenOdds = 160

// Mate gives the number of moves to a forced mate: positive if the side to move
// gives it, negative if it gets it, and 0 if none was found.
func (s Score) Mate() int {
	switch {
	case s > mating:
		return int(mate-s+1) / 2
	case s < -mating:
		return -int(mate+s) / 2
	}
	return 0
}

// Chance is the share of the point that the side to move can expect, from 0 to
// 1. A draw counts half.
func (s Score) Chance() float64 { return 1 / (1 + math.Exp(-float64(s)/evenOdds)) }
