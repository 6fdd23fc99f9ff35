package ai_test

import (
	"math/rand/v2"
	"testing"

	"spelbord/games"
	"spelbord/games/fia"
	"spelbord/games/fia/ai"
	"spelbord/games/gametest"
)

const atRandom games.Level = ""

// finish plays a game out. A move that is not legal fails the test.
func finish(t *testing.T, g *gametest.Game, levels ...games.Level) games.Outcome {
	for !g.Over() {
		if seat := g.Mover(); levels[seat] == atRandom {
			g.Step(t)
		} else {
			g.Move(t, seat, ai.Computer{}.Choose(t.Context(), g.View(games.SeatedAt(seat)).(fia.View), levels[seat], g.Random))
		}
	}
	outcome, _ := g.Outcome()
	return outcome
}

func TestEveryMoveIsLegal(t *testing.T) {
	gametest.Suite[fia.State]{
		Game: games.Adapt(fia.Rules{}), Options: []games.Options{{}, {"finish": "bounce", "passing": "allowed", "pieces": "3"}},
	}.Each(t, func(t *testing.T, begin func(int) *gametest.Game) {
		g := begin(1)
		if g.Seats() == 4 {
			g.Do(t, games.Resign, 3)
		}
		finish(t, g, games.Hard, games.Easy, games.Medium)
	})
}

func TestHardBeatsRandomMoves(t *testing.T) {
	wins := 0
	for seed := range 20 {
		if finish(t, gametest.Begin(t, games.Adapt(fia.Rules{}), nil, 2, seed, nil), games.Hard, atRandom).Places[0] == 1 {
			wins++
		}
	}
	if wins < 15 {
		t.Errorf("%d wins of 20", wins)
	}
}

// Blue's step 1 is red's step 21.
func TestKnownGoodMoves(t *testing.T) {
	for name, c := range map[string]struct {
		red, blue [fia.MostPieces]int
		die       int
		level     games.Level
		want      string
	}{
		"knocks out a piece that is nearly home": {[4]int{15, 30}, [4]int{38}, 3, games.Hard, "piece 1: 15-18"},
		"so does medium":                         {[4]int{15, 30}, [4]int{38}, 3, games.Medium, "piece 1: 15-18"},
		"flees into the lane":                    {[4]int{10, 38}, [4]int{15}, 4, games.Hard, "piece 2: 38-42"},
		"keeps off the dot where Blue enters":    {[4]int{8, 18}, [4]int{}, 3, games.Hard, "piece 1: 8-11"},
		"medium does not see that":               {[4]int{8, 18}, [4]int{}, 3, games.Medium, "piece 2: 18-21"},
	} {
		view := fia.View{State: fia.State{Die: c.die, Position: fia.Position{Seats: 2, Pieces: 4, Steps: [4][4]int{c.red, c.blue}}}}
		if got := (ai.Computer{}).Choose(t.Context(), view, c.level, rand.New(rand.NewPCG(1, 1))); got != c.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
