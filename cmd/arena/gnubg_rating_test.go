package main

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai"
	"spelbord/games/gametest"
)

func TestGNUBackgammonTellsGoodPlaysFromPoorOnes(t *testing.T) {
	gametest.Program(t, "gnubg")
	// Each game is resigned after two plays, which keeps the analysis short.
	rate := func(choose func(turn, backgammon.View) string) (string, error) {
		r := row{name: "short", game: games.Adapt(backgammon.Rules{}), options: games.Options{"match": "1"}, games: 2, mostError: 20}
		r.player = simple(func(now turn) string {
			if len(now.log) > 2 {
				return "resign"
			}
			return choose(now, now.state.View(games.SeatedAt(now.seat)).(backgammon.View))
		})
		var out strings.Builder
		err := run(t.Context(), []row{r}, nil, &out)
		return out.String(), err
	}
	out, err := rate(func(_ turn, v backgammon.View) string { return ai.Computer{}.Choose(t.Context(), v, games.Expert, nil) })
	if err != nil || !strings.Contains(out, "in 4 plays") {
		t.Errorf("the expert gets %q, %v", out, err)
	}
	if out, err := rate(func(now turn, _ backgammon.View) string { return slices.Max(now.state.Legal(now.seat)) }); !errors.Is(err, errMissed) {
		t.Errorf("plays that are chosen by their spelling get %q, %v", out, err)
	}
}

// To double at the first chance costs about half a point, and to drop that double more.
func TestErrorsWithTheCubeAreAddedUp(t *testing.T) {
	gametest.Program(t, "gnubg")
	r := row{game: games.Adapt(backgammon.Rules{}), options: games.Options{"match": "5"}, games: 1, mostError: 6}
	r.player = simple(func(now turn) string {
		switch v := now.state.View(games.SeatedAt(now.seat)).(backgammon.View); {
		case v.IsCrawford():
			return "resign"
		case v.Phase == backgammon.Rolling:
			return "double"
		case v.Phase == backgammon.Doubled:
			return "drop"
		}
		return now.state.Legal(now.seat)[0]
	})
	total, err := r.play(t.Context(), settings{seed: 1, workers: 1})
	if sum := total.errors; err != nil || sum.cubes < 8 || thousandths(sum.cubeErrors, sum.cubes) < 400 {
		t.Errorf("got %v, %v", sum, err)
	}
}
