package ai

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"spelbord/games"
	"spelbord/games/domino"
)

// Ladder implements [games.Adaptive].
func (Computer) Ladder() games.Ladder {
	return games.Ladder{First: 45, Easy: 35, Medium: 66, Hard: 95, Lead: 24}
}

// flaws are how a player of some strength goes wrong.
type flaws struct {
	hoards    float64 // how often it saves its big tiles for later
	hasty     float64 // how often it moves at a glance
	deals     int     // how many ways it imagines the others' hands
	forgetful float64 // the chance that it overlooks a tile that is down, or all who have drawn or been skipped
}

func flawsAt(s games.Strength) flaws {
	return flaws{
		hoards:    s.Between(0.8, 0.5, 0.25, 0.05, 0, 0, 0, 0, 0, 0, 0),
		hasty:     s.Between(1, 1, 1, 0.95, 0.7, 0.45, 0.2, 0.05, 0, 0, 0),
		deals:     int(math.Round(math.Exp2(s.Between(2, 2, 2, 2, 2, 2.5, 3, 3.6, 5.2, 7.6, 9.6)))),
		forgetful: s.Between(0.5, 0.5, 0.5, 0.5, 0.45, 0.4, 0.3, 0.2, 0.1, 0, 0),
	}
}

// chooseEven plays like a person, who does not always think, and then not always
// from all that the round has shown.
func chooseEven(ctx context.Context, v domino.View, moves []domino.Move, strength games.Strength, random *rand.Rand) domino.Move {
	f := flawsAt(strength)
	switch {
	case random.Float64() < f.hoards:
		return slices.MinFunc(moves, func(a, b domino.Move) int { return cmp.Compare(a.Tile.Pips(), b.Tile.Pips()) })
	case random.Float64() < f.hasty:
		return atAGlance(v, moves, random)
	}
	return bySampling(ctx, v, moves, forgetfulDealer(v, f.forgetful, random), f.deals, random)
}

// forgetfulDealer may deal the others tiles that have already been played.
func forgetfulDealer(v domino.View, forgetful float64, random *rand.Rand) dealer {
	d := newDealer(v, random.Float64() >= forgetful)
	for _, tile := range v.Laid().Tiles() {
		if random.Float64() >= forgetful {
			continue
		}
		d.unseen = d.unseen.With(tile)
		for i := range d.slots {
			d.slots[i].could = d.slots[i].could.With(tile)
		}
	}
	return d
}
