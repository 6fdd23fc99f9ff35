package nnue

import (
	"bytes"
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

func evaluate(p *chess.Position) int {
	var sums Sums
	Learned().Sum(&sums, p)
	return Learned().Evaluate(&sums, p)
}

// randomPlay shows each move of some games, which have castling, en passant, promotions and passes.
func randomPlay(t *testing.T, show func(before, after *chess.Position)) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		p := *position(t, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1")
		for moves := p.AppendMoves(nil); len(moves) > 0 && p.Number() < 80; moves = p.AppendMoves(nil) {
			for _, m := range moves {
				after := p
				after.Play(m)
				show(&p, &after)
			}
			passed := p
			passed.Pass()
			show(&p, &passed)
			p.Play(moves[random.IntN(len(moves))])
		}
	}
}

func TestFollowingAMoveGivesTheSumsOfItsPosition(t *testing.T) {
	n := Learned()
	randomPlay(t, func(before, after *chess.Position) {
		var earlier, got, want Sums
		n.Sum(&earlier, before)
		n.Sum(&want, after)
		if n.Follow(&got, &earlier, after, before); got != want {
			t.Fatalf("the sums are wrong from %s to %s", before.FEN(), after.FEN())
		}
	})
}

func TestBothSidesAndBothWingsAreJudgedAlike(t *testing.T) {
	swapCase := func(r rune) rune {
		if r >= 'A' {
			return r ^ ' '
		}
		return r
	}
	var last chess.Position
	randomPlay(t, func(p, _ *chess.Position) {
		if *p == last {
			return
		}
		last = *p
		board := []rune(strings.Map(swapCase, strings.Fields(p.FEN())[0]))
		slices.Reverse(board)
		turned := position(t, string(board)+" "+p.Turn().Other().String()[:1]+" - - 0 1")
		if got, want := evaluate(turned), evaluate(p); got != want {
			t.Fatalf("%s is %d, and turned round %d", p.FEN(), want, got)
		}
	})
}

func TestWeightsReadBack(t *testing.T) {
	w, err := Parse(savedWeights)
	if err != nil || !bytes.Equal(w.Bytes(), savedWeights) {
		t.Errorf("weights.bin is not written again as it stands: %v", err)
	}
	for _, broken := range [][]byte{nil, savedWeights[1:], append(slices.Clone(savedWeights), 0)} {
		if _, err := Parse(broken); err == nil {
			t.Errorf("%d bytes are accepted", len(broken))
		}
	}
}

func TestLeadsAreInOrder(t *testing.T) {
	last := -50
	for _, army := range []string{"rnbqkbnr/pppppppp", "rnbqkbnr/ppppp1pp", "r1bqkbnr/pppppppp", "rnb1kbnr/pppppppp", "1nb1kbn1/pppppppp"} {
		score := evaluate(position(t, army+"/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"))
		if score < last+40 {
			t.Errorf("against %s White has %d, and against more %d", army, score, last)
		}
		last = score
	}
}

func TestKnownEndingsCountForEitherSide(t *testing.T) {
	for fen, sign := range map[string]int{
		"8/8/4k3/8/8/2NN4/4K3/8 w - - 0 1": 0,
		"8/8/4k3/8/8/2NN4/4K3/8 b - - 0 1": 0,
		"7k/8/8/7P/8/3B4/4K3/8 b - - 0 1":  0, // the bishop cannot reach the corner
		"8/8/4k3/8/8/2BN4/4K3/8 w - - 0 1": 1,
		"8/8/4k3/8/8/2BN4/4K3/8 b - - 0 1": -1,
	} {
		if score := evaluate(position(t, fen)); sign*score < 600*sign*sign || sign == 0 && max(score, -score) > 50 {
			t.Errorf("%s is %d", fen, score)
		}
	}
}
