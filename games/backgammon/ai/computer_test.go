package ai

import (
	"context"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/gametest"
)

type side = backgammon.Side

// onRoll is a game with the cube and Light on turn. The checkers that a side
// does not name are off.
func onRoll(light, dark side) backgammon.View {
	v := backgammon.View{State: backgammon.State{Game: 1, HasCube: true, Cube: 1, Owner: games.Nobody, Sides: [2]side{light, dark}}}
	for seat := range v.Sides {
		v.Sides[seat][backgammon.Off] = backgammon.Checkers
		for _, count := range v.Sides[seat][1:] {
			v.Sides[seat][backgammon.Off] -= count
		}
	}
	return v
}

func opening() backgammon.View { return onRoll(backgammon.Opening()[0], backgammon.Opening()[1]) }

func in(phase backgammon.Phase, v backgammon.View) backgammon.View {
	v.Phase = phase
	v.Seat = v.Mover()
	return v
}

func rolled(v backgammon.View, a, b int) backgammon.View {
	v.Dice = backgammon.Rolled(a, b)
	return in(backgammon.Playing, v)
}

func atScore(v backgammon.View, length, light, dark int) backgammon.View {
	v.Length, v.Score, v.Game = length, [2]int{light, dark}, 5
	return v
}

// strongLevels runs a test for each level that should make no plain mistakes.
func strongLevels(t *testing.T, test func(t *testing.T, choose func(backgammon.View) string)) {
	for _, level := range []games.Level{games.Hard, games.Expert} {
		t.Run(string(level), func(t *testing.T) {
			test(t, func(v backgammon.View) string { return Computer{}.Choose(t.Context(), v, level, nil) })
		})
	}
}

func TestTheUsualOpeningPlays(t *testing.T) { strongLevels(t, testTheUsualOpeningPlays) }

func testTheUsualOpeningPlays(t *testing.T, choose func(backgammon.View) string) {
	for dice, usual := range map[backgammon.Dice][]string{
		{2, 1}: {"24/23 13/11", "13/11 6/5"},
		{3, 1}: {"8/5 6/5"},
		{4, 1}: {"24/23 13/9", "13/9 6/5"},
		{5, 1}: {"24/23 13/8", "13/8 6/5"},
		{6, 1}: {"13/7 8/7"},
		{3, 2}: {"24/21 13/11", "13/10 13/11"},
		{4, 2}: {"8/4 6/4"},
		{5, 2}: {"24/22 13/8", "13/8 13/11"},
		{6, 2}: {"24/18 13/11"},
		{4, 3}: {"24/21 13/9", "24/20 13/10", "13/9 13/10", "24/20 24/21"},
		{5, 3}: {"8/3 6/3"},
		{6, 3}: {"24/18 13/10", "24/15"},
		{5, 4}: {"24/20 13/8", "13/8 13/9"},
		{6, 4}: {"24/18 13/9", "24/14", "8/2 6/2"},
		{6, 5}: {"24/13"},
	} {
		if got := choose(rolled(opening(), dice[0], dice[1])); !slices.Contains(usual, got) {
			t.Errorf("%v is played %s, want one of %q", dice, got, usual)
		}
	}
}

func TestTheCube(t *testing.T) { strongLevels(t, testTheCube) }

func testTheCube(t *testing.T, choose func(backgammon.View) string) {
	race := func(lead uint8) backgammon.View {
		return onRoll(side{4: 3, 5: 4, 6: 4, 8: 4 - lead, 3: lead}, side{4: 3, 5: 4, 6: 4, 8: 4})
	}
	closedOut := onRoll(side{1: 2, 2: 2, 3: 2, 4: 2, 5: 3, 6: 4}, side{backgammon.Bar: 3, 13: 4, 8: 3, 6: 5})
	for name, c := range map[string]struct {
		view            backgammon.View
		doubler, answer string
	}{
		"the opening":                    {opening(), "roll", "take"},
		"an even race":                   {race(0), "roll", "take"},
		"a won race":                     {race(4), "double", "drop"},
		"a last roll of 19 in 36":        {onRoll(side{5: 1, 2: 1}, side{1: 1}), "double", "take"},
		"a last roll of 17 in 36":        {onRoll(side{4: 1, 3: 1}, side{1: 1}), "roll", "take"},
		"a last roll of 31 in 36":        {onRoll(side{5: 1}, side{1: 1}), "double", "drop"},
		"too good to double":             {closedOut, "roll", "drop"},
		"trailing after Crawford":        {atScore(opening(), 5, 2, 4), "double", "take"},
		"a point from winning the match": {atScore(race(4), 5, 4, 2), "roll", "take"},
	} {
		if got, answer := choose(c.view), choose(in(backgammon.Doubled, c.view)); got != c.doubler || answer != c.answer {
			t.Errorf("%s: %s and %s, want %s and %s", name, got, answer, c.doubler, c.answer)
		}
	}
}

func TestEveryLevelAnswersResignations(t *testing.T) {
	gammonish := onRoll(side{13: 5, 8: 5, 6: 5}, side{1: 2, 2: 2})
	for name, c := range map[string]struct {
		view  backgammon.View
		offer backgammon.Value
		want  string
	}{
		"in an even game":            {opening(), backgammon.Single, "accept"},
		"with the dice rolled":       {rolled(opening(), 3, 1), backgammon.Single, "accept"},
		"short of a certain gammon":  {gammonish, backgammon.Single, "reject"},
		"enough to win the match":    {atScore(gammonish, 5, 2, 4), backgammon.Single, "accept"},
		"when no gammon is in sight": {onRoll(side{7: 1, 6: 14}, side{6: 14}), backgammon.Single, "accept"},
		"short of a backgammon":      {onRoll(side{24: 5, 6: 10}, side{2: 1}), backgammon.Gammon, "reject"},
	} {
		c.view.Offer = c.offer
		for _, level := range append(games.Levels(), games.Expert) {
			if got := (Computer{}).Choose(t.Context(), in(backgammon.Offered, c.view), level, nil); got != c.want {
				t.Errorf("%s, %s says %s", name, level, got)
			}
		}
	}
}

func TestAWonRaceIsNotDrawnOut(t *testing.T) { strongLevels(t, testAWonRaceIsNotDrawnOut) }

func testAWonRaceIsNotDrawnOut(t *testing.T, choose func(backgammon.View) string) {
	if got := choose(rolled(onRoll(side{6: 1, 2: 2, 1: 2}, side{6: 14}), 2, 1)); got != "2/off 1/off" {
		t.Errorf("the play is %s", got)
	}
}

func TestReview(t *testing.T) {
	for _, c := range []struct {
		view           backgammon.View
		played, better string
		least, most    float64
	}{
		{rolled(opening(), 3, 1), "8/5 6/5", "", 0, 0},
		{rolled(opening(), 3, 1), "6/2", "8/5 6/5", 0.2, 0.6},
		{rolled(opening(), 3, 1), "resign", "8/5 6/5", 3, 3.5},
		{rolled(opening(), 3, 1), "no move", "", 0, 0},
		{opening(), "double", "roll", 0.1, 0.6},
		{in(backgammon.Doubled, opening()), "drop", "take", 0.9, 1.4},
		{onRoll(side{5: 1}, side{1: 1}), "roll", "double", 0.27, 0.29}, // 1 less 26/36
	} {
		if got := (Computer{}).Review(t.Context(), c.view, c.played); got.Better != c.better || got.Cost < c.least || got.Cost > c.most {
			t.Errorf("%s gets %+v, want %q at %v to %v", c.played, got, c.better, c.least, c.most)
		}
	}
}

func TestEveryLevelPlaysWholeMatchesLegally(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for seed, options := range []games.Options{{}, {"cube": "true"}, {"match": "1"}, {"match": "5"}} {
		g := gametest.Begin(t, games.Adapt(backgammon.Rules{}), options, 2, seed, nil)
		for step := 0; !g.Over(); step++ {
			ctx, seat := []context.Context{t.Context(), ended}[step/7%2], g.Mover()
			v := g.View(games.SeatedAt(seat)).(backgammon.View)
			move := Computer{}.Choose(ctx, v, games.Levels()[step%3], g.Random)
			if !slices.Contains(g.Legal(seat), move) {
				t.Fatalf("%q is not legal in %+v", move, v)
			}
			g.Move(t, seat, move)
		}
	}
}

func BenchmarkReview(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		v := rolled(opening(), i%6+1, i/6%6+1)
		Computer{}.Review(b.Context(), v, backgammon.Rules{}.Format(v, backgammon.Rules{}.Legal(v)[0]))
	}
}
