package chess

import (
	"testing"

	"spelbord/games"
)

func TestBadPositionsAreRefused(t *testing.T) {
	for fen, want := range map[string]string{
		" ":                                  "fen_fields",
		"4k3/8/8/8/8/8/8/R3K3 w - - 0 1 2":   "fen_fields",
		"4k3/8/8/8/8/8/R3K3 w - -":           "fen_ranks",
		"4k3/8/8/8/8/7/8/R3K3 w - -":         "fen_rank 3",
		"4k3/8/8/8/8/8/8/R3K3R w - -":        "fen_rank 1",
		"4k3/8/8/8/8/8/8/Å3K3 w - -":         "fen_letter Å",
		"4k3/8/8/8/8/8/8/R3K3 x - -":         "fen_turn",
		"4k3/8/8/8/8/8/8/R3K3 w QQ -":        "fen_castling",
		"4k3/8/8/8/8/8/8/R3K3 w KQ -":        "fen_castling_pieces K",
		"4k3/8/8/8/8/8/8/R3K3 w - e6":        "fen_en_passant",
		"4k3/8/8/8/8/8/8/R3K3 w - - -1 1":    "fen_counters 9999",
		"4k3/8/8/8/8/8/8/R3K3 w - - 0 10000": "fen_counters 9999",
		"8/8/8/8/8/8/8/R3K3 w - -":           "fen_kings chess.side.black",
		"4k3/8/8/8/8/8/8/K3K3 w - -":         "fen_kings chess.side.white",
		"4k3/8/8/8/8/8/8/P3K3 w - -":         "fen_pawn a1",
		"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -":  "fen_too_many chess.side.white",
		"R3k3/8/8/8/8/8/8/4K3 w - -":         "fen_check chess.side.black",
		"R5k1/5ppp/8/8/8/8/8/4K3 b - -":      "fen_over",
		"k7/2Q5/8/8/8/8/8/4K3 b - -":         "fen_over",
		"k7/8/8/8/8/8/8/4KB2 w - -":          "fen_over",
		"4k3/8/8/8/8/8/8/R3K3 w - - 150 99":  "fen_over",
	} {
		if _, _, err := games.Adapt(Rules{}).Settle(games.Options{"fen": fen}); said(err) != want {
			t.Errorf("%q: got %q, want %q", fen, said(err), want)
		}
	}
}

func TestAGivenPositionIsWrittenOutAndUnrated(t *testing.T) {
	options, seating, err := games.Adapt(Rules{}).Settle(games.Options{"fen": " 4k3/8/8/8/4P3/8/8/4K3\nb - e3"})
	if err != nil || !seating.Unrated || options["fen"] != "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1" {
		t.Errorf("got %v, %+v, %v", options, seating, err)
	}
}

func TestKeysNeverChange(t *testing.T) {
	for fen, want := range map[string]uint64{StartFEN: 0x2ed94a6f803884b4, passing: 0xd575fb8423ec045e} {
		if p := position(t, fen); p.Key() != want {
			t.Errorf("%s has the key %#x; stored games need %#x", fen, p.Key(), want)
		}
	}
}

// FuzzFEN checks that what is read can be played from, and stored after any move.
func FuzzFEN(f *testing.F) {
	for _, fen := range []string{StartFEN, castling, promoting, passing, mostMoves, "4k3/8/8/K2pP2r/8/8/8/8 w - d6"} {
		f.Add(fen)
	}
	f.Fuzz(func(t *testing.T, fen string) {
		s, err := startFrom(fen)
		if err != nil {
			return
		}
		for _, m := range s.Position.legal() {
			next := s.Position
			if next.Play(m); position(t, next.FEN()) != next {
				t.Fatalf("after %s, %s does not read back", m.UCI(), next.FEN())
			}
		}
	})
}
