package chessboard

import (
	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/render"
	"spelbord/render/words"
)

// result says in a phrase who won a finished game, and why.
func result(r chess.Result, l words.Language) string {
	winner := sideName(r.Winner, l)
	switch {
	case drawnOnTime(r):
		return l.Say("chess.result.drawn_on_time")
	case r.Reason == games.Timeout:
		return l.Say("chess.result.won_on_time", "Side", winner)
	case r.Reason == games.Resigned:
		return l.Say("chess.result.resigned", "Side", winner, "Loser", sideName(r.Winner.Other(), l))
	case r.Reason == games.Agreed:
		return l.Say("chess.result.agreed")
	case r.Won:
		return l.Say("chess.result.won", "Side", winner, "Reason", render.Reason(l, "chess", r.Reason))
	}
	return l.Say("chess.result.drawn", "Reason", render.Reason(l, "chess", r.Reason))
}

func drawnOnTime(r chess.Result) bool { return r.Reason == games.Timeout && !r.Won }

// score is empty while the game runs.
func score(r chess.Result, side chess.Side) string {
	switch {
	case r.Reason == "":
		return ""
	case !r.Won:
		return "½"
	case r.Winner == side:
		return "1"
	}
	return "0"
}

// advantage is a side's lead in material, negative if it is behind.
func advantage(v *chess.View, side chess.Side) int {
	if side == chess.Black {
		return -v.Balance
	}
	return v.Balance
}
