package fia_test

import (
	"errors"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/fia"
)

type reading struct {
	own         steps
	die         int
	typed, want string // a move, or the code of a refusal
}

func readings() []reading {
	out := steps{0, 11, 0, 42}
	return []reading{
		{out, 0, " Roll ", "roll"}, {out, 0, "kasta", "roll"}, {out, 0, "kast", "roll"}, {out, 0, "r", "roll"},
		{out, 6, "2", "piece 2: 11-17"}, {out, 6, "Pjäs 2", "piece 2: 11-17"}, {out, 6, "brikke 2", "piece 2: 11-17"},
		{out, 6, "2 11-17", "piece 2: 11-17"}, {out, 6, "Piece 2: knock out Blue", "piece 2: 11-17"},
		{out, 6, "3", "piece 1: nest-6"}, {out, 6, "ut", "piece 1: nest-6"}, {out, 6, "par", "pair"},
		{out, 0, "Kasta tärningen", "roll"}, {out, 0, "kast terningen!", "roll"}, {out, 0, "roll the dice", "roll"}, {out, 0, "slå tärningen", "roll"},
		{out, 6, "move piece 2", "piece 2: 11-17"}, {out, 6, "flytta pjäs nr 2", "piece 2: 11-17"}, {out, 6, "11-17", "piece 2: 11-17"},
		{out, 6, "från 11 till 17", "piece 2: 11-17"}, {out, 6, "brikke 2 til steg 17", "piece 2: 11-17"}, {out, 6, "2 to 17", "piece 2: 11-17"},
		{out, 3, "4 i mål", "piece 4: 42-home"}, {out, 6, "två pjäser ut", "pair"}, {steps{0, 0, 9, 42}, 6, "två", "pair"},
		{out, 6, "två", "which_move"}, {out, 6, "piece 2: 11 to 14", "whole_roll"},
		{out, 3, "p4", "piece 4: 42-home"},
		{out, 0, "2", "roll_first"}, {out, 6, "roll", "already_rolled"}, {out, 6, "pass", "unreadable"},
		{out, 6, "5", "unreadable"}, {out, 6, "0", "unreadable"}, {out, 6, "piece 2: 11-14", "whole_roll"},
		{out, 3, "1", "stays_in_nest"}, {out, 6, "4", "overshoots"}, {out, 1, "pair", "pair_needs"},
		{steps{45, 5, 8, 9}, 3, "1", "already_home"}, {steps{45, 5, 8, 9}, 3, "2", "lands_on_own"},
		{steps{45, 5, 8, 9}, 3, "3", "passes_own"}, {steps{45, 5, 8, 9}, 6, "enter", "nest_empty"},
	}
}

func (r reading) view() fia.View {
	s := table(r.own, steps{})
	s.Die = r.die
	return fia.View{State: *s}
}

func TestParse(t *testing.T) {
	for _, r := range readings() {
		move, err := fia.Rules{}.Parse(r.view(), r.typed)
		got := move.String()
		var refusal *games.Refusal
		if errors.As(err, &refusal) {
			if got = refusal.Code; len(refusal.Choices) != len(fia.Rules{}.Legal(r.view())) {
				t.Errorf("%q offers %q", r.typed, refusal.Choices)
			}
		}
		if got != r.want {
			t.Errorf("%q with a %d gives %q, want %q", r.typed, r.die, got, r.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	all := readings()
	for i, r := range all {
		f.Add(uint(i), r.typed)
	}
	f.Fuzz(func(t *testing.T, position uint, typed string) {
		view := all[position%uint(len(all))].view()
		var refusal *games.Refusal
		if move, err := (fia.Rules{}).Parse(view, typed); !errors.As(err, &refusal) && !slices.Contains(view.Choices(), move) {
			t.Fatalf("%q reads as %+v, %v", typed, move, err)
		}
	})
}
