package catalog_test

import (
	"context"
	"slices"
	"testing"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/review"
)

func TestAGameIsJudgedHoweverAndWheneverItEnded(t *testing.T) {
	act := func(act games.Act, seat int) func(*testing.T, *gametest.Game) {
		return func(t *testing.T, g *gametest.Game) {
			if _, possible := games.AfterAct(g.Rules, g.State, act, seat); possible {
				g.Do(t, act, seat)
			}
		}
	}
	endings := map[string]func(*testing.T, *gametest.Game){
		"aborted": func(*testing.T, *gametest.Game) {}, "resigned": act(games.Resign, 0), "timed out": act(games.TimeOut, 1),
		"drawn": act(games.AgreeDraw, 0), "conceded": act(games.Concede, 1),
		"given up by a move": func(t *testing.T, g *gametest.Game) {
			if moves := g.Concessions(g.Mover()); len(moves) > 0 {
				g.Move(t, g.Mover(), moves[len(moves)-1])
			}
		},
	}
	for _, c := range []struct {
		game    string
		options games.Options
	}{{"chess", games.Options{}}, {"backgammon", games.Options{}}, {"backgammon", games.Options{"match": "3"}}} {
		entry, _ := catalog.Find(c.game)
		for name, end := range endings {
			t.Run(c.game+c.options["match"]+" "+name, func(t *testing.T) {
				for steps := range 4 {
					g := gametest.Begin(t, entry, c.options, 2, steps, nil)
					for range steps {
						g.Step(t)
					}
					end(t, g)
					checkReview(t, entry, g)
				}
			})
		}
	}
}

func checkReview(t *testing.T, entry catalog.Entry, g *gametest.Game) {
	t.Helper()
	turns, err := review.Turns(entry.Game, g.Setup, g.Seed, g.Log)
	if err != nil {
		t.Fatal(err)
	}
	report, err := entry.Judge(turns, func(job func(context.Context)) error { job(t.Context()); return nil })
	if err != nil || len(report.Chances) != len(g.Log) {
		t.Fatalf("a log of %d entries has %d chances: %v", len(g.Log), len(report.Chances), err)
	}
	shares := append([]float64{report.Sides[0].Accuracy, report.Sides[1].Accuracy}, report.Chances...)
	for _, m := range report.Mistakes {
		shares = append(shares, m.Best, m.Played)
		if turn := turns[m.Turn]; m.Seat != turn.Seat || m.Better == turn.Move {
			t.Errorf("seat %d played %q, and the mistake is %+v", turn.Seat, turn.Move, m)
		}
	}
	if slices.ContainsFunc(shares, func(share float64) bool { return !(share >= 0 && share <= 1) }) {
		t.Errorf("after %v not all of %v are shares", g.Log, shares)
	}
}
