package ai

import (
	"math"

	"spelbord/games/timeline"
)

// horizon is the most cards to go that a race looks at. Further from the target
// than that, the distance no longer changes the choice.
const horizon = 14

// race models the game as a duel with the leading rival, who is taken to be as
// good. A position is the cards that each still needs.
type race struct {
	mine, rivals int // cards needed, counting secured ones only
	atStake      int
	rivalCloses  bool // the rival moves later in each round

	// hit is the chance of placing a card right, by the cards then needed.
	hit [horizon + 1]float64

	// opener and closer are the winning chances of the side that is about to
	// begin its turn, by its own need and the other's.
	opener, closer [horizon + 1][horizon + 1]float64
}

func newRace(view timeline.View, accuracy float64) *race {
	line, seats := view.Line(), len(view.Players)
	order := func(seat int) int { return (seat - view.First + seats) % seats }
	r := &race{rivals: math.MaxInt, mine: view.Target - view.Players[view.Turn].Score()}
	for seat, player := range view.Players {
		if need := view.Target - player.Score(); seat != view.Turn && player.Left == 0 && need < r.rivals {
			r.rivals, r.rivalCloses = need, order(seat) > order(view.Turn)
		}
	}
	r.atStake = min(line.Unsecured(), horizon-1)
	beyond := max(r.mine-horizon, 0)
	r.mine, r.rivals = r.mine-beyond, min(max(r.rivals-beyond, 1), horizon)

	// The chance of a miss grows with the number of cards to tell apart.
	for need := range r.hit {
		length := max(len(line)+r.mine-r.atStake-need, 1)
		r.hit[need] = math.Pow(accuracy, float64(length)/float64(len(line)))
	}
	r.solve()
	return r
}

// solve fills both tables, nearest the target first. A miss hands the same
// position to the other side, so each pair of entries is found by repetition.
func (r *race) solve() {
	const repeats = 12
	most := max(r.mine, r.rivals)
	for first := 0; first <= most; first++ {
		for second := 1; second <= most; second++ {
			if first == 0 {
				r.closer[second][0] = r.goOn(false, second, 0, 0)
				continue
			}
			r.closer[second][first] = 0.5
			for range repeats {
				r.opener[first][second] = r.goOn(true, first, second, 0)
				r.closer[second][first] = r.goOn(false, second, first, 0)
			}
		}
	}
}

// stop is the mover's winning chance once their turn has ended.
func (r *race) stop(opens bool, need, others int) float64 {
	switch {
	case opens:
		return 1 - r.closer[others][need]
	case need == 0 && others == 0:
		return 0.5
	case need == 0:
		return 1
	case others == 0:
		return 0
	}
	return 1 - r.opener[others][need]
}

// goOn is the mover's winning chance if they take one more card, and choose
// well after that.
func (r *race) goOn(opens bool, need, others, atStake int) float64 {
	missed := r.stop(opens, need, others)
	best, onward := r.stop(opens, 0, others), 0.0
	for left := 1; left <= need-atStake; left++ {
		onward = r.hit[left]*best + (1-r.hit[left])*missed
		best = max(onward, r.stop(opens, left, others))
	}
	return onward
}

func (r *race) goesOn() bool {
	return r.goOn(r.rivalCloses, r.mine, r.rivals, r.atStake) > r.stop(r.rivalCloses, r.mine-r.atStake, r.rivals)
}
