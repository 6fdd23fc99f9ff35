package main

import "math"

// tally is a row's results, for its first player.
type tally struct {
	won, drawn, lost int
	strength         int      // of a player that adapts, added up over the games
	errors           errorSum // in a row that is rated
}

func (t *tally) add(place, opponentsPlace int) {
	switch {
	case place < opponentsPlace:
		t.won++
	case place == opponentsPlace:
		t.drawn++
	default:
		t.lost++
	}
}

func (t tally) games() float64 { return float64(t.won + t.drawn + t.lost) }

// score counts a draw as half a win.
func (t tally) score() float64 { return (float64(t.won) + float64(t.drawn)/2) / t.games() }

// interval is Wilson's 95% interval for the score. It holds near 0 and 1 too,
// and draws only make it wider than it need be.
func (t tally) interval() (low, high float64) {
	const z = 1.96
	n, p := t.games(), t.score()
	middle, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return max(0, (middle-spread)/(1+z*z/n)), min(1, (middle+spread)/(1+z*z/n))
}
