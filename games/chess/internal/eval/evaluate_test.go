package eval

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"spelbord/games/chess"
)

func position(t *testing.T, fen string) *chess.Position {
	t.Helper()
	p, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

func TestWeightsReadBack(t *testing.T) {
	if string(Learned().Text()) != strings.ReplaceAll(weightsText, "\r\n", "\n") {
		t.Error("weights.txt is not written again as it stands")
	}
	for _, broken := range []string{"", weightsText[:len(weightsText)/2], strings.Replace(weightsText, "/", "", 1)} {
		if _, err := Parse(broken); err == nil {
			t.Errorf("%.30q is accepted", broken)
		}
	}
}

// The second evaluator is traced, which bypasses its memory of pawns, so this holds that to account too.
func TestBothSidesAreJudgedAlike(t *testing.T) {
	swapCase := func(r rune) rune {
		if r >= 'A' {
			return r ^ ' '
		}
		return r
	}
	e, fresh, random := New(Learned()), New(Learned()), rand.New(rand.NewPCG(1, 1))
	for range 20 {
		p := position(t, chess.StartFEN)
		for moves := p.AppendMoves(nil); len(moves) > 0 && p.Number() < 150 && !p.Dead(); moves = p.AppendMoves(nil) {
			ranks := strings.Split(strings.Map(swapCase, strings.Fields(p.FEN())[0]), "/")
			slices.Reverse(ranks)
			mirror := position(t, strings.Join(ranks, "/")+" "+p.Turn().Other().String()[:1]+" - - 0 1")
			fresh.Trace(mirror, new(Trace))
			if got, want := e.Evaluate(p), fresh.Evaluate(mirror); got != want {
				t.Fatalf("%s is %d, and its mirror %d", p.FEN(), got, want)
			}
			p.Play(moves[random.IntN(len(moves))])
		}
	}
}

func TestKnownEndings(t *testing.T) {
	for fen, wins := range map[string]bool{
		"8/8/4k3/8/8/2NN4/4K3/8 w - - 0 1":  false,
		"8/8/4k3/4b3/8/3R4/4K3/8 w - - 0 1": false,
		"7k/8/8/7P/8/3B4/4K3/8 w - - 0 1":   false, // the bishop cannot reach the corner
		"7k/8/8/7P/8/4B3/4K3/8 w - - 0 1":   true,
		"8/8/4k3/8/8/2BN4/4K3/8 w - - 0 1":  true,
		"8/8/4k3/4r3/8/3Q4/3K4/8 w - - 0 1": true,
	} {
		if score := New(Learned()).Evaluate(position(t, fen)); wins && score < 300 || !wins && abs(score) > 80 {
			t.Errorf("%s is %d", fen, score)
		}
	}
}
