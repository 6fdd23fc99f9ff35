package backgammon

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
)

func TestShortForms(t *testing.T) {
	entering := func() *State { return position(Side{Bar: 1, 13: 2}, Side{5: 1, 6: 2}, 5, 2) }
	for _, c := range []struct {
		s     *State
		want  string
		typed []string
	}{
		{opening(3, 1), "8/5 6/5", []string{"6/5 8/5", " 8-5,6-5 ", "31: 8/5 6/5", "3-1: 8 / 5; 6 → 5", "8 5 6 5", "8->5 6>5"}},
		{opening(6, 5), "24/13", []string{"24/18 18/13", "18/13 24/18", "24/18/13"}},
		{opening(1, 1), "8/6(2)", []string{"8/6 8/6", "8/7(2) 7/6(2)", "8/7/6(2)", "8/6 (2)", "7/6 8/7 8/6"}},
		{opening(1, 1), "8/7(2) 6/5(2)", []string{"6/5(2) 8/7(2)", "8/7 6/5 8/7 6/5", "6/5(2),8/7(2)"}},
		{entering(), "bar/20* 13/11", []string{"13/11 BAR/20", "b/20* 13/11", "25/20 13/11", "mur/20 13/11", "barx20 13/11"}},
		{position(Side{6: 2, 2: 1}, Side{1: 1}, 6, 2), "6/off 2/off", []string{"2/0 6/0", "6/o 2/o", "6/hem 2/ut"}},
		{position(Side{5: 1, 3: 1}, Side{1: 1}, 6, 4), "5/off 3/off", []string{"3/off 5/off"}},
		{position(Side{8: 2}, Side{19: 1}, 2, 2), "8/6*/4 8/4", []string{"8/4(2)", "8/6*(2) 6/4(2)", "8/6(2)* 6/4(2)"}},
		{opening(), "roll", []string{"ROLL", "r", "Kasta", "kast"}},
		{opening(), "resign single", []string{"Resign  Single", "ge upp enkel", "gi opp enkel"}},
		{opening(), "resign", []string{"resign backgammon", "ge upp"}},
	} {
		for _, typed := range append(c.typed, c.want) {
			if got, err := read(c.s, typed); got != c.want {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, err, c.want)
			}
		}
	}
}

func TestBothDiceMustBePlayedEvenIfOnlyOneOrderAllowsIt(t *testing.T) {
	s := position(Side{6: 13, 8: 1, 24: 1}, Side{21: 2, 9: 2, 7: 3, 6: 4, 5: 4}, 6, 2)
	wantMoves(t, s, Rules{}.Legal, "24/22 8/2")
	if got := refused(t, s, "8/6", "both_dice").Choices; !slices.Equal(got, []string{"24/22 8/2"}) {
		t.Errorf("the refusal offers %q", got)
	}
}

func TestDoublesGiveFourMoves(t *testing.T) {
	if args := refused(t, opening(1, 1), "8/6", "moves_remain").Args; args[1] != 2 {
		t.Errorf("the refusal says %v, want two moves left", args)
	}
}

func TestThePlayerIsAskedOnlyWhenRoutesDifferByAHit(t *testing.T) {
	s := position(Side{24: 1, 6: 2}, Side{7: 1, 12: 2}, 6, 5)
	choices := refused(t, s, "24/13", "blocked").Choices
	if len(choices) != 0 {
		t.Errorf("a blocked play offers %q", choices)
	}
	s.Sides[Dark][12], s.Sides[Dark][11] = 0, 2
	choices = refused(t, s, "24/13", "which_route").Choices
	if !slices.Equal(choices, []string{"24/18*/13", "24/19/13"}) {
		t.Errorf("the routes are %q", choices)
	}
	s.Sides[Dark][6] = 2
	if got, err := read(s, "24/13"); got != "24/18*/13" {
		t.Errorf("with one route open, the play is %q, %v", got, err)
	}
}

func TestRefusalsNameTheRule(t *testing.T) {
	onBar := position(Side{Bar: 1, 13: 2}, Side{6: 2}, 6, 2)
	for _, c := range []struct {
		s           *State
		typed, code string
	}{
		{opening(), "8/5 6/5", "roll_first"},
		{opening(), "e4", "unreadable_roll"},
		{opening(), "take", "nothing_to_answer"},
		{opening(), "resign twice", "unreadable_resign"},
		{opening(3, 1), "roll", "already_rolled"},
		{opening(3, 1), "30/27", "unreadable"},
		{opening(3, 1), "8/5 6", "unreadable"},
		{opening(3, 1), "5/8 5/6", "backwards"},
		{opening(3, 1), "8/5(2) 6/5", "too_many"},
		{opening(3, 1), "9/6 6/5", "no_checker"},
		{opening(3, 1), "bar/22 6/5", "bar_empty"},
		{opening(3, 1), "8/3", "wrong_distance"},
		{opening(3, 1), "8/5 8/3", "wrong_distance"},
		{opening(3, 1), "8/5 6/3", "dice_used"},
		{opening(3, 1), "8/5", "both_dice"},
		{opening(3, 1), "13/12 8/5", "blocked"},
		{opening(5, 5), "24/14 13/3", "blocked"},
		{opening(6, 1), "6/off 6/5", "not_home"},
		{onBar, "13/7 13/11", "enter_first"},
		{onBar, "bar/19 13/11", "blocked"},
		{position(Side{24: 1, 13: 1}, Side{7: 2, 6: 2}, 6, 5), "24/13", "stops_blocked"},
		{position(Side{24: 1}, Side{12: 2}, 6, 5), "24/19", "larger_die"},
		{position(Side{5: 3, 2: 1}, Side{1: 1}, 6, 4), "5/off 2/off", "farthest_first"},
		{position(Side{Bar: 1, 2: 2}, Side{1: 2}, 2, 3), "bar/22 2/off", "not_home"},
	} {
		t.Run(c.code, func(t *testing.T) { refused(t, c.s, c.typed, c.code) })
	}
}

func TestEveryOraclePlayReadsBackInAnyOrder(t *testing.T) {
	eachOracleRow(t, func(p Position, dice Dice, _ []string) {
		s := position(p[0], p[1], dice[0], dice[1])
		plays := s.Plays()
		if p.canMove(dice[:]) != (len(plays) > 0) {
			t.Errorf("%s with %v has %d plays, but canMove disagrees", p.ID(), dice, len(plays))
		}
		for i := 0; i < len(plays); i += 1 + len(plays)/8 {
			var words []string
			for _, step := range slices.Backward(plays[i].Steps()) {
				words = append(words, step.String())
			}
			want := p.Write(plays[i].Steps())
			for _, typed := range []string{want, strings.Join(words, " ")} {
				if got, err := read(s, typed); got != want {
					t.Errorf("%s with %v: %q is read as %q, %v; want %q", p.ID(), dice, typed, got, err, want)
				}
			}
		}
	})
}

func TestDraftsReachEveryOraclePlayAndNoDeadEnd(t *testing.T) {
	eachOracleRow(t, func(p Position, dice Dice, want []string) {
		if len(want) == 0 || len(want) > 60 {
			return
		}
		type stage struct {
			position Position
			left     int
		}
		var got []string
		seen := map[stage]bool{}
		var follow func(Draft)
		follow = func(d Draft) {
			steps := d.Next()
			if len(steps) == 0 {
				got = append(got, d.Position.Turned().ID())
			}
			for _, step := range steps {
				next := d.With(step)
				if at := (stage{next.Position, len(next.Left)}); !seen[at] {
					seen[at] = true
					follow(next)
				}
			}
		}
		follow(position(p[0], p[1], dice[0], dice[1]).Draft())
		if slices.Sort(got); !slices.Equal(slices.Compact(got), want) {
			t.Errorf("%s with %v: drafts end in %v, want %v", p.ID(), dice, got, want)
		}
	})
}

func FuzzParse(f *testing.F) {
	for i, typed := range []string{"24/18 13/11", "bar/20*", "6/off(4)", "8/7(2) 6/5(2)", "resign gammon", "0/0", "25 0", "3/0 2/0"} {
		f.Add(typed, uint8(i), uint8(5*i))
	}
	f.Fuzz(func(t *testing.T, typed string, board, roll uint8) {
		a, b := int(roll%6+1), int(roll/6%6+1)
		states := []*State{
			opening(a, b), withCube(opening(), 1, games.Nobody),
			position(Side{Bar: 2, 13: 2, 8: 1}, Side{5: 1, 6: 2, 3: 1, 14: 1}, a, b),
			position(Side{7: 1, 5: 2, 3: 1, 2: 1}, Side{24: 2, 21: 1}, a, b),
			position(Side{4: 1, 2: 1}, Side{24: 1, 22: 2}, a, b),
		}
		s := states[int(board)%len(states)]
		if s.Phase == Playing && len(s.Plays()) == 0 || len(typed) > games.MaxMoveLength {
			return
		}
		text, err := read(s, typed)
		texts := []string{text}
		if refusal := new(games.Refusal); errors.As(err, &refusal) {
			texts = refusal.Choices
		}
		for _, text := range texts {
			if again, err := read(s, text); again != text {
				t.Errorf("%q gives %q, which is read as %q, %v", typed, text, again, err)
			}
		}
	})
}
