package judge

import (
	"context"

	"spelbord/games/backgammon"
	"spelbord/games/backgammon/internal/analysis"
	"spelbord/games/review"
)

// joker is the equity that makes a roll very lucky, or very unlucky.
const joker = 0.3

// luck is what a roll gave its player beyond the average roll, if each is played well.
type luck struct{ equity, chance float64 }

// rollAt gives the dice that the player on turn rolled in a turn. A game's first
// dice lie rolled as it begins.
func rollAt(turns []review.Turn[backgammon.View], i int) (_ backgammon.Dice, rolled bool) {
	if v := &turns[i].View; i == 0 || v.Game != turns[i-1].View.Game {
		return v.Dice, v.Phase == backgammon.Playing
	}
	for _, event := range turns[i].Events {
		if event.Kind == backgammon.DiceRolled || event.Kind == backgammon.Blocked {
			return backgammon.Rolled(event.Numbers[0], event.Numbers[1]), true
		}
	}
	return backgammon.Dice{}, false
}

func luckOf(ctx context.Context, before backgammon.State, dice backgammon.Dice) luck {
	seat, equity := before.Turn, analysis.Luck(ctx, &before, dice, analysis.Glance)
	if before.Length > 0 {
		return luck{equity, analysis.MatchChance(&before, seat, equity) - analysis.MatchChance(&before, seat, 0)}
	}
	average := 0.5 // before a game's first roll
	if before.Phase == backgammon.Rolling {
		average = analysis.Judge(ctx, &before, seat, analysis.Quick).Chance // of a glance at each roll
	}
	after := before
	after.Phase, after.Dice = backgammon.Playing, dice
	return luck{equity, analysis.Judge(ctx, &after, seat, analysis.Glance).Chance - average}
}
