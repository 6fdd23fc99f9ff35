package engine

// Score is how the side to move stands, in about hundredths of a pawn, or a mate.
// A higher score is always the better one, and a sooner mate is higher.
type Score int

const (
	mate     = 30000 // less the plies that it takes
	mating   = mate - 4*maxPly
	infinity = mate + 1000
	mostLead = 20000 // without a mate
)

// EvenOdds is the lead that multiplies the odds of winning by e. Training fits the weights to it.
const EvenOdds = 160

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
func (s Score) Chance() float64 { return Chance(float64(s)) }

// Chance is the logistic function of a lead. It squares its way to the exponential,
// since math.Exp rounds differently on different processors.
func Chance(lead float64) float64 {
	odds := 1 + max(lead, -lead)/(EvenOdds*1024)
	for range 10 {
		odds = float64(odds * odds)
	}
	if lead < 0 {
		return 1 / (1 + odds)
	}
	return 1 - 1/(1+odds)
}
