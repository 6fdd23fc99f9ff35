package chess

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
)

const (
	bothTakeC4 = "rnb1kbnr/p1q1pppp/8/1p6/2p5/1P2PN2/3P1PPP/RNBQKB1R w KQkq - 0 1"
	castling   = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
	promoting  = "3r4/4P3/8/8/8/k7/8/7K w - - 0 1"
	twoKnights = "4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1"
	passing    = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
	bothTakeE5 = "k7/8/8/4p2Q/3P4/8/8/4K3 w - - 0 1"
	mostMoves  = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"
)

func begin(t testing.TB, fen, moves string) *gametest.Game {
	t.Helper()
	g := gametest.Begin(t, games.Adapt(Rules{}), games.Options{"fen": fen}, 2, 1, nil)
	for _, move := range strings.Fields(moves) {
		g.Move(t, g.Mover(), move)
	}
	return g
}

// said puts a refusal on one line, with its choices in order.
func said(err error) string {
	var refusal *games.Refusal
	if !errors.As(err, &refusal) {
		return fmt.Sprint("no refusal: ", err)
	}
	words := []string{refusal.Code}
	for i := 1; i < len(refusal.Args); i += 2 {
		words = append(words, fmt.Sprint(refusal.Args[i]))
	}
	return strings.Join(append(words, slices.Sorted(slices.Values(refusal.Choices))...), " ")
}

func TestMovesAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ fen, want, typed string }{
		{"", "Nf3", "nf3|NF3|g1f3|G1F3|g1-f3|g1 f3| Nf3+ |1. Nf3|1.Nf3|1 Nf3|1...Nf3|Sf3|sf3|♘f3|♞f3|Ng1-f3|Ng1–f3|Ngf3|N1f3|Nxf3|" +
			"Nf3!?|Nf3 $1|Nf3 +-|Nf3.|N f3|`Nf3`|knight f3|Knight to f3|springare till f3|springer f3|g1 to f3|g1->f3"},
		{"", "e4", "e4|E4|e2e4|e2-e4|Pe4|♟️e4|pawn e4|bonde e4|1. e4!"},
		{"", "d4", "d4|D4|d2d4|D2d4|D2D4"},
		{"", "b4", "b4|B4|b2b4|B2b4"},
		{"", "Nc3", "b1c3|B1c3|B1C3"},
		{bothTakeC4, "bxc4", "bxc4|bc4|b3c4|b3xc4|b:c4|Pxc4|xc4"},
		{bothTakeC4, "Bxc4", "Bxc4|Bc4|Lxc4|lxc4|♗xc4|f1c4|bf1c4|B×c4|bishop takes c4|löpare slår c4|løper c4"},
		{bothTakeC4, "Bd3", "bd3|BD3"},
		{bothTakeC4, "Qc2", "Dc2|dc2|qc2|dam c2|dronning c2"},
		{bothTakeC4, "Rxa7", "Txa7|ta7|tårn a7"},
		{bothTakeE5, "dxe5", "dxe5|de5"},
		{bothTakeE5, "Qxe5", "Dxe5|Qe5"},
		{"k7/8/8/4p3/3P4/8/8/4K3 w - - 0 1", "dxe5", "Dxe5|DXE5"},
		{"7k/8/8/R7/8/8/8/7K b - - 0 1", "Kg8", "kg8|1... Kg8|…Kg8"},
		{"k7/7p/8/B7/8/8/8/B6K w - - 0 1", "B1c3", "B1c3|b1c3|a1c3"},
		{castling, "O-O", "0-0|o-o|O-O|OO|00|0 0|O–O|e1g1|Kg1|e1h1|Kxh1|5. 0-0+|castle short|castle kingside|kort rockad|kort rokade"},
		{castling, "O-O-O", "0-0-0|o-o-o|ooo|e1c1|e1a1|long castle|lång rockad|lang rokade"},
		{"r3k2r/8/8/8/8/8/8/R3K2R b q - 0 1", "O-O-O", "0-0-0|e8c8|e8a8|castle|rockad"},
		{promoting, "e8=Q", "e8=Q|e8Q|e8q|e7e8q|E7E8Q|e8(Q)|e8/Q|e8=D|e8d|e8=♕|e8 queen|e7-e8=Q+"},
		{promoting, "exd8=N", "exd8=N|ed8n|e7d8s"},
		{promoting, "e8=B", "e8b|e8=L"},
		{passing, "exd6", "exd6|exd6 e.p.|exd6ep|exd6 e.p.+|ed6|e5d6|exd6 en passant|exd6 (ep)"},
		{"6k1/5ppp/8/8/8/8/8/R5K1 w - - 100 80", "Ra8#", "Ra8|Ra8+|Ra8++|Ra8 mate|Ta8 schack matt|Ra8# 1-0"},
		{"6k1/5ppp/8/8/8/8/8/R5K1 w - - 100 80", "claim", "claim|Claim| claim draw|kräv remi|krev remis"},
	} {
		g := begin(t, c.fen, "")
		for typed := range strings.SplitSeq(c.typed, "|") {
			if got, err := g.Read(g.Mover(), typed); got != c.want {
				t.Errorf("%q in %q is read as %q, %v; want %s", typed, c.fen, got, err, c.want)
			}
		}
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	for _, c := range []struct{ fen, typed, want string }{
		{"", "hello", "unreadable"},
		{"", "e9", "unreadable"},
		{"", "e4 e5 Nf3", "unreadable"},
		{"", "claim", "no_claim"},
		{twoKnights, "Nd2", "ambiguous Nbd2 Nfd2"},
		{bothTakeC4, "BXC4", "ambiguous Bxc4 bxc4"},
		{bothTakeE5, "DXE5", "ambiguous Qxe5 dxe5"},
		{castling, "castle", "ambiguous O-O O-O-O"},
		{promoting, "e8", "promotion_needed e8=B e8=N e8=Q e8=R"},
		{promoting, "e7e8", "promotion_needed e8=B e8=N e8=Q e8=R"},
		{promoting, "e8=K", "promotion_needed e8=B e8=N e8=Q e8=R"},
		{"", "e4=Q", "no_promotion e4"},
		{twoKnights, "Qd2", "no_piece chess.piece.queen"},
		{twoKnights, "Ncd2", "no_piece_there chess.piece.knight c"},
		{"", "e3e4", "empty_square e3"},
		{"k7/8/8/8/8/8/5Q2/4K3 w - - 0 1", "d2d4", "empty_square d2"},
		{"", "e7e5", "not_yours e7"},
		{"", "Nd2", "own_piece d2"},
		{"", "Nf4", "cannot_reach chess.piece.knight f4"},
		{"", "e5", "cannot_reach chess.piece.pawn e5"},
		{passing, "d6", "cannot_reach chess.piece.pawn d6 exd6"},
		{"", "Bc4", "blocked chess.piece.bishop e2"},
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1", "Qxd2", "blocked chess.piece.queen d7"},
		{"4k3/8/8/8/8/4n3/4P3/4K3 w - - 0 1", "e4", "pawn_blocked e3"},
		{"4k3/8/8/8/8/4n3/4P3/4K3 w - - 0 1", "e3", "pawn_blocked e3"},
		{"", "exd3", "pawn_no_capture d3"},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - - 0 2", "exd6", "en_passant_late"},
		{"4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 2", "exd6", "pinned chess.piece.pawn e5"},
		{"4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "pinned chess.piece.knight e2"},
		{"4k3/4r3/8/8/8/8/P7/4K3 w - - 0 1", "a3", "in_check"},
		{"4k3/3r4/8/8/8/8/P7/4K3 w - - 0 1", "Kd1", "king_attacked d1"},
		{"", "O-O", "castle_blocked f1"},
		{"", "e1c1", "castle_blocked d1"},
		{"r3k2r/8/8/8/8/8/8/R3K2R w Qkq - 0 1", "e1h1", "castle_rights"},
		{"k7/8/8/8/8/8/8/4R2K w - - 0 1", "O-O", "castle_rights"},
		{"k3r3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "castle_in_check"},
		{"k4r2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "castle_through_check f1"},
		{"k5r1/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", "king_attacked g1"},
	} {
		g := begin(t, c.fen, "")
		if _, err := g.Read(g.Mover(), c.typed); said(err) != c.want {
			t.Errorf("%q in %q: got %q, want %q", c.typed, c.fen, said(err), c.want)
		}
	}
}

func TestEveryFormOfEveryMoveReadsBack(t *testing.T) {
	nordic := strings.NewReplacer("Q", "D", "R", "T", "B", "L", "N", "S")
	check := func(g *gametest.Game) {
		v := g.View(games.SeatedAt(g.Mover())).(View)
		for _, m := range v.Moves {
			san := v.SAN(m)
			for _, typed := range []string{san, m.UCI(), nordic.Replace(san), strings.ReplaceAll(san, "x", "")} {
				if got, err := (Rules{}).Parse(v, typed); got != m {
					t.Fatalf("%q in %s is read as %s, %v", typed, v.Position.FEN(), got.UCI(), err)
				}
			}
		}
	}
	check(begin(t, mostMoves, ""))
	for g := begin(t, "", ""); !g.Over(); g.Step(t) {
		check(g)
	}
}

func FuzzParse(f *testing.F) {
	for _, fen := range []string{StartFEN, bothTakeC4, castling, promoting, passing, mostMoves} {
		for _, typed := range []string{"bxc4", "B1c3", "O-O", "e8=Q", "exd6 e.p.", "♘f3", "Kg1", "\xff"} {
			f.Add(fen, typed)
		}
	}
	f.Fuzz(func(t *testing.T, fen, typed string) {
		s, err := startFrom(fen)
		if err != nil {
			return
		}
		v := Rules{}.View(s, games.SeatedAt(int(s.Position.turn)))
		move, err := Rules{}.Parse(v, typed)
		var refusal *games.Refusal
		if err == nil && !slices.Contains(Rules{}.Legal(v), move) || err != nil && !errors.As(err, &refusal) {
			t.Fatalf("got %s, %v", move.UCI(), err)
		}
		if refusal != nil {
			for _, choice := range refusal.Choices {
				if _, err := (Rules{}).Parse(v, choice); err != nil {
					t.Fatalf("the choice %s is refused: %v", choice, err)
				}
			}
		}
	})
}
