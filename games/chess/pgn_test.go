package chess

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"
	"time"

	"spelbord/games"
	"spelbord/games/gametest"
)

func TestPGN(t *testing.T) {
	g := begin(t, "r3k3/8/8/8/8/8/4P3/4K3 b q - 0 12", "O-O-O e4 Kb8")
	g.Do(t, games.TimeOut, 0)
	record := g.Record(t)
	record.Number, record.Started = 7, time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)
	record.Players[0].Name = "\"Å\"]\r\n\\"
	const want = `[Event "Spelbord game 7"]
[Site "Discord"]
[Date "2026.03.04"]
[Round "-"]
[White "\"Å\"] \\"]
[Black "Player 2"]
[Result "0-1"]
[SetUp "1"]
[FEN "r3k3/8/8/8/8/8/4P3/4K3 b q - 0 12"]
[Termination "time forfeit"]

12... O-O-O 13. e4 Kb8 0-1

`
	if got, err := PGN(record); err != nil || string(got) != want {
		t.Errorf("got %v:\n%s", err, got)
	}
	if _, err := PGN(games.Record{Game: "fia"}); err == nil {
		t.Error("another game's record is written")
	}
}

func TestPGNExtractAcceptsOurGames(t *testing.T) {
	program := gametest.Program(t, "pgn-extract")
	long, agreed := begin(t, "", ""), begin(t, "", "d4")
	for !long.Over() {
		long.Step(t)
	}
	agreed.Do(t, games.AgreeDraw, games.Nobody)
	for name, g := range map[string]*gametest.Game{
		"random play":               long,
		`"quoted" \ name\`:          begin(t, "", "f3 e5 g4 Qh4"),
		"two\n[Result \"1-0\"]\x00": begin(t, "", "e4 e5 Nf3"),
		"":                          agreed,
		strings.Repeat(`å"`, 200):   begin(t, "", shuffle+shuffle+"claim"),
		"Black first; {with} % 🙂":   begin(t, "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 40", "dxe3 Kd1 e2 Kc2 e1N"),
		"no moves":                  begin(t, "", ""),
	} {
		record := g.Record(t)
		record.Players[0].Name = name
		pgn, err := PGN(record)
		if err != nil {
			t.Fatal(err)
		}
		var complaints bytes.Buffer
		extract := exec.Command(program, "-s", "-F", "--nofauxep", "-w1000")
		extract.Stdin, extract.Stderr = bytes.NewReader(pgn), &complaints
		out, err := extract.Output()
		white := strings.Split(string(pgn), "\n")[4]
		arrived := len(record.Moves) == 0 || bytes.Contains(out, []byte(record.Notes["fen"]))
		if err != nil || complaints.Len() > 0 || !arrived || !bytes.Contains(out, []byte(white)) {
			t.Errorf("%v %s\nours:\n%s\nread as:\n%s", err, &complaints, pgn, out)
		}
	}
}
