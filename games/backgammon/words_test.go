package backgammon

import (
	"slices"
	"strings"
	"testing"
)

func TestPlaysAreReadInWordsAndWithCounts(t *testing.T) {
	for _, c := range []struct {
		s           *State
		want, typed string
	}{
		{opening(3, 1), "8/5 6/5", "8/5 och 6/5|8/5 and 6/5.|8/5 og 6/5|8/5, then 6/5|8/5 & 6/5|8/5+6/5|från 8 till 5 och från 6 till 5|move 8 to 5 and 6 to 5|8 til 5, 6 til 5"},
		{opening(2, 2), "13/11(2) 6/4(2)", "13/11(2) 6/4x2|13/11x2 6/4x2|13/11 x2, 6/4 x 2|13/11×2 6/4*2|2x13/11 2x 6/4|13/11 (x2) 6/4(2x)|" +
			"13/11 twice and 6/4 twice|13 till 11 två gånger och 6 till 4 två gånger|13/11 to ganger og 6/4 2x"},
		{position(Side{13: 2, 6: 2}, Side{23: 1}, 2, 2), "13/11(2) 6/4(2)", "13/11(2) 6/4x2"},
		{opening(3, 1), "8/5 6/5", "3-1 8/5 6/5|1-3 8/5, 6/5|31 8/5 6/5|3-1, 8-5 6-5"},
		{opening(4, 2), "8/4 6/4", "4-2 8/4 6/4"},
		{position(Side{9: 1, 4: 1}, Side{1: 1}, 4, 2), "9/5 4/2", "4-2 9/5"},
		{opening(2, 2), "6/4(4)", "6/4x4|4x6/4|6/4 four times"},
		{position(Side{6: 2, 2: 2}, Side{1: 1}, 6, 6), "6/off(2) 2/off(2)", "6/offx2 2/off x2|6 off x2, 2 off x2|6 ut två gånger och 2 ut två gånger"},
		{position(Side{Bar: 1, 13: 2}, Side{5: 1, 6: 2}, 5, 2), "bar/20* 13/11", "from the bar to 20 and 13 to 11|baren till 20 och 13 till 11"},
		{position(Side{6: 1, 13: 1}, Side{21: 1}, 2, 1), "6/4*/3", "6/4x3"},
		{opening(), "roll", "kasta tärningen|Kasta tärningarna!|roll the dice|roll dice|kast terningene|slå tärningarna|throw|🎲"},
	} {
		for typed := range strings.SplitSeq(c.typed, "|") {
			if got, err := read(c.s, typed); got != c.want {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, err, c.want)
			}
		}
	}
}

func TestAnXIsAHitOnlyWhereThereIsOneToMake(t *testing.T) {
	blot := position(Side{13: 2, 6: 2}, Side{21: 1}, 2, 2)
	if got := refused(t, blot, "13/11(2) 6/4x2", "count_or_hit").Choices; !slices.Equal(got, []string{"13/11(2) 6/4*(2)", "13/11(2) 6/4*/2"}) {
		t.Errorf("the choices are %q", got)
	}
	refused(t, position(Side{13: 2, 6: 1}, Side{1: 1}, 2, 2), "13/11(2) 6/4x2", "no_checker")
}
