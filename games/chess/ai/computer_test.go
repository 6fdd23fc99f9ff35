package ai

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/games/gametest"
)

const middlegame = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/1PN1PN2/PB2BPPP/R2QK2R w KQ - 0 9"

func begin(t testing.TB, fen, moves string) *gametest.Game {
	t.Helper()
	g := gametest.Begin(t, games.Adapt(chess.Rules{}), games.Options{"fen": fen}, 2, 1, nil)
	for _, move := range strings.Fields(moves) {
		g.Move(t, g.Mover(), move)
	}
	return g
}

func moversView(g *gametest.Game) chess.View { return g.View(games.SeatedAt(g.Mover())).(chess.View) }

func choose(g *gametest.Game, level games.Level) string {
	return Computer{}.Choose(context.Background(), moversView(g), level, g.Random)
}

// briefly is the hard level's search with few nodes.
func briefly(g *gametest.Game, nodes int) string {
	v := moversView(g)
	s := newSearch(context.Background(), v, nodes)
	defer s.release()
	list := s.candidates(noWhim)
	s.deepen(list, deepest)
	return v.SAN(list[0].move)
}

func TestHardMatesInTwo(t *testing.T) {
	for _, fen := range []string{
		"kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", // a quiet sacrifice, and zugzwang
		"r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 1 10",
		"4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16",
		"6k1/pp4p1/2p5/2bp4/8/P5Pb/1P3rrP/2BRRN1K b - - 0 1",
		"5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1",
		"8/k1P5/2K5/8/8/8/8/8 w - - 0 1", // a queen would stalemate
	} {
		g := begin(t, fen, "")
		g.Move(t, g.Mover(), choose(g, games.Hard))
		if g.Over() {
			t.Fatalf("%s: %s ends the game", fen, g.Last.Move)
		}
		for _, defence := range g.Legal(g.Mover()) {
			line := begin(t, fen, g.Last.Move+" "+defence)
			if last := choose(line, games.Hard); !strings.HasSuffix(last, "#") {
				t.Errorf("%s: %s %s %s is not mate", fen, g.Last.Move, defence, last)
			}
		}
	}
}

func TestEveryLevelMatesInOne(t *testing.T) {
	for _, level := range games.Levels() {
		g := begin(t, "6k1/5ppp/8/8/8/6n1/5PPP/R5K1 w - - 99 80", "")
		for range 10 {
			if move := choose(g, level); move != "Ra8#" {
				t.Fatalf("%s plays %s", level, move)
			}
		}
	}
}

func TestBareKingIsMated(t *testing.T) {
	for _, fen := range []string{"8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "8/8/8/4k3/8/8/8/KR6 w - - 0 1"} {
		g := begin(t, fen, "")
		for !g.Over() {
			g.Move(t, g.Mover(), briefly(g, 5000))
		}
		if outcome, _ := g.Outcome(); outcome.Reason != chess.Checkmate || len(g.Log) > 100 {
			t.Errorf("%s ends in %s after %d plies", fen, outcome.Reason, len(g.Log))
		}
	}
}

func TestMovesAreLegalAlsoWithNoTime(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	g := begin(t, "", "")
	for !g.Over() {
		for _, level := range games.Levels() {
			if move := (Computer{}).Choose(ended, moversView(g), level, g.Random); !slices.Contains(g.Legal(g.Mover()), move) {
				t.Fatalf("%s plays %q after %v", level, move, g.Log)
			}
		}
		g.Step(t)
	}
}

func TestMediumBeatsEasy(t *testing.T) {
	g := begin(t, "", "")
	for !g.Over() {
		g.Move(t, g.Mover(), choose(g, games.Levels()[g.Mover()]))
	}
	if outcome, _ := g.Outcome(); outcome.Scores[1] != 1 {
		t.Errorf("got %+v", outcome)
	}
}

func TestOnlyEasyGrabsAGuardedPawn(t *testing.T) {
	g := begin(t, "6k1/5ppp/2p5/3p4/8/8/5PPP/3Q2K1 w - - 0 1", "")
	for level, want := range map[games.Level]bool{games.Easy: true, games.Medium: false} {
		grabs := 0
		for range 40 {
			if choose(g, level) == "Qxd5" {
				grabs++
			}
		}
		if grabs > 0 != want || grabs > 20 {
			t.Errorf("%s takes the pawn %d times in 40", level, grabs)
		}
	}
}

func TestOpeningsVary(t *testing.T) {
	g, seen := begin(t, "", ""), map[string]bool{}
	for range 100 {
		seen[choose(g, games.Hard)] = true
	}
	if len(seen) != 4 || !seen["e4"] || !seen["d4"] {
		t.Errorf("the first moves are %v", seen)
	}
}

func TestClaimsOnlyWhenNotAhead(t *testing.T) {
	const shuffle = "Kf1 Kf8 Kg1 Kg8 Kf1 Kf8 Kg1 Kg8"
	for fen, want := range map[string]bool{
		"6k1/q4ppp/8/8/8/8/5PPP/6K1 w - - 0 1":  true,
		"6k1/5pp1/7p/8/8/8/Q4PPP/6K1 w - - 0 1": false,
	} {
		if move := choose(begin(t, fen, shuffle), games.Medium); move == "claim" != want {
			t.Errorf("%s: it plays %s", fen, move)
		}
	}
}

func TestRepeatsToSaveALostGame(t *testing.T) {
	g := begin(t, "6k1/q4ppp/8/8/8/8/5PPP/7K b - - 0 1", "Kf8 Kg1 Kg8 Kh1 Kf8 Kg1 Kg8")
	if move := briefly(g, 5000); move != "Kh1" {
		t.Errorf("it plays %s", move)
	}
}

func TestJudgeDraw(t *testing.T) {
	for _, c := range []struct {
		fen           string
		seat          int
		accept, offer bool
	}{
		{chess.StartFEN, 1, false, false},
		{"6k1/5pp1/7p/8/8/8/Q4PPP/6K1 w - - 0 40", 0, false, false},
		{"6k1/5pp1/7p/8/8/8/Q4PPP/6K1 w - - 0 40", 1, true, false},
		{"8/3k4/3r4/8/8/4R3/4K3/8 w - - 0 60", 0, true, true},
	} {
		v := begin(t, c.fen, "").View(games.SeatedAt(c.seat)).(chess.View)
		if accept, offer := (Computer{}).JudgeDraw(t.Context(), v); accept != c.accept || offer != c.offer {
			t.Errorf("%+v: got %v, %v", c, accept, offer)
		}
	}
}

func TestReview(t *testing.T) {
	for _, c := range []struct {
		fen, before, played string
		least, most         float64
		better              string
	}{
		{"", "e4 e5 Bc4 Nc6 Qh5 Nf6", "Qxf7#", 0, 0, ""},
		{"", "e4 e5 Bc4 Nc6 Qh5 Nf6", "Qd1", 4, 7, "Qxf7#"},
		{"", "e4 d5 exd5 Qxd5 Nc3", "a6", 4, 5.5, ""},
		{"", "", "e4", 0, 0.3, ""},
		{"6k1/5ppp/8/8/8/8/Q4PPP/R5K1 w - - 0 1", "", "h3", 0, 0, ""},     // still won
		{"r5k1/q4ppp/8/8/8/7P/5PP1/1N4K1 w - - 0 1", "", "Na3", 0, 0, ""}, // already lost
		{"6k1/5ppp/8/8/8/8/Q4PPP/6K1 w - - 100 90", "", "claim", 5, 5, "Qa8#"},
		{"6k1/q4ppp/8/8/8/8/5PPP/6K1 w - - 100 90", "", "h3", 5, 5, ""},
	} {
		got := Computer{}.Review(t.Context(), moversView(begin(t, c.fen, c.before)), c.played)
		if got.Cost < c.least || got.Cost > c.most || c.better != "" && got.Better != c.better || got.Cost > 0 != (got.Better != "") {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestEvaluationIsTheSameForBothSides(t *testing.T) {
	swapCase := func(r rune) rune {
		if r >= 'A' {
			return r ^ ' '
		}
		return r
	}
	for g := begin(t, "", ""); !g.Over(); g.Step(t) {
		p := moversView(g).Position
		fields := strings.Fields(p.FEN())
		ranks := strings.Split(strings.Map(swapCase, fields[0]), "/")
		slices.Reverse(ranks)
		mirror, err := chess.ParseFEN(strings.Join(ranks, "/") + " " + p.Turn().Other().String()[:1] + " - - " + fields[4])
		if err != nil || learned().evaluate(&mirror) != learned().evaluate(&p) {
			t.Fatalf("%s is %d, its mirror %d, %v", p.FEN(), learned().evaluate(&p), learned().evaluate(&mirror), err)
		}
	}
}

func BenchmarkHard(b *testing.B) {
	v, random := moversView(begin(b, middlegame, "")), rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		Computer{}.Choose(b.Context(), v, games.Hard, random)
	}
}

func BenchmarkReview(b *testing.B) {
	v := moversView(begin(b, middlegame, ""))
	for b.Loop() {
		Computer{}.Review(b.Context(), v, "O-O")
	}
}
