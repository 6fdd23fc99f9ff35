package analysis

import (
	"context"
	"math"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai/network"
	"spelbord/games/backgammon/internal/evaluator"
	"spelbord/games/gametest"
)

type side = backgammon.Side

// onRoll is a money game with Light on turn. The checkers that a side does not name are off.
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

func opening(a, b int) backgammon.View {
	v := onRoll(backgammon.Opening()[0], backgammon.Opening()[1])
	v.Phase, v.Dice = backgammon.Playing, backgammon.Rolled(a, b)
	return v
}

func near(a, b, within float64) bool { return math.Abs(a-b) <= within }

// decisions lists the views with a choice, in games that are played at a glance.
func decisions(t testing.TB, options games.Options, seeds int) (views []backgammon.View) {
	for seed := range seeds {
		for g := gametest.Begin(t, games.Adapt(backgammon.Rules{}), options, 2, seed, nil); !g.Over(); {
			v := g.View(games.SeatedAt(g.Mover())).(backgammon.View)
			ranked := Rank(t.Context(), v, Glance)
			if len(ranked) > 1 {
				views = append(views, v)
			}
			g.Move(t, v.Seat, backgammon.Rules{}.Format(v, ranked[0].Move))
		}
	}
	return views
}

// These can be worked out by hand.
func TestTheCubeInTheLastRolls(t *testing.T) {
	twoAway := onRoll(side{5: 1, 2: 1}, side{1: 1})
	twoAway.Length, twoAway.Score = 5, [2]int{3, 3}
	for name, c := range map[string]struct {
		view         backgammon.View
		roll, double float64
	}{
		"19 rolls in 36":         {onRoll(side{5: 1, 2: 1}, side{1: 1}), 2.0 / 36, 4.0 / 36},
		"two rolls each":         {onRoll(side{1: 4}, side{1: 4}), 26.0 / 36, 1},
		"the opponent can cash":  {onRoll(side{6: 1}, side{5: 1}), 18.0 / 36, 1},
		"a double for the match": {twoAway, 2.0 / 36, 2.0 / 36 / (2*0.68 - 1)},
	} {
		for _, o := range Rank(t.Context(), c.view, Deep) {
			if want := map[backgammon.Action]float64{backgammon.Roll: c.roll, backgammon.Double: c.double}[o.Move.Action]; !near(o.Equity, want, 1e-4) {
				t.Errorf("%s: to %s is worth %.4f, want %.4f", name, o.Move.Action, o.Equity, want)
			}
		}
	}
}

func TestAKeptPlayGetsTheFullDepth(t *testing.T) {
	v := opening(3, 1)
	poor, err := backgammon.Rules{}.Parse(v, "6/2")
	if err != nil {
		t.Fatal(err)
	}
	ranked := Rank(t.Context(), v, Deep, poor)
	kept := ranked[slices.IndexFunc(ranked, func(o Option) bool { return o.Move == poor })]
	if len(ranked) != len(v.Plays()) || ranked[1].Depth != Deep || kept.Depth != Deep || !near(ranked[0].Equity-kept.Equity, 0.45, 0.15) {
		t.Errorf("of %d plays, the best is %+v and the kept one %+v", len(ranked), ranked[0], kept)
	}
}

func TestAnEndedContextGivesTheGlance(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	v := opening(4, 3)
	glance := Rank(t.Context(), v, Glance)
	if !slices.Equal(Rank(ended, v, Deep), glance) || Choose(ended, v) != glance[0].Move {
		t.Error("an unfinished depth is used")
	}
	if got, want := Judge(ended, &v.State, 0, Deep), Judge(t.Context(), &v.State, 0, Glance); got != want {
		t.Errorf("the standing is %+v, want %+v", got, want)
	}
}

func TestBothSeatsAgreeAndLuckAveragesZero(t *testing.T) {
	for i, v := range decisions(t, games.Options{"match": "3"}, 1) {
		light, dark := Judge(t.Context(), &v.State, 0, Glance), Judge(t.Context(), &v.State, 1, Glance)
		if light.Equity != -dark.Equity || !near(light.Chance+dark.Chance, 1, 1e-6) || !near(float64(light.Odds[network.Win]+dark.Odds[network.Win]), 1, 1e-6) {
			t.Fatalf("in %s Light has %+v and Dark %+v", v.XGID(), light, dark)
		}
		if i%40 != 5 || v.Last.Dice == (backgammon.Dice{}) {
			continue
		}
		sum := 0.0
		for _, roll := range evaluator.Rolls {
			sum += float64(roll.Ways) * Luck(t.Context(), &v.State, roll.Dice, Glance)
		}
		if !near(sum, 0, 1e-6) {
			t.Errorf("in %s the luck adds up to %v", v.XGID(), sum)
		}
	}
}

func TestTheFirstRollsLuckCountsThatItStarts(t *testing.T) {
	v := opening(3, 1)
	if good, poor := Luck(t.Context(), &v.State, v.Dice, Glance), Luck(t.Context(), &v.State, backgammon.Dice{4, 1}, Glance); !near(good, 0.22, 0.05) || !near(poor, 0, 0.04) {
		t.Errorf("3-1 brings %.3f and 4-1 %.3f", good, poor)
	}
}

// The bound is two thirds of the error that the expert may make in all. The sieve only
// picks the replies in a search, and every play of the expert's own is weighed.
func TestTheSieveLosesLittle(t *testing.T) {
	lost, plays := 0.0, 0.0
	for _, v := range decisions(t, games.Options{}, 6) {
		lost += Rank(t.Context(), v, Glance)[0].Equity - Judge(t.Context(), &v.State, v.Seat, Glance).Equity
		plays++
	}
	if t.Log(lost / plays); lost/plays > 0.004 {
		t.Errorf("the sieve loses %.4f a play", lost/plays)
	}
}

func BenchmarkChoose(b *testing.B) {
	views := decisions(b, games.Options{"match": "5"}, 2)
	for i := 0; b.Loop(); i++ {
		Choose(b.Context(), views[i%len(views)])
	}
}
