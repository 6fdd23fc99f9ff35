package analysis

import (
	"context"

	"spelbord/games/backgammon"
)

// Choose gives the expert's move. The viewer must have one.
func Choose(ctx context.Context, v backgammon.View) backgammon.Move {
	options := Rank(ctx, v, Deep)
	if v.Phase == backgammon.Offered && options[0].Equity-options[1].Equity < 0.005 {
		return backgammon.Move{Action: backgammon.Accept}
	}
	return options[0].Move
}
