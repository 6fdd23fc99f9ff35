package chess

import (
	"cmp"
	"strconv"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
)

func position(t testing.TB, fen string) Position {
	t.Helper()
	p, err := ParseFEN(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return p
}

func TestPerftOracle(t *testing.T) {
	for _, row := range gametest.Rows(t, gametest.Oracle(t, "chess-perft.tsv")) {
		depth, badDepth := strconv.Atoi(row["depth"])
		want, badNodes := strconv.ParseUint(row["nodes"], 10, 64)
		if err := cmp.Or(badDepth, badNodes); err != nil {
			t.Fatalf("%s: %v", row["name"], err)
		}
		if testing.Short() && want > 200_000 {
			continue
		}
		if got := Perft(position(t, row["fen"]), depth); got != want {
			t.Errorf("%s: %d nodes, want %d", row["name"], got, want)
		}
	}
}

func TestGamesOracle(t *testing.T) {
	for _, row := range gametest.Rows(t, gametest.Oracle(t, "chess-games.tsv")) {
		t.Run(row["name"], func(t *testing.T) {
			// Not through Start, which refuses a position that is already over.
			s := &State{Position: position(t, strings.Replace(row["start_fen"], "startpos", StartFEN, 1))}
			s.Result = s.ending()
			for _, san := range strings.Fields(row["moves"]) {
				seat := int(s.Position.turn)
				view := Rules{}.View(s, games.SeatedAt(seat))
				move, err := Rules{}.Parse(view, san)
				if err != nil || view.SAN(move) != san {
					t.Fatalf("%s in %s is read as %s, %v", san, s.Position.FEN(), move.UCI(), err)
				}
				Rules{}.Apply(s, seat, move, nil)
			}
			view := Rules{}.View(s, games.Spectator())
			if status := cmp.Or(view.Result.Reason, view.Claim, "open"); string(status) != row["status"] {
				t.Errorf("the status is %s, want %s", status, row["status"])
			}
			if fen := s.Position.FEN(); fen != row["final_fen"] {
				t.Errorf("the game ends in %s, want %s", fen, row["final_fen"])
			}
		})
	}
}

func BenchmarkPerft(b *testing.B) {
	start, nodes := position(b, StartFEN), uint64(0)
	for b.Loop() {
		nodes += Perft(start, 5)
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
