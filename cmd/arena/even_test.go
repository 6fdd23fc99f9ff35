package main

import (
	"context"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/chess"
)

// bully is a row in which the adapter wins if its strength is above a bar, and otherwise loses.
func bully(bar games.Strength) row {
	var wins bool
	script := func(t turn, winner bool) string {
		if (t.seat == 0) == winner {
			return []string{"e4", "f6", "d4", "g5", "Qh5"}[len(t.log)]
		}
		return []string{"f3", "e5", "g4", "Qh4"}[len(t.log)]
	}
	return row{
		name: "bully", game: games.Adapt(chess.Rules{}), games: 12, target: 0.4, ceiling: 0.6,
		opponent: simple(func(t turn) string { return script(t, !wins) }),
		adapts: &adapter{games.Ladder{First: 25, Lead: 6}, func(s games.Strength) player {
			wins = s > bar
			return func(_ context.Context, t turn) (string, error) { return script(t, wins), nil }
		}},
	}
}

func TestAnEvenRowCountsOnlyLateGamesAndFailsOnEitherSide(t *testing.T) {
	for bar, want := range map[games.Strength]string{0: "+12 =0 -0  mean strength 1 ", 100: "+0 =0 -12  mean strength 100 ", 70: "mean strength 7"} {
		var out strings.Builder
		err := run(t.Context(), []row{bully(bar)}, nil, &out)
		if !strings.Contains(out.String(), want) || (err == nil) != (bar == 70) {
			t.Errorf("with the bar at %d: %q, %v", bar, &out, err)
		}
	}
}

func TestAHeldPlayerIsStoppedByItsLooks(t *testing.T) {
	looks := 0
	_, _ = heldTo(5, func(ctx context.Context, _ turn) (string, error) {
		for looks = 1; ctx.Err() == nil && looks < 100; looks++ {
		}
		return "", nil
	})(t.Context(), turn{})
	if looks != 5 {
		t.Errorf("it was stopped at look %d", looks)
	}
}
