package engine

import (
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/nnue"
)

// crowded has castling, pins and captures, and soon en passant and promotions.
const crowded = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func view(t testing.TB, fen string, moves ...string) (v chess.View) {
	t.Helper()
	var err error
	if v.Position, err = chess.ParseFEN(fen); err != nil {
		t.Fatal(err)
	}
	for _, text := range moves {
		v.Earlier = append(v.Earlier, v.Position.Key())
		v.Position.Play(move(t, v, text))
	}
	return v
}

func move(t testing.TB, v chess.View, text string) chess.Move {
	t.Helper()
	v.Moves = v.Position.AppendMoves(nil)
	m, err := chess.Rules{}.Parse(v, text)
	if err != nil {
		t.Fatal(text, err)
	}
	return m
}

func TestPickerGivesEachLegalMoveOnce(t *testing.T) {
	s, random := NewSearcher(nnue.Learned(), 0), rand.New(rand.NewPCG(1, 1))
	for range 12 {
		v := view(t, crowded)
		var seen []chess.Move // from other positions, as the table and the killers offer them
		for legal := v.Position.AppendMoves(nil); len(legal) > 0 && len(seen) < 2000; legal = v.Position.AppendMoves(nil) {
			s.begin(t.Context(), v, Request{})
			n := s.root()
			seen = append(seen, legal...)
			for _, m := range seen {
				if n.allows(m) != slices.Contains(legal, m) {
					t.Fatalf("%s: allows(%s) is %v", n.FEN(), m.UCI(), n.allows(m))
				}
			}
			n.killer = seen[random.IntN(len(seen))]
			p := picker{remembered: legal[random.IntN(len(legal))]}
			var picked []chess.Move
			for m := p.next(n, &s.histories); m != 0; m = p.next(n, &s.histories) {
				picked = append(picked, m)
			}
			slices.Sort(picked)
			if slices.Sort(legal); !slices.Equal(picked, legal) {
				t.Fatalf("%s: picked %v of %v", n.FEN(), picked, legal)
			}
			v.Position.Play(p.remembered)
		}
	}
}

func TestLinesAreLegalOrderedAndRepeatable(t *testing.T) {
	v, r := view(t, crowded), Request{Nodes: 20_000, Lines: 4}
	lines, firsts := Analyse(t.Context(), v, r), map[chess.Move]bool{}
	for i, l := range lines {
		if firsts[l.Moves[0]] = true; len(l.Moves) < 2 || i > 0 && l.Score > lines[i-1].Score {
			t.Errorf("line %d of %v is short or out of order", i, lines)
		}
		p := v.Position
		for _, m := range l.Moves {
			if !slices.Contains(p.AppendMoves(nil), m) {
				t.Fatalf("%s is not legal in %s", m.UCI(), p.FEN())
			}
			p.Play(m)
		}
	}
	Analyse(t.Context(), view(t, crowded, "Bxa6"), Request{Nodes: 5000})
	if again := Analyse(t.Context(), v, r); len(firsts) != 4 || !reflect.DeepEqual(lines, again) {
		t.Errorf("got %v, and then %v", lines, again)
	}
}

func TestMatesAreCounted(t *testing.T) {
	for fen, want := range map[string]int{
		"6k1/5ppp/8/8/8/8/5PPP/RR1Q2K1 w - - 0 1":                     1,
		"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 99 80":                      1, // a mate goes before the fifty-move rule
		"5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1":                         2,
		"5rQk/6pp/7N/8/8/8/8/6K1 b - - 0 1":                           -1,
		"r5k1/5Npp/8/8/8/1Q6/6PP/7K w - - 0 1":                        3,
		"2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 1": 2, // by a quiet sacrifice
		"8/8/8/8/8/4k3/8/4K2B b - - 0 1":                              0,
	} {
		if l := Analyse(t.Context(), view(t, fen), Request{Nodes: 200_000})[0]; l.Score.Mate() != want {
			t.Errorf("%s: got %+v, a mate in %d", fen, l, l.Score.Mate())
		}
	}
}

func TestOneMoveIsScored(t *testing.T) {
	v := view(t, chess.StartFEN, "e4", "e5", "Bc4", "Nc6", "Qh5")
	for text, want := range map[string]int{"Nf6": -1, "g6": 0} {
		m := move(t, v, text)
		if l := Analyse(t.Context(), v, Request{Nodes: 3000, Only: []chess.Move{m}})[0]; l.Moves[0] != m || l.Score.Mate() != want {
			t.Errorf("%s: got %+v", text, l)
		}
	}
}

func TestLimits(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if lines := Analyse(ended, view(t, crowded), Request{Nodes: 1 << 30, Lines: 99}); len(lines) != 48 || lines[0].Depth != 1 {
		t.Errorf("with no time there are %d lines", len(lines))
	}
	if l := Analyse(t.Context(), view(t, crowded), Request{Nodes: 1 << 30, Depth: 3})[0]; l.Depth != 3 {
		t.Errorf("the depth is %d", l.Depth)
	}
	if lines := Analyse(t.Context(), view(t, "k7/2Q5/1K6/8/8/8/8/8 b - - 0 1"), Request{Nodes: 100}); len(lines) != 0 {
		t.Errorf("a stalemate has the lines %v", lines)
	}
}

func TestRepeatsToSaveALostGame(t *testing.T) {
	v := view(t, "6k1/q4ppp/8/8/8/8/5PPP/7K b - - 0 1", "Kf8", "Kg1", "Kg8", "Kh1", "Kf8", "Kg1", "Kg8")
	if l := Analyse(t.Context(), v, Request{Nodes: 3000})[0]; l.Moves[0] != move(t, v, "Kh1") || l.Score != 0 {
		t.Errorf("got %+v", l)
	}
}

func TestPlayRemembersOnlyItsOwnGame(t *testing.T) {
	const nodes = 10_000
	v := view(t, crowded)
	fresh := Analyse(t.Context(), v, Request{Nodes: nodes})[0]
	Play(t.Context(), view(t, chess.StartFEN), nodes)
	for range 2 {
		if got := Play(t.Context(), v, nodes); !reflect.DeepEqual(got, fresh) {
			t.Fatalf("got %+v, want %+v", got, fresh)
		}
	}
	v.Position.Play(fresh.Moves[0])
	for _, reply := range v.Position.AppendMoves(nil) {
		next := v.Position
		if next.Play(reply); !idle.players[len(idle.players)-1].leadsTo(&next) {
			t.Errorf("it would forget its game after %s", reply.UCI())
		}
	}
}

func TestPlayKeepsTwoGamesInMind(t *testing.T) {
	views := []chess.View{view(t, chess.StartFEN, "h4", "a5"), view(t, crowded, "a3", "Kf8"), view(t, crowded, "h1g1", "Rb8")}
	for i := range views {
		best := Play(t.Context(), views[i], 5000)
		views[i].Position.Play(best.Moves[0])
		views[i].Position.Play(best.Moves[1])
	}
	for i, want := range []bool{false, true, true} {
		if got := resume(&views[i].Position) != nil; got != want {
			t.Errorf("game %d is remembered: %v", i, got)
		}
	}
}

func TestChanceIsLogistic(t *testing.T) {
	for _, s := range []Score{-mate, -900, -100, 0, 1, 160, 400, mate} {
		if want := 1 / (1 + math.Exp(-float64(s)/EvenOdds)); math.Abs(s.Chance()-want) > 0.001 {
			t.Errorf("%d gives %v, want %v", s, s.Chance(), want)
		}
	}
}

func BenchmarkMillionNodes(b *testing.B) {
	v := view(b, "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/1PN1PN2/PB2BPPP/R2QK2R w KQ - 0 9")
	for b.Loop() {
		Analyse(b.Context(), v, Request{Nodes: 1_000_000})
	}
}
