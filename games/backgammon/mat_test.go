package backgammon

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
)

// unhurried plays at random, but doubles, drops and resigns seldom enough for
// games to get somewhere. It stops after a number of moves.
func unhurried(t *testing.T, options games.Options, seed, moves int) *gametest.Game {
	g := gametest.Begin(t, games.Adapt(Rules{}), options, 2, seed, nil)
	for !g.Over() && len(g.Log) <= moves {
		seat := g.Mover()
		legal, concessions := g.Legal(seat), g.Concessions(seat)
		switch {
		case len(concessions) > 0 && g.Random.IntN(150) == 0:
			g.Move(t, seat, concessions[g.Random.IntN(len(concessions))])
		case slices.Contains(legal, "double") && g.Random.IntN(15) > 0:
			g.Move(t, seat, "roll")
		default:
			g.Step(t)
		}
	}
	return g
}

// gnubgScore prints the score that GNU Backgammon arrives at, after the check.
const gnubgScore = `
score = [0, 0]
for game in gnubg.match(0, 1)["games"]:
    if game["info"]["winner"]:
        score[game["info"]["winner"] == "O"] += game["info"]["points-won"]
print("SCORE", score[0], score[1])
`

func TestGNUBackgammonImportsMatFiles(t *testing.T) {
	gnubg := gametest.Program(t, "gnubg")
	check, err := os.ReadFile(gametest.Oracle(t, "check-mat.py"))
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	script := filepath.Join(folder, "check.py")
	if err := os.WriteFile(script, append(check, gnubgScore...), 0o644); err != nil {
		t.Fatal(err)
	}
	const whole = 100_000
	for seed, c := range []struct {
		options games.Options
		moves   int
		leaves  bool
		names   [2]string
	}{
		{games.Options{}, whole, false, [2]string{"Åsa", "Bjørn"}},
		{games.Options{"cube": "true"}, whole, false, [2]string{"1) 31: 8/5 6/5", "Game 2\n 7 point match"}},
		{games.Options{"match": "1"}, whole, false, [2]string{"same", "Same"}},
		{games.Options{"match": "7"}, whole, false, [2]string{"🎲", strings.Repeat("Ｗ", 32)}},
		{games.Options{"match": "25"}, whole, false, [2]string{"Wins 3 points", "; a : 1, b"}},
		{games.Options{"match": "9"}, 25, false, [2]string{"still", "running"}},
		{games.Options{"match": "9"}, 25, true, [2]string{"12", "Doubles => 2"}},
	} {
		g := unhurried(t, c.options, seed, c.moves)
		score := g.View(games.Spectator()).(View).Score
		if c.leaves {
			g.Do(t, games.Resign, Light)
			score[Dark] += g.View(games.Spectator()).(View).Result.Points()
		}
		record := g.Record(t)
		record.Players[Light].Name, record.Players[Dark].Name = c.names[0], c.names[1]
		mat, err := Mat(record)
		if err != nil {
			t.Fatal(err)
		}
		file := filepath.Join(folder, "game.mat")
		if err := os.WriteFile(file, mat, 0o644); err != nil {
			t.Fatal(err)
		}
		command := exec.Command(gnubg, "-t", "-q", "-r", "-p", script)
		command.Env = append(os.Environ(), "MAT="+file, "HOME="+folder)
		out, _ := command.CombinedOutput()
		if !strings.Contains(string(out), "CHECK ok") || !strings.Contains(string(out), fmt.Sprintln("SCORE", score[0], score[1])) {
			t.Errorf("%v should end %v, but gnubg says:\n%s\nof the file:\n%s", c.options, score, out[max(0, len(out)-400):], mat)
		}
	}
}

func TestMatLayout(t *testing.T) {
	record := games.Record{
		Game: "backgammon", Options: map[string]any{"match": 3, "cube": true},
		Players: []games.RecordPlayer{{Name: "A: b"}, {Name: "?"}},
		Acts:    []games.RecordAct{{Act: games.Start, Chance: dieDraws(1, 3)}},
		Moves: []games.RecordMove{
			{Seat: Dark, Move: "8/5 6/5"}, {Seat: Light, Move: "double"}, {Seat: Dark, Move: "take"},
			{Seat: Light, Move: "roll", Chance: dieDraws(6, 5)}, {Seat: Light, Move: "24/13"},
			{Seat: Dark, Move: "double"}, {Seat: Light, Move: "drop", Chance: dieDraws(6, 1)},
			{Seat: Light, Move: "13/7 8/7"}, {Seat: Dark, Move: "resign"},
		},
	}
	const want = ` 3 point match

 Game 1
 A_b : 0                        Dark : 0
  1)                             31: 8/5 6/5
  2)  Doubles => 2                Takes
  3) 65: 24/18 18/13              Doubles => 4
  4)  Drops
                                  Wins 2 points

 Game 2
 A_b : 0                        Dark : 2
  1) 61: 13/7 8/7
      Wins 3 points and the match
`
	got, err := Mat(record)
	if !strings.Contains(string(got), "Drops          ") {
		t.Error("a short line is not padded")
	}
	if regexp.MustCompile(` +\n`).ReplaceAllString(string(got), "\n") != want {
		t.Errorf("the file is, with the error %v:\n%s", err, got)
	}
	record.Moves[4].Move = "24/12"
	if _, err := Mat(record); err == nil || !strings.Contains(err.Error(), "move 5") {
		t.Errorf("an illegal move gives %v", err)
	}
}

func dieDraws(faces ...int) []games.Draw {
	var draws []games.Draw
	for _, face := range faces {
		draws = append(draws, games.Draw{Kind: games.DieDraw, Of: 6, Value: face})
	}
	return draws
}
