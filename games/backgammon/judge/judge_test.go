package judge

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/backgammon/internal/analysis"
	"spelbord/games/review"
)

type turns = []review.Turn[backgammon.View]

func judged(t *testing.T, game turns) review.Report {
	t.Helper()
	report, err := Review(game, func(job func(context.Context)) error { job(t.Context()); return nil })
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// side has so many checkers on so many points, and the rest borne off.
func side(pointsAndCounts ...uint8) backgammon.Side {
	s := backgammon.Side{backgammon.Off: backgammon.Checkers}
	for pair := range slices.Chunk(pointsAndCounts, 2) {
		s[pair[0]] = pair[1]
		s[backgammon.Off] -= pair[1]
	}
	return s
}

func state(sides [2]backgammon.Side, phase backgammon.Phase, dice backgammon.Dice) backgammon.State {
	return backgammon.State{HasCube: true, Game: 1, Cube: 1, Owner: games.Nobody, Sides: sides, Phase: phase, Dice: dice}
}

func TestEachKindOfMistakeIsNamed(t *testing.T) {
	opening := backgammon.Opening()
	even := state(opening, backgammon.Rolling, backgammon.Dice{})
	// Light bears off both checkers with most rolls, and loses otherwise.
	lastRoll := func(high, low uint8, phase backgammon.Phase) backgammon.State {
		return state([2]backgammon.Side{side(high, 1, low, 1), side(1, 2)}, phase, backgammon.Dice{})
	}
	doubled := even
	doubled.Phase = backgammon.Doubled
	for _, c := range []struct {
		state      backgammon.State
		move, want string
	}{
		{state(opening, backgammon.Playing, backgammon.Dice{3, 1}), "8/5 6/5", ""},
		{state(opening, backgammon.Playing, backgammon.Dice{3, 1}), "8/7 6/3", "blunder 8/5 6/5 shots cost odds makes_point odds"},
		{even, "roll", ""},
		{even, "double", "blunder roll early_double cost odds"},
		{doubled, "take", ""},
		{doubled, "drop", "blunder take wrong_drop cost odds"},
		{even, "resign", "blunder roll gave_up cost odds"},
		{even, "resign single", ""},
		{lastRoll(4, 1, backgammon.Rolling), "roll", "blunder double missed_double cost odds"},
		{lastRoll(3, 1, backgammon.Doubled), "take", "blunder drop wrong_take cost odds"},
	} {
		view := backgammon.View{State: c.state, Seat: c.state.Mover()}
		report := judged(t, turns{{View: view, Step: review.Step{Seat: view.Seat, Move: c.move}}, {View: view}})
		var got []string
		for _, m := range report.Mistakes {
			got = append(got, string(m.Grade), m.Better)
			for _, remark := range slices.Concat(m.Faults, m.Merits) {
				if remark.Kind != remarkGammonRisk { // It is too near its threshold to pin.
					got = append(got, remark.Kind)
				}
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, want %q", c.move, got, c.want)
		}
	}
}

func TestShotsAreCountedAsInTheBooks(t *testing.T) {
	for distance, want := range map[uint8]int{1: 11, 6: 17, 8: 6, 12: 3} {
		if got := shots(backgammon.Position{side(1+distance, 1), side(24, 1)}); got != want {
			t.Errorf("a blot %d away is hit by %d rolls, want %d", distance, got, want)
		}
	}
}

func TestTheLastRollsLuckIsWhatItDecided(t *testing.T) {
	// Checkers on the 5 and 2 points come off with 19 rolls of 36.
	before := state([2]backgammon.Side{side(5, 1, 2, 1), side(1, 2)}, backgammon.Rolling, backgammon.Dice{})
	for dice, want := range map[backgammon.Dice]float64{{6, 5}: 17.0 / 36, {2, 1}: -19.0 / 36} {
		if got := luckOf(t.Context(), before, dice); math.Abs(got.chance-want) > 0.03 {
			t.Errorf("%v has the luck %+v, want %.3f", dice, got, want)
		}
	}
}

// played is a seeded game that is played well, except that a careless Dark now and then makes its worst play.
func played(t *testing.T, options games.Options, seed byte, careless bool) (game turns) {
	t.Helper()
	var rules backgammon.Rules
	chance := games.NewChance(games.Seed{seed}, 0, nil)
	s, _, _ := rules.Start(games.Setup{Options: options}, chance)
	for s.Phase != backgammon.Over {
		view := rules.View(s, games.SeatedAt(s.Mover()))
		ranked := analysis.Rank(t.Context(), view, analysis.Glance)
		move := ranked[0].Move
		if careless && view.Seat == backgammon.Dark && view.Phase == backgammon.Playing && len(game)%5 == 0 {
			move = ranked[len(ranked)-1].Move
		}
		step := review.Step{Seat: view.Seat, Move: rules.Format(view, move), Events: rules.Apply(s, view.Seat, move, chance).Events}
		game = append(game, review.Turn[backgammon.View]{View: view, Step: step})
	}
	return append(game, review.Turn[backgammon.View]{View: rules.View(s, games.Spectator())})
}

func TestBetweenEqualsLuckExplainsTheResult(t *testing.T) {
	var unexplained float64
	for seed, options := range []games.Options{{}, {"cube": "true"}, {"match": "2", "cube": "true"}} {
		report := judged(t, played(t, options, byte(seed), false))
		light, dark := report.Sides[backgammon.Light], report.Sides[backgammon.Dark]
		result := report.Chances[len(report.Chances)-1]
		unexplained += math.Abs(result-(0.5+light.Luck-dark.Luck-light.Lost+dark.Lost)) / 3
	}
	if unexplained > 0.2 { // Without the luck it would be about 0.5.
		t.Errorf("luck and skill are on average %.2f from the result", unexplained)
	}
}

func TestCarelessPlayIsNotPutDownToLuck(t *testing.T) {
	game := played(t, games.Options{}, 1, true)
	report := judged(t, game[:min(len(game), 40)])
	light, dark := report.Sides[backgammon.Light], report.Sides[backgammon.Dark]
	if light.Accuracy < 0.75 || dark.Accuracy > light.Accuracy-0.15 || dark.Lost < light.Lost+0.05 {
		t.Errorf("the careful side has %+v, and the careless one %+v", light, dark)
	}
}

func TestOnlyTheEndOfAVeryLongMatchIsJudged(t *testing.T) {
	race := state([2]backgammon.Side{side(6, 2), side(6, 2)}, backgammon.Rolling, backgammon.Dice{})
	game := slices.Repeat(turns{{View: backgammon.View{State: race}}}, 2*longestMatch)
	if report := judged(t, game); len(report.Chances) != longestMatch+1 || report.First != longestMatch-1 {
		t.Errorf("%d turns were judged, from %d", len(report.Chances), report.First)
	}
}
