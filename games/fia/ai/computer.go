// Package ai is the computer player of Fia med knuff.
package ai

import (
	"context"
	"math"
	"math/rand/v2"

	"spelbord/games"
	"spelbord/games/fia"
)

// Computer plays Fia med knuff.
type Computer struct{}

// Choose rolls, or picks the move that its level likes best. The search is a few
// thousand positions at most, so it does not watch the context.
func (Computer) Choose(_ context.Context, view fia.View, level games.Level, random *rand.Rand) string {
	moves := view.Choices()
	if len(moves) == 1 {
		return moves[0].String()
	}
	if strength, even := level.Strength(); even {
		level = evenLevel(strength, random)
	} else if level == games.Easy && random.IntN(2) == 0 {
		level = games.Medium // half the time a beginner does see the plain move
	}
	best, bestLiking := moves[0], math.Inf(-1)
	for _, move := range moves {
		var liking float64
		switch level {
		case games.Hard:
			liking = search{&view.State, view.Turn}.after(view.Position, view.Turn, view.Die, move, lookahead)
		case games.Medium:
			liking = byHabit(&view.State, move)
		default:
			liking = asBeginner(move)
		}
		if liking > bestLiking {
			best, bestLiking = move, liking
		}
	}
	return best.String()
}

// asBeginner wants all its pieces out and keeps them together, so the hindmost
// moves.
func asBeginner(move fia.Move) float64 { return -float64(move.From) }

// byHabit knocks out when it can, then reaches safety, then enters, and otherwise
// runs with the foremost piece. It does not look at what is behind it.
func byHabit(s *fia.State, move fia.Move) float64 {
	_, count := s.Victim(s.Turn, move)
	switch {
	case count > 0:
		return 400 + float64(move.From)
	case move.To == fia.Centre, move.To > fia.TrackEnd && move.From <= fia.TrackEnd:
		return 300
	case move.From == fia.Nest:
		return 200
	case move.From > fia.TrackEnd:
		return 0
	}
	return float64(move.From)
}
