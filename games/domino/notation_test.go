package domino

import (
	"errors"
	"slices"
	"testing"

	"spelbord/games"
)

// crossroads has open a plain 6, the double 6-6 and a 3, with the mover holding
// 6-3, 6-1, 3-0 and 4-4.
func crossroads(t testing.TB) View {
	s := arranged(Fives, "0-0", "5-5 5-2 5-3 6-6 4-0", "5-6 2-6 6-3 6-1 3-0 4-4")
	for _, move := range []string{"5-5", "5-6", "5-2", "2-6 on 2", "5-3", "6-6"} {
		if s.Hands[0].Has(tile(move)) {
			s.Mover = 0
		}
		play(t, s, move)
	}
	return moverView(s)
}

func TestReadingMoves(t *testing.T) {
	v := crossroads(t)
	for want, spellings := range map[string][]string{
		"3-0":        {"3-0", "0-3", "30", " 0 3 ", "[3|0]", "3:0", "3/0", "3–0", "3x0", "3 blank", "🁆", "🁦", "play 3-0", "3-0 on 3", "3-0 on 5-3"},
		"6-3 on 3":   {"6-3 on 3", "36 3", "6-3@3", "6-3 PÅ 3", "6-3 on the 3", "6-3 on 3 · 10 points"},
		"6-3 on 6":   {"6-3 on 6", "6-3 on 6-2", "6-3 till 6", "6-3 til 6", "lägg 6-3 mot sexan", "six three to six", "put 6-3 next to the 6", "seks tre på sekseren"},
		"6-3 on 6-6": {"6-3 on 6-6", "6366", "6-3 on double 6", "6-3 på dubbel 6", "6-3 på dubbelsexan", "6-3 på dobbeltsekseren"},
	} {
		for _, typed := range spellings {
			move, err := Rules{}.Parse(v, typed)
			if got := (Rules{}).Format(v, move); err != nil || got != want {
				t.Errorf("%q is read as %q (%v), want %q", typed, got, err, want)
			}
		}
	}
}

func TestRefusalsNameTheRule(t *testing.T) {
	stuck := arranged(Fives, "0-0", "6-5 1-1", "2-2")
	play(t, stuck, "6-5")
	block := moverView(arranged(Block, "", "6-5", "2-2"))
	v := crossroads(t)
	for _, c := range []struct {
		view        View
		typed, code string
		choices     []string
	}{
		{v, "6-3", "which_end", []string{"6-3 on 6-6", "6-3 on 6", "6-3 on 3"}},
		{v, "1-6", "which_end", []string{"6-1 on 6-6", "6-1 on 6"}},
		{v, "3-0 on 6", "wrong_end", []string{"3-0"}},
		{v, "3-0 on 0", "wrong_end", []string{"3-0"}},
		{v, "4-4", "no_fit", nil},
		{v, "4-0", "not_held", nil},
		{v, "0-0", "not_held", nil},
		{v, "7-3", "no_such_tile", nil},
		{v, "6", "unreadable", nil},
		{v, "6-3 6-6 1", "unreadable", nil},
		{v, "٦-٣", "unreadable", nil},
		{v, "draw 6-3", "unreadable", nil},
		{v, "draw", "must_lay", nil},
		{v, "pass", "must_lay", nil},
		{block, "draw", "no_drawing", nil},
		{moverView(stuck), "pass", "must_draw", []string{"draw"}},
		{moverView(stuck), "2-2", "must_draw", []string{"draw"}},
	} {
		_, err := Rules{}.Parse(c.view, c.typed)
		got := refusal(t, err)
		expect(t, c.typed, []any{got.Code, got.Choices}, []any{c.code, c.choices})
	}
}

func TestEndsThatAreAlikeNeedNoChoice(t *testing.T) {
	s := arranged(Block, "", "6-5 4-6 6-1", "5-4 6-6 0-0")
	play(t, s, "6-5", "5-4", "4-6 on 4", "6-6")
	expect(t, "the moves", len(Rules{}.Legal(moverView(s))), 1)
}

func TestABlankSpinnerDiffersFromABlank(t *testing.T) {
	s := arranged(Fives, "", "0-0 1-2 0-3", "0-1 2-0 6-6")
	play(t, s, "0-0", "0-1", "1-2", "2-0 on 2")
	_, err := Rules{}.Parse(moverView(s), "0-3")
	expect(t, "the choices", refusal(t, err).Choices, []string{"3-0 on 0", "3-0 on 0-0"})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"6-3 on 6-6", "draw", "dubbel 4", "🁆", "double", "9999", "6-3 ·", "\xff"} {
		f.Add(seed)
	}
	v := crossroads(f)
	f.Fuzz(func(t *testing.T, typed string) {
		move, err := Rules{}.Parse(v, typed)
		var refusal *games.Refusal
		if !errors.As(err, &refusal) && (err != nil || !slices.Contains(Rules{}.Legal(v), move)) {
			t.Errorf("%q gives %+v, %v", typed, move, err)
		}
	})
}

// In Norwegian "to fire på fire" lays 2-4, and to skip its first word would lay 4-4.
func TestAWordThatMayBeANumberIsNotSkipped(t *testing.T) {
	if said, understood := listen("to fire på fire"); understood {
		t.Errorf("it is read as %v", said.numbers)
	}
}
