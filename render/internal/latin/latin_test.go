package latin

import "testing"

func TestTidy(t *testing.T) {
	for text, want := range map[string]bool{
		"": true, "Bjørn-Åge 2": true, "a_b ~": true,
		" ": false, " a": false, "a ": false, "a  b": false, "a\nb": false, "a\u00a0b": false, "a\u00ad": false,
		"a\x7f": false, "a\u030a": false, "\xe5": false, "棋": false,
	} {
		if got := Tidy(text); got != want {
			t.Errorf("%q gives %v", text, got)
		}
	}
}
