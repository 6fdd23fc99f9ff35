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
	Number int // the move's, as the list of moves has it
	Played string
	View   any // the seat's, before the move
	Part   int // the game of a match that it was in, or 0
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
	var numbering games.Numbering
	next := 0
	_, err = games.Replay(entry.Game, t.Setup(), t.Seed, log, func(state games.State, played games.Played) {
		at := numbering.Add(state, played.Entry)
		if last := len(choices) - 1; last >= 0 && choices[last].Number == 0 {
			choices[last].Part, choices[last].Number = at.Before.Part, at.Number
		}
		next++
		if next == len(log) || log[next].Act != "" {
			return
		}
		if move := log[next]; len(state.Legal(move.Seat)) > 1 {
			choices = append(choices, Slip{Seat: move.Seat, Played: move.Move, View: state.View(games.SeatedAt(move.Seat))})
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
