package parts

import "testing"

func TestKindsOfPartAreKeptAndForgottenApart(t *testing.T) {
	type strip int
	type label int
	give := func(text string) func() (string, int) { return func() (string, int) { return text, 1 } }
	Forget[strip]()
	Get(strip(1), give("old strip, "))
	Get(label(1), give("old label"))
	Forget[strip]()
	if got := Get(strip(1), give("new strip, ")) + Get(label(1), give("new label")); got != "new strip, old label" {
		t.Errorf("got %q", got)
	}
}
