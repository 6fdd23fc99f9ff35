package fia_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/fia"
	"spelbord/games/gametest"
)

func suite() gametest.Suite[fia.State] {
	return gametest.Suite[fia.State]{
		Game: games.Adapt(fia.Rules{}), Games: 1,
		Options: []games.Options{{}, {"finish": "bounce", "pieces": "3"}, {"passing": "allowed", "pieces": "2"}},
	}
}

func TestSuite(t *testing.T) { suite().Run(t) }

func TestPlaythrough(t *testing.T) {
	g := gametest.Begin(t, suite().Game, games.Options{"pieces": "2"}, 2, 3, nil)
	gametest.Playthrough(t, "two_pieces", g, func(v fia.View) string { return fmt.Sprint(v.Of(0), v.Of(1)) })
}

// steps is one seat's pieces. Those left out are in the nest.
type steps = [fia.MostPieces]int

// table is a game in which seat 0 is to roll.
func table(seats ...steps) *fia.State {
	s := &fia.State{Position: fia.Position{Seats: len(seats), Pieces: fia.MostPieces}}
	copy(s.Steps[:], seats)
	return s
}

func roll(s *fia.State, face int) games.Step {
	return fia.Rules{}.Apply(s, s.Turn, fia.Move{}, gametest.Dice(face))
}

func play(t *testing.T, s *fia.State, face int, typed string) games.Step {
	t.Helper()
	roll(s, face)
	move, err := fia.Rules{}.Parse(fia.View{State: *s, Seat: s.Turn}, typed)
	if err != nil {
		t.Fatalf("%q with a %d: %v", typed, face, err)
	}
	return fia.Rules{}.Apply(s, s.Turn, move, nil)
}

func TestWhatARollAllows(t *testing.T) {
	const exact, bounce, passing = "", "bounce", "passing"
	for rule, c := range map[string]struct {
		options string
		own     steps
		die     int
		want    string
	}{
		"a piece moves by the whole roll":                {exact, steps{10, 20}, 4, "1: 10-14, 2: 20-24"},
		"a 1 may enter":                                  {exact, steps{10}, 1, "1: 10-11, 2: nest-1"},
		"other rolls do not enter":                       {exact, steps{}, 5, ""},
		"a 6 enters one on step 6, or two on step 1":     {exact, steps{}, 6, "1: nest-6, pair"},
		"a pair takes two in the nest":                   {exact, steps{10, 20, 30}, 6, "1: 10-16, 2: 20-26, 3: 30-36, 4: nest-6"},
		"no pair where an own piece stands":              {passing, steps{1}, 6, "1: 1-7, 2: nest-6"},
		"no entering on an own piece with a 1":           {exact, steps{1}, 1, "1: 1-2"},
		"no entering on an own piece with a 6":           {passing, steps{6}, 6, "1: 6-12, pair"},
		"no passing when entering on step 6":             {exact, steps{3}, 6, "1: 3-9, pair"},
		"no landing on an own piece":                     {exact, steps{10, 13}, 3, "2: 13-16"},
		"no passing an own piece":                        {exact, steps{10, 13}, 4, "2: 13-17"},
		"no passing in the lane":                         {exact, steps{40, 42}, 3, "2: 42-home"},
		"no landing on an own piece in the lane":         {exact, steps{41, 43}, 2, "2: 43-home"},
		"the pair does not block itself":                 {exact, steps{1, 1}, 3, "1: 1-4"},
		"the lane follows step 40":                       {exact, steps{38}, 5, "1: 38-43"},
		"the centre needs an exact roll":                 {exact, steps{45, 45, 45, 43}, 5, ""},
		"a piece that is home has left the board":        {exact, steps{45, 43}, 2, "2: 43-home"},
		"passing may be allowed":                         {passing, steps{10, 13}, 4, "1: 10-14, 2: 13-17"},
		"landing is forbidden even then":                 {passing, steps{10, 13}, 3, "2: 13-16"},
		"a bounce walks the excess backwards":            {bounce, steps{45, 43}, 5, "2: 43-42"},
		"a bounce may end on the dot just left":          {bounce, steps{43}, 4, "1: 43-43"},
		"a bounce may end on step 40":                    {bounce, steps{45, 45, 45, 44}, 6, "4: 44-40"},
		"own pieces block the walk in and the walk back": {bounce, steps{44, 42}, 5, ""},
		"a bounce may stop short of an own piece":        {bounce, steps{44, 42}, 3, "1: 44-43"},
		"a bounce may not land on an own piece":          {bounce + passing, steps{44, 42}, 4, ""},
		"a bounce may pass if passing is allowed":        {bounce + passing, steps{44, 42}, 5, "1: 44-41, 2: 42-43"},
	} {
		s := table(c.own, steps{})
		s.Die, s.Bounce, s.Passing = c.die, strings.Contains(c.options, bounce), strings.Contains(c.options, passing)
		var got []string
		for _, move := range s.Choices() {
			got = append(got, strings.TrimPrefix(move.String(), "piece "))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q, want %q", rule, got, c.want)
		}
	}
}

// Blue's step 1 is red's step 21, and red's step 1 is blue's 21.
func TestKnockingOut(t *testing.T) {
	for rule, c := range map[string]struct {
		red, blue         steps
		die               int
		move              string
		wantRed, wantBlue steps
	}{
		"landing knocks out":             {steps{20}, steps{3, 9}, 3, "1", steps{23}, steps{0, 9}},
		"passing does not":               {steps{20}, steps{3}, 4, "1", steps{24}, steps{3}},
		"a colour's first dot is unsafe": {steps{19}, steps{1}, 2, "1", steps{21}, steps{}},
		"so is its last":                 {steps{18}, steps{40}, 2, "1", steps{20}, steps{}},
		"entering with a 1":              {steps{}, steps{21}, 1, "enter", steps{1}, steps{}},
		"entering with a 6":              {steps{}, steps{26, 23}, 6, "enter", steps{6}, steps{0, 23}},
		"entering as a pair":             {steps{45}, steps{21}, 6, "pair", steps{45, 1, 1}, steps{}},
		"a pair blocks no other colour":  {steps{19}, steps{1, 1}, 4, "1", steps{23}, steps{1, 1}},
		"a pair is knocked out together": {steps{19}, steps{1, 5, 1}, 2, "1", steps{21}, steps{0, 5}},
		"either of a pair may be named":  {steps{1, 1}, steps{}, 2, "2", steps{3, 1}, steps{}},
		"the lane is out of reach":       {steps{19}, steps{41}, 2, "1", steps{21}, steps{41}},
		"a piece never passes its nest":  {steps{39}, steps{21}, 2, "1", steps{41}, steps{21}},
		"a bounce onto the track":        {steps{44}, steps{20}, 6, "1", steps{40}, steps{}},
	} {
		s := table(c.red, c.blue)
		s.Bounce = true
		step := play(t, s, c.die, c.move)
		told := step.Events[len(step.Events)-1].Kind == fia.Knocked
		if s.Steps[0] != c.wantRed || s.Steps[1] != c.wantBlue || told != (c.blue != c.wantBlue) {
			t.Errorf("%s: got %v with the events %v", rule, s.Steps, step.Events)
		}
	}
}

func TestEachColourStartsTenDotsOnAndTwoSitOpposite(t *testing.T) {
	for seats, want := range map[int][]int{2: {0, 20}, 3: {0, 10, 20}, 4: {0, 10, 20, 30}} {
		s := table(make([]steps, seats)...)
		for seat, dot := range want {
			if got := s.Color(seat).Dot(1); got != dot {
				t.Errorf("of %d, seat %d starts on dot %d", seats, seat, got)
			}
		}
	}
}

func TestTheHighestRollBeginsAndThoseTiedRollAgain(t *testing.T) {
	s, step, _ := fia.Rules{}.Start(games.Setup{Seats: 4, Options: games.Options{"pieces": "4"}}, gametest.Dice(5, 2, 5, 5, 1, 3, 3, 1, 2))
	want := "[{opening -1 [0 5 1 2 2 5 3 5] } {opening -1 [0 1 2 3 3 3] } {opening -1 [2 1 3 2] } {begins 3 [] }]"
	if got := fmt.Sprint(step.Events); s.Turn != 3 || s.Die != 0 || got != want {
		t.Errorf("seat %d begins, after %s", s.Turn, got)
	}
}

func TestASixEarnsAnotherRollWithoutLimit(t *testing.T) {
	s := table(steps{}, steps{})
	for _, piece := range []string{"1", "1", "2", "1", "2"} {
		play(t, s, 6, piece)
	}
	if play(t, s, 2, "1"); s.Steps[0] != (steps{20, 12}) || s.Turn != 1 {
		t.Errorf("got %+v", s)
	}
}

func TestARollThatCannotBePlayedPassesUnlessItIsASix(t *testing.T) {
	s := table(steps{45, 45, 45, 43}, steps{}, steps{})
	for i, c := range []struct{ face, turn int }{{6, 0}, {5, 1}, {2, 2}, {3, 0}} {
		if step := roll(s, c.face); s.Turn != c.turn || s.Die != 0 || step.Events[0].Kind != fia.Stuck {
			t.Fatalf("roll %d gives %+v with %v", i, s, step.Events)
		}
	}
}

func TestForced(t *testing.T) {
	for die, want := range map[int]games.Force{0: games.ForcedRoll, 3: games.ForcedMove, 6: games.ForcedMove, 1: games.ForcedMove} {
		s := table(steps{1, 1}, steps{})
		if s.Die = die; force(s, 0) != want || force(s, 1) != games.Unforced {
			t.Errorf("with the die on %d the force is %v", die, force(s, 0))
		}
	}
	s := table(steps{}, steps{})
	if s.Die = 6; force(s, 0) != games.Unforced {
		t.Error("a choice is forced")
	}
}

func force(s *fia.State, seat int) games.Force {
	_, force := fia.Rules{}.Forced(fia.View{State: *s, Seat: seat})
	return force
}

func TestTheFirstHomeWinsAndTheRestArePlacedBySteps(t *testing.T) {
	s := table(steps{45, 45, 45, 39}, steps{45}, steps{44, 2}, steps{20, 25})
	play(t, s, 6, "4")
	outcome, over := fia.Rules{}.Outcome(s)
	if got := fmt.Sprint(outcome); !over || got != "{completed [1 3 2 3] [180 45 46 45]}" {
		t.Errorf("got %s", got)
	}
}

func TestFewerPiecesMakeAShorterGame(t *testing.T) {
	s := table(steps{45, 44}, steps{})
	s.Pieces = 2
	if play(t, s, 1, "2"); !s.Over() {
		t.Error("two pieces home do not win")
	}
}

func TestALeaversPiecesLeaveAndTheRestPlayOn(t *testing.T) {
	s := table(steps{30, 45}, steps{}, steps{5}, steps{7})
	roll(s, 6)
	fia.Rules{}.Leave(s, 0, games.Resigned, nil)
	if s.Steps[0] != (steps{}) || s.Turn != 1 || s.Die != 0 || s.After(3) != 1 {
		t.Fatalf("got %+v", s)
	}
	fia.Rules{}.Leave(s, 3, games.Resigned, nil)
	fia.Rules{}.Leave(s, 2, games.Timeout, nil)
	if outcome, _ := (fia.Rules{}).Outcome(s); outcome.Reason != games.Timeout || !slices.Equal(outcome.Places, []int{4, 1, 2, 3}) {
		t.Errorf("got %+v", outcome)
	}
}
