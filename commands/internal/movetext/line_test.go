package movetext

import "testing"

func TestALineIsNumberedFromEitherSide(t *testing.T) {
	for want, got := range map[string]string{
		"`1. e4 e5 2. Nf3`":                Line(1, true, []string{"e4", "e5", "Nf3"}),
		"`12... Kh8`":                      Line(12, false, []string{"Kh8"}),
		"`12... Kh8 13. Qh5 h6 14. Qxh6#`": Line(12, false, []string{"Kh8", "Qh5", "h6", "Qxh6#"}),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
