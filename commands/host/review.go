package host

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"spelbord/games"
	"spelbord/games/table"
)

const (
	costliestShown = 3

	// longestReview is how many of a game's last choices are judged.
	longestReview = 600
)

// Slip is a move that had a better one.
type Slip struct {
	games.Verdict
	Seat   int
	Number int // which of the seat's moves it was, from 1
	Played string
	View   any // the seat's, before the move
}

// Review finds each seat's costliest moves in a finished game, worst first.
//
// Deprecated: the bot reviews a game with the Judge of its catalog entry.
func (h *Host) Review(ctx context.Context, t *table.Table, log []games.Entry) ([][]Slip, error) {
	entry, err := GameOf(t)
	if err != nil {
		return nil, err
	}
	var choices []Slip
	counts, next := make([]int, len(t.Seats)), 0
	_, err = games.Replay(entry.Game, t.Setup(), t.Seed, log, func(state games.State, _ games.Played) {
		next++
		if next == len(log) || log[next].Act != "" {
			return
		}
		move := log[next]
		counts[move.Seat]++
		if len(state.Legal(move.Seat)) > 1 {
			choices = append(choices, Slip{Seat: move.Seat, Number: counts[move.Seat], Played: move.Move, View: state.View(games.SeatedAt(move.Seat))})
		}
	})
	if err != nil {
		return nil, err
	}
	slips := make([][]Slip, len(t.Seats))
	for _, slip := range choices[max(len(choices)-longestReview, 0):] {
		// One move at a time, so that other people's jobs get in between.
		err := h.Background(ctx, fmt.Sprint("review ", t.ID), func(ctx context.Context) { slip.Verdict = entry.Review(ctx, slip.View, slip.Played) })
		if err != nil {
			return nil, err
		}
		if slip.Cost > 0 && slip.Better != "" {
			worst := append(slips[slip.Seat], slip)
			slices.SortStableFunc(worst, func(a, b Slip) int { return cmp.Compare(b.Cost, a.Cost) })
			slips[slip.Seat] = worst[:min(len(worst), costliestShown)]
		}
	}
	return slips, nil
}
