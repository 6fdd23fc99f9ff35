package analysis

import (
	"context"

	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai/network"
	"spelbord/games/backgammon/internal/evaluator"
	"spelbord/games/backgammon/internal/stakes"
)

// Standing is how a game stands for one seat.
type Standing struct {
	Odds   network.Odds // of this game, if it were played to its end
	Equity float64
	Chance float64 // of winning the match, or the game if there is no match
}

// Judge says how a seat stands in any phase, if both play their best from here.
// Dice that have been rolled are counted. An offer to resign is not.
func Judge(ctx context.Context, state *backgammon.State, seat int, depth Depth) Standing {
	if state.Phase == backgammon.Over {
		if state.Result.Winner == seat {
			return Standing{network.Odds{network.Win: 1}, float64(state.Result.Value), 1}
		}
		return Standing{Equity: -float64(state.Result.Value)}
	}
	s := newSearch(ctx, state)
	odds, equity := s.standing(depth)
	if ctx.Err() != nil {
		odds, equity = s.standing(Glance)
	}
	if seat != state.Turn {
		odds, equity = odds.Turned(), -equity
	}
	if state.Length == 0 {
		return Standing{odds, equity, float64(odds[network.Win])}
	}
	return Standing{odds, equity, MatchChance(state, seat, equity)}
}

// MatchChance is the chance of winning the match that an equity gives a seat. It
// has no meaning in a single game.
func MatchChance(state *backgammon.State, seat int, equity float64) float64 {
	st := stakes.Of(state).Refined()
	if seat != state.Turn {
		st = st.Turned()
	}
	return min(max(st.FromEquity(equity), 0), 1)
}

// Luck is the equity that a roll gave the player on turn, beside the average roll.
// The state may be from just before the roll or just after it. A game's first roll
// is held against every first roll of either player. A [Glance] is the usual depth.
func Luck(ctx context.Context, state *backgammon.State, dice backgammon.Dice, depth Depth) float64 {
	s := newSearch(ctx, state)
	_, equity := s.rolled(&s.position, dice, s.stakes, depth)
	first := state.Last.Dice == backgammon.Dice{} && s.position == backgammon.Opening()
	var sum, ways float64
	for _, roll := range &evaluator.Rolls {
		if first && roll.Dice.Doubles() {
			continue
		}
		_, other := s.rolled(&s.position, roll.Dice, s.stakes, depth)
		if first {
			_, theirs := s.rolled(&s.position, roll.Dice, s.stakes.Turned(), depth)
			other = (other - theirs) / 2
		}
		sum, ways = sum+float64(roll.Ways)*other, ways+float64(roll.Ways)
	}
	return equity - sum/ways
}
