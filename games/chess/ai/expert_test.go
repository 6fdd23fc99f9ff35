package ai

import (
	"context"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/games/gametest"
)

// rationed is a context that ends after it has been asked so many times. It stands in for
// a time limit, since the expert asks after every 128 nodes.
type rationed struct {
	context.Context
	left int
}

func (r *rationed) Err() error {
	if r.left--; r.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func expertly(t *testing.T, g *gametest.Game, nodes int) string {
	return Computer{}.Choose(&rationed{t.Context(), nodes / 128}, moversView(g), games.Expert, g.Random)
}

func TestExpertMatesABareKing(t *testing.T) {
	for _, fen := range []string{
		"8/8/8/4k3/8/8/8/KR6 w - - 0 1", "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1",
		"8/8/8/4k3/8/8/8/KBN5 w - - 0 1", "8/8/8/3k4/8/8/8/5NBK w - - 0 1", "N7/8/8/4k3/8/8/8/K6B w - - 0 1", "7k/8/8/8/8/8/8/4KBN1 w - - 0 1",
	} {
		g := begin(t, fen, "")
		for !g.Over() {
			g.Move(t, g.Mover(), expertly(t, g, []int{20_000, 2000}[g.Mover()]))
		}
		if outcome, _ := g.Outcome(); outcome.Reason != chess.Checkmate {
			t.Errorf("%s ends in %s after %d plies", fen, outcome.Reason, len(g.Log))
		}
	}
}

func TestExpertBeatsMedium(t *testing.T) {
	g := begin(t, "", "")
	for !g.Over() {
		if g.Mover() == 0 {
			g.Move(t, 0, choose(g, games.Medium))
		} else {
			g.Move(t, 1, expertly(t, g, 5000))
		}
	}
	if outcome, _ := g.Outcome(); outcome.Scores[1] != 1 {
		t.Errorf("got %+v", outcome)
	}
}

func TestExpertMovesLegallyWithNoTime(t *testing.T) {
	for g := begin(t, "", ""); !g.Over(); g.Step(t) {
		if move := expertly(t, g, 0); !slices.Contains(g.Legal(g.Mover()), move) {
			t.Fatalf("it plays %q after %v", move, g.Log)
		}
	}
}

func TestExpertClaimsOnlyWhenNotAhead(t *testing.T) {
	for fen, want := range map[string]bool{
		"6k1/q4ppp/8/8/8/8/5PPP/6K1 w - - 0 1":  true,
		"6k1/5pp1/7p/8/8/8/Q4PPP/6K1 w - - 0 1": false,
	} {
		if move := expertly(t, begin(t, fen, "Kf1 Kf8 Kg1 Kg8 Kf1 Kf8 Kg1 Kg8"), 5000); move == "claim" != want {
			t.Errorf("%s: it plays %s", fen, move)
		}
	}
}
