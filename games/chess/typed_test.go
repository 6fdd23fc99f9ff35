package chess

import (
	"strings"
	"testing"

	"spelbord/games"
)

const (
	englishLetters = "PNBRQK"
	nordicLetters  = "BSLTDK"
)

// reading gives the move that a text is read as, or its refusal.
func reading(t *testing.T, fen, typed, letters string) string {
	t.Helper()
	g := begin(t, fen, "")
	v := g.View(games.SeatedAt(g.Mover())).(View)
	move, err := v.Read(typed, letters)
	if err != nil {
		return said(err)
	}
	return v.SAN(move)
}

func TestALetterThatIsAlsoAFileIsNeverMisread(t *testing.T) {
	const (
		bishopOnC4    = "rnbqkbnr/pppp1ppp/8/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 0 3"
		bishopBlocked = "4k3/8/8/8/2p5/1P6/4P3/4KB2 w - - 0 1"
		queenBlocked  = "k7/8/8/4p1pQ/3P4/8/8/4K3 w - - 0 1"
		pawnPinned    = "k2r4/8/8/4p2Q/3P4/8/8/3K4 w - - 0 1"
		bothReachD4   = "k7/8/8/8/7Q/8/3P4/4K3 w - - 0 1"
	)
	for _, typed := range strings.Fields("Bb4 bb4 BB4 Bb3 Dd4 dd4") {
		for _, letters := range []string{englishLetters, nordicLetters, ""} {
			if got := reading(t, "", typed, letters); !strings.HasSuffix(got, " "+strings.ToLower(typed[1:])) {
				t.Errorf("%q with %q gives %s, and should only offer the pawn's step", typed, letters, got)
			}
		}
	}
	for _, c := range []struct{ fen, typed, inEnglish, inNordic string }{
		{bishopOnC4, "bb3", "Bb3", "Bb3"},
		{bishopOnC4, "Bb3", "Bb3", "Bb3"},
		{bishopOnC4, "BB3", "Bb3", "Bb3"},
		{bishopOnC4, "Pb3", "b3", "b3"},
		{bothTakeE5, "Dxe5", "dxe5", "Qxe5"},
		{bothTakeE5, "1. De5!", "dxe5", "Qxe5"},
		{bothTakeE5, "DXE5", "dxe5", "ambiguous Qxe5 dxe5"},
		{bothTakeE5, "dxe5", "dxe5", "dxe5"},
		{bothTakeE5, "dam x e5", "Qxe5", "Qxe5"},
		{bothTakeC4, "Bxc4", "Bxc4", "Bxc4"},
		{bothTakeC4, "Dc2", "Qc2", "Qc2"},
		{bothReachD4, "Dd4", "ambiguous Qd4 d4", "Qd4"},
		{bishopBlocked, "Bxc4", "blocked chess.piece.bishop e2 bxc4", "blocked chess.piece.bishop e2 bxc4"},
		{queenBlocked, "Dxe5", "dxe5", "blocked chess.piece.queen g5 dxe5"},
		{pawnPinned, "dxe5", "pinned chess.piece.pawn d4 Qxe5", "pinned chess.piece.pawn d4 Qxe5"},
		{"", "Be4", "cannot_reach chess.piece.bishop e4", "cannot_reach chess.piece.bishop e4 e4"},
	} {
		for letters, want := range map[string]string{englishLetters: c.inEnglish, nordicLetters: c.inNordic} {
			if got := reading(t, c.fen, c.typed, letters); got != want {
				t.Errorf("%q with %s in %q gives %s, want %s", c.typed, letters, c.fen, got, want)
			}
		}
	}
}

func TestMovesAreReadInWords(t *testing.T) {
	for _, c := range []struct{ fen, want, typed string }{
		{"", "Nf3", "hest f3|häst till f3|Hästen på g1 till f3|horse f3|move the knight to f3|flytt springeren til f3|knightf3|hestf3|knight g1 to f3"},
		{"", "e4", "bonden till e4|e-pawn to e4|e-bonden til e4|pawn from e2 to e4"},
		{bothTakeC4, "Bxc4", "bishop takes pawn on c4|löparen tar bonden på c4|løper slår bonde|bishop x pawn|bishop f1 to c4, takes pawn"},
		{bothTakeC4, "bxc4", "b-pawn takes c4|bonde tar bonde|pawn takes a pawn"},
		{bothTakeC4, "ambiguous Bxc4 bxc4", "c4 (takes pawn)|c4 (slår bonde)|takes c4|take on c4|slår på c4"},
		{"", "nothing_takes f3", "take f3"},
		{"1k6/8/8/8/8/8/7K/R6R w - - 0 1", "Rad1", "Ta d1|Ta-d1"},
		{"7k/8/8/1Pp5/4B3/8/8/4K3 w - c6 0 2", "ambiguous Bc6 bxc6", "Bxc6"},
		{bothTakeC4, "no_such_capture chess.piece.queen", "bishop takes queen|bishop takes queen on c4"},
		{castling, "O-O", "g1 (castle kingside)|g1 (kort rockad)|castle king side|rockera kort|liten rokade"},
		{castling, "O-O-O", "c1 (lang rokade)|castles queen-side|rockera långt"},
		{promoting, "e8=Q", "e8 promotes to queen|e8 blir dam|pawn e7 to e8, becomes a queen"},
		{promoting, "exd8=Q", "pawn e7 to d8, takes rook, becomes a queen"},
		{promoting, "promotion_needed exd8=B exd8=N exd8=Q exd8=R", "e7 takes rook on d8|d8 (takes rook)"},
		{promoting, "ambiguous e8=Q exd8=Q", "Queen"},
		{"8/4P3/8/8/8/k7/8/7K w - - 0 1", "e8=R", "Rook|Torn|tårn"},
		{"8/4P3/8/8/8/k7/8/6RK w - - 0 1", "unreadable e8=R", "Rook"},
		{passing, "exd6", "d6 (takes en passant)|en passant|En passant!|e.p.|takes en passant|bonden slår en passant"},
		{"4k3/8/8/2PpP3/8/8/8/4K3 w - d6 0 2", "ambiguous cxd6 exd6", "en passant"},
		{bothTakeC4, "no_such_capture chess.piece.pawn", "en passant"},
		{"", "e4", "king's pawn to e4|King’s pawn e4|the kings pawn to e4|kungsbonden till e4|e2 pawn to e4"},
		{"", "d4", "queen's pawn to d4|dronningbonden til d4"},
		{"", "Nh3", "g1 knight to h3|the g1-knight h3|g1 häst till h3"},
	} {
		for typed := range strings.SplitSeq(c.typed, "|") {
			for _, letters := range []string{englishLetters, nordicLetters} {
				if got := reading(t, c.fen, typed, letters); got != c.want {
					t.Errorf("%q with %s gives %s, want %s", typed, letters, got, c.want)
				}
			}
		}
	}
}

func TestPositionsAreReadAsTheyArePasted(t *testing.T) {
	const ending = "8/8/4k3/8/8/4K3/4P3/8"
	for want, texts := range map[string][]string{
		ending + " b - - 0 1": {
			ending + "_b_-_-_0_1", ending + " b", ending + " b -", ending + " b – – 0 1", "`" + ending + " b - - 0 1`", "FEN: " + ending + " b - - 0 1.",
			"position fen " + ending + " b - - 0 1", ending + ` b - - bm Kd6; id "x";`,
			"https://lichess.org/analysis/standard/" + ending + "_b_-_-_0_1?color=black#0", "<https://lichess.org/editor/" + ending + "%20b%20-%20-%200%201>",
			"lichess.org/analysis/" + ending + " b - - 0 1", "[here](https://lichess.org/analysis/" + ending + "_b)",
			"https://www.chess.com/analysis?tab=analysis&fen=" + strings.ReplaceAll(ending, "/", "%2F") + "+b+-+-+0+1&flip=false",
			`[Site "https://lichess.org/abcd1234"] [SetUp "1"] [FEN "` + ending + ` b - - 0 1"] *`, "[FEN “" + ending + " b”]",
		},
		StartFEN:                           {strings.Fields(StartFEN)[0]},
		"r3k3/8/8/8/8/8/8/4K2R b Kq - 0 1": {"r3k3/8/8/8/8/8/8/4K2R b"},
		"r3k3/8/8/8/8/8/8/4K2R b - - 0 1":  {"r3k3/8/8/8/8/8/8/4K2R b -"},
		"R3k3/8/8/8/8/8/8/4K3 b - - 0 1":   {"R3k3/8/8/8/8/8/8/4K3"},
		"fen_link":                         {"https://lichess.org/abcd1234", "https://www.chess.com/game/live/1"},
		"fen_ranks":                        {"hello", "8/" + ending},
	} {
		for _, text := range texts {
			options, _, err := games.Adapt(Rules{}).Settle(games.Options{"fen": text})
			if got := options["fen"]; err == nil && got != want || err != nil && said(err) != want {
				t.Errorf("%q gives %q, %v; want %s", text, got, err, want)
			}
		}
	}
}

func FuzzPastedFEN(f *testing.F) {
	for _, text := range []string{"https://a.org/8/8/4k3/8/8/4K3/4P3/8_b?x#y", `[FEN "4k3/8/8/8/8/8/8/R3K3"]`, "a.org/?fen=%2F"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		options := games.Options{"fen": text}
		if _, err := (Rules{}).Settle(options); err != nil || text == "" {
			return
		}
		if again, err := pastedFEN(options["fen"]); again != options["fen"] {
			t.Errorf("%q gives %q, which is read as %q, %v", text, options["fen"], again, err)
		}
	})
}
