// Package ai is the timeline game's computer player. It places a card from a
// blurred idea of its year, and weighs securing against going on.
package ai

import (
	"context"
	"math"
	"math/rand/v2"

	"spelbord/games"
	"spelbord/games/timeline"
)

// Computer plays the timeline game from [timeline.Rules.Hunch].
type Computer struct{}

// Choose places the open card, or secures or continues. It needs about a
// millisecond at most, so it does not watch the context.
func (Computer) Choose(_ context.Context, view timeline.View, level games.Level, random *rand.Rand) string {
	if strength, even := level.Strength(); even {
		return chooseEven(view, strength, random).String()
	}
	return choose(view, level, random).String()
}

func choose(view timeline.View, level games.Level, random *rand.Rand) timeline.Move {
	move := timeline.Move{Action: timeline.Secure}
	switch {
	case view.Question != nil:
		move = timeline.Move{Gap: place(view, level)}
	case goesOn(view, level, random):
		move.Action = timeline.Continue
	}
	return move
}

// place takes the gap that is likeliest to hold the card. A beginner trusts the
// hunch outright, even when it points between two close years.
func place(view timeline.View, level games.Level) timeline.Gap {
	blur := timeline.Blur(level)
	if level == games.Easy {
		blur = 1e-9
	}
	gap, _ := likeliest(spans(view.Line()), view.Hunch, blur*view.Line().Focus())
	return gap
}

func goesOn(view timeline.View, level games.Level, random *rand.Rand) bool {
	atStake := float64(view.Line().Unsecured())
	switch {
	case level == games.Easy:
		return random.IntN(2) == 0 // on a whim, whatever is at stake
	case view.LastRound():
		return true // anything short of the target loses
	case level == games.Medium:
		return accuracy(view.Line(), level)*(atStake+1) > atStake
	}
	return newRace(view, accuracy(view.Line(), level)).goesOn()
}

// span is a gap with the depths of its ends.
type span struct {
	gap           timeline.Gap
	deep, shallow float64
}

func spans(line timeline.Line) []span {
	var all []span
	for _, gap := range line.Gaps() {
		s := span{gap, math.Inf(1), math.Inf(-1)}
		from, to := gap.Ends()
		if gap.From != timeline.NoYear {
			s.deep = from.Depth()
		}
		if gap.To != timeline.NoYear {
			s.shallow = to.Depth()
		}
		all = append(all, s)
	}
	return all
}

// likeliest gives the gap with the most of a hunch's bell curve over it, and
// that share.
func likeliest(all []span, hunch, blur float64) (best timeline.Gap, chance float64) {
	below := func(depth float64) float64 { return math.Erfc((hunch-depth)/(blur*math.Sqrt2)) / 2 }
	for _, s := range all {
		if share := below(s.deep) - below(s.shallow); share > chance {
			best, chance = s.gap, share
		}
	}
	return best, chance
}

// accuracy is the chance of placing an unseen card right. The next card is taken
// to be about as old as one of the timeline's own, which suits any deck.
func accuracy(line timeline.Line, level games.Level) float64 {
	offsets := [...]float64{-0.9, -0.45, -0.15, 0.15, 0.45, 0.9}
	all, focus, sum := spans(line), line.Focus(), 0.0
	for _, card := range line {
		for _, offset := range offsets {
			_, chance := likeliest(all, card.Date().Depth()+offset*focus, timeline.Blur(level)*focus)
			sum += chance
		}
	}
	return sum / float64(len(line)*len(offsets))
}
