package backgammon

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
)

func TestSuite(t *testing.T) {
	gametest.Suite[State]{
		Game:    games.Adapt(Rules{}),
		Options: []games.Options{{}, {"cube": "true"}, {"match": "1"}, {"match": "3"}, {"match": "25"}},
		Games:   1,
	}.Run(t)
}

func TestPlaythroughs(t *testing.T) {
	describe := func(v View) string {
		return fmt.Sprintf("%s, pips %d and %d, cube %d with seat %d, score %v",
			v.Position().ID(), v.Sides[Light].Pips(), v.Sides[Dark].Pips(), v.Cube, v.Owner, v.Score)
	}
	gametest.Playthrough(t, "single", gametest.Begin(t, games.Adapt(Rules{}), nil, 2, 3, nil), describe)
	gametest.Playthrough(t, "match", gametest.Begin(t, games.Adapt(Rules{}), games.Options{"match": "3"}, 2, 2, nil), describe)
}

// position makes Light the player on turn. Each side is in its own numbering,
// and the checkers that it does not name are off.
func position(light, dark Side, dice ...int) *State {
	s := &State{Game: 1, Sides: [2]Side{light, dark}, Cube: 1, Owner: games.Nobody}
	for seat := range s.Sides {
		left := uint8(Checkers)
		for _, count := range s.Sides[seat][1:] {
			left -= count
		}
		s.Sides[seat][Off] = left
	}
	if len(dice) > 0 {
		s.Phase, s.Dice = Playing, Rolled(dice[0], dice[1])
	}
	return s
}

func opening(dice ...int) *State { return position(Opening()[0], Opening()[1], dice...) }

func withCube(s *State, cube, owner int) *State {
	s.HasCube, s.Cube, s.Owner = true, cube, owner
	return s
}

func read(s *State, text string) (string, error) {
	v := View{*s, s.Mover()}
	move, err := Rules{}.Parse(v, text)
	if err != nil {
		return "", err
	}
	return Rules{}.Format(v, move), nil
}

// move makes a move for whoever must act, with the given dice to come.
func move(t *testing.T, s *State, text string, faces ...int) []games.Event {
	t.Helper()
	parsed, err := Rules{}.Parse(View{*s, s.Mover()}, text)
	if err != nil {
		t.Fatalf("%q is refused: %v", text, err)
	}
	return Rules{}.Apply(s, s.Mover(), parsed, gametest.Dice(faces...)).Events
}

func refused(t *testing.T, s *State, text, code string) games.Refusal {
	t.Helper()
	got, err := read(s, text)
	var refusal *games.Refusal
	if !errors.As(err, &refusal) || refusal.Code != code {
		t.Fatalf("%q gives %q and %v, want the refusal %s", text, got, err, code)
	}
	return *refusal
}

func wantMoves(t *testing.T, s *State, list func(View) []Move, want ...string) {
	t.Helper()
	v := View{*s, s.Mover()}
	var got []string
	for _, move := range list(v) {
		got = append(got, Rules{}.Format(v, move))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the moves are %q, want %q", got, want)
	}
}

func wantScore(t *testing.T, s *State, light, dark int) {
	t.Helper()
	if s.Score != [2]int{light, dark} {
		t.Fatalf("the score is %v, want %d and %d", s.Score, light, dark)
	}
}

func TestTheHigherDieBeginsWithBoth(t *testing.T) {
	s, step, _ := Rules{}.Start(games.Setup{}, gametest.Dice(4, 4, 2, 5))
	if s.Turn != Dark || s.Phase != Playing || s.Dice != (Dice{5, 2}) || step.Events[0].Kind != OpeningTied {
		t.Errorf("after 4-4 and 2-5: %+v, %+v", s, step)
	}
}

func TestAMatchBringsTheCube(t *testing.T) {
	game := games.Adapt(Rules{})
	if options, _, _ := game.Settle(nil); options.Flag("cube") {
		t.Error("a single game has the cube unasked")
	}
	if options, _, _ := game.Settle(games.Options{"match": "5"}); !options.Flag("cube") {
		t.Error("a match has no cube")
	}
	for _, options := range []games.Options{{"match": "5", "cube": "false"}, {"match": "0"}, {"match": "26"}} {
		if _, _, err := game.Settle(options); err == nil {
			t.Errorf("%v is accepted", options)
		}
	}
}

func TestAHitCheckerMustEnterAndMayBeShutOut(t *testing.T) {
	s := position(Side{1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 8: 1, 9: 1}, Side{19: 1, 6: 14}, 3, 2)
	if events := move(t, s, "9/6 8/6"); s.Sides[Dark][Bar] != 1 || events[0].Text != "9/6* 8/6" {
		t.Fatalf("the hit gave %+v and %v", events, s.Sides)
	}
	if events := move(t, s, "roll", 6, 1); events[0].Kind != Blocked || s.Turn != Light || s.Phase != Rolling {
		t.Errorf("a roll against a closed board gave %+v, and seat %d is on turn", events, s.Turn)
	}
}

func TestScoring(t *testing.T) {
	for _, c := range []struct {
		name         string
		loser        Side
		cube, points int
	}{
		{"one checker off saves the gammon", Side{24: 14}, 1, 1},
		{"a gammon", Side{18: 15}, 1, 2},
		{"a gammon with the cube on 2", Side{6: 15}, 2, 4},
		{"a backgammon in the winner's home", Side{6: 14, 19: 1}, 1, 3},
		{"a backgammon on the bar", Side{6: 14, Bar: 1}, 128, 384},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := withCube(position(Side{2: 1}, c.loser, 6, 5), c.cube, Dark)
			move(t, s, "2/off")
			outcome, _ := Rules{}.Outcome(s)
			if wantScore(t, s, c.points, 0); outcome.Reason != games.Completed || !slices.Equal(outcome.Places, []int{1, 2}) {
				t.Errorf("the outcome is %+v", outcome)
			}
		})
	}
}

func TestTheCube(t *testing.T) {
	refused(t, opening(), "double", "no_cube")
	refused(t, withCube(opening(3, 1), 1, games.Nobody), "double", "double_before_roll")
	refused(t, withCube(opening(), highestCube, Light), "double", "cube_full")

	s := withCube(opening(), 64, Light)
	move(t, s, "double")
	refused(t, s, "roll", "answer_double")
	refused(t, s, "resign single", "answer_double")
	move(t, s, "take")
	if s.Cube != 128 || s.Owner != Dark || s.Mover() != Light {
		t.Fatalf("after the take: %+v", s)
	}
	refused(t, s, "double", "not_your_cube")
	move(t, s, "roll", 3, 1)
	move(t, s, "8/5 6/5")
	move(t, s, "double")
	move(t, s, "drop")
	if wantScore(t, s, 0, 128); s.Reason != Dropped {
		t.Errorf("the game ended for the reason %q", s.Reason)
	}
}

func TestTheCrawfordGameComesOnce(t *testing.T) {
	s := withCube(opening(), 2, Light)
	s.Length = 3
	move(t, s, "double")
	move(t, s, "drop", 3, 1)
	if wantScore(t, s, 2, 0); s.Game != 2 || s.Cube != 1 || s.Owner != games.Nobody || s.Sides != Opening() {
		t.Fatalf("the second game begins as %+v", s)
	}
	move(t, s, "8/5 6/5")
	refused(t, s, "double", "crawford")
	move(t, s, "roll", 3, 1)
	move(t, s, "8/5 6/5")
	move(t, s, "resign gammon")
	move(t, s, "accept", 3, 1)
	wantScore(t, s, 2, 2)
	move(t, s, "8/5 6/5")
	wantMoves(t, s, Rules{}.Legal, "roll", "double")
}

func TestResigningOutright(t *testing.T) {
	for _, c := range []struct {
		name        string
		light, dark Side
		points      int
	}{
		{"a checker is off", Side{24: 14}, Side{24: 15}, 2},
		{"contact remains", Side{10: 15}, Side{16: 1}, 6},
		{"on the bar", Side{Bar: 1, 6: 14}, Side{1: 1}, 6},
		{"in the winner's home", Side{19: 1, 6: 14}, Side{1: 1}, 6},
		{"a race", Side{18: 15}, Side{6: 1}, 4},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := withCube(position(c.light, c.dark), 2, Dark)
			move(t, s, "resign")
			wantScore(t, s, 0, c.points)
		})
	}
}

func TestARejectedOfferCanOnlyBeRaisedInThatTurn(t *testing.T) {
	s := opening(3, 1)
	wantMoves(t, s, Rules{}.Concessions, "resign single", "resign gammon", "resign")
	move(t, s, "resign single")
	refused(t, s, "8/5 6/5", "answer_offer")
	move(t, s, "reject")
	refused(t, s, "resign single", "resign_repeated")
	wantMoves(t, s, Rules{}.Concessions, "resign gammon", "resign")
	move(t, s, "8/5 6/5")
	move(t, s, "resign gammon")
	move(t, s, "reject")
	refused(t, s, "resign single", "resign_repeated")
	move(t, s, "roll", 3, 1)
	refused(t, s, "resign gammon", "resign_repeated")
	move(t, s, "8/5 6/5")
	move(t, s, "resign single")
	move(t, s, "accept")
	wantScore(t, s, 0, 1)
}

func TestAnOfferOfAllThereIsToLoseNeedsNoAnswer(t *testing.T) {
	s := position(Side{6: 3}, Side{1: 1})
	refused(t, s, "resign gammon", "resign_too_much")
	move(t, s, "resign single")
	wantScore(t, s, 0, 1)
}

func TestLeavingLosesTheWholeMatch(t *testing.T) {
	s := opening()
	s.Length, s.Score = 11, [2]int{9, 0}
	Rules{}.Leave(s, Light, games.Timeout, nil)
	if outcome, over := (Rules{}).Outcome(s); !over || outcome.Reason != games.Timeout || outcome.Places[Dark] != 1 {
		t.Errorf("the outcome is %+v", outcome)
	}
	wantScore(t, s, 9, 11)
}

func TestForcedMoves(t *testing.T) {
	for name, c := range map[string]struct {
		s    *State
		want games.Force
	}{
		"no cube":             {opening(), games.ForcedRoll},
		"the opponent's cube": {withCube(opening(), 2, Dark), games.ForcedRoll},
		"may double":          {withCube(opening(), 1, games.Nobody), games.Unforced},
		"one play":            {position(Side{2: 5}, Side{1: 1}, 6, 5), games.ForcedMove},
		"many plays":          {opening(6, 5), games.Unforced},
	} {
		if _, got := (Rules{}).Forced(View{*c.s, Light}); got != c.want {
			t.Errorf("%s: the force is %d, want %d", name, got, c.want)
		}
	}
}
