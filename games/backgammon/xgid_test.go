package backgammon

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
)

func TestTheOpeningsXGID(t *testing.T) {
	s := State{Length: 7, HasCube: true, Game: 2, Score: [2]int{1, 4}, Sides: Opening(), Turn: Dark, Phase: Playing, Dice: Dice{5, 2}, Cube: 1, Owner: games.Nobody}
	if got, want := s.XGID(), "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:4:1:0:7:10"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// gnubgReads prints what GNU Backgammon makes of each XGID in a file, from the
// side of the player on turn.
const gnubgReads = `
import os, gnubg
for line in open(os.environ["XGIDS"]):
    gnubg.command("set xgid " + line.strip())
    cube, position = gnubg.cubeinfo(), gnubg.posinfo()
    on = cube["move"]
    owner = {-1: 0, on: 1, 1 - on: -1}[cube["cubeowner"]]
    dice = sorted(position["dice"], reverse=True)
    print("READ", gnubg.positionid(), cube["cube"], owner, dice[0], dice[1], cube["score"][on], cube["score"][1 - on],
          cube["matchto"], str(bool(cube["crawford"])).lower(), cube["jacoby"], flush=True)
`

func TestGNUBackgammonReadsAnXGIDAsTheSamePosition(t *testing.T) {
	gnubg := gametest.Program(t, "gnubg")
	var ids, want []string
	seen := map[string]bool{}
	for seed, options := range []games.Options{{}, {"cube": "true"}, {"match": "1"}, {"match": "2"}, {"match": "2"}, {"match": "2"}, {"match": "3"}, {"match": "3"}, {"match": "3"}, {"match": "5"}, {"match": "7"}, {"match": "11"}} {
		for g := gametest.Begin(t, games.Adapt(Rules{}), options, 2, seed, nil); !g.Over(); g.Step(t) {
			s := g.View(games.Spectator()).(View).State
			if s.Cube > 64 || len(g.Log) > 60 && len(g.Log)%5 != 0 && s.Phase != Doubled {
				continue
			}
			owner := map[int]int{s.Turn: 1, 1 - s.Turn: -1}[s.Owner]
			ids = append(ids, s.XGID())
			want = append(want, fmt.Sprintln("READ", s.Position().ID(), s.Cube, owner, s.Dice[0], s.Dice[1], s.Score[s.Turn], s.Score[1-s.Turn], s.Length, s.IsCrawford() && s.Length > 1, 0))
			for kind, is := range map[string]bool{
				"own cube": owner > 0, "their cube": owner < 0, "Crawford": s.IsCrawford() && s.Length > 1, "doubled": s.Phase == Doubled, "Dark": s.Turn == Dark,
				"own bar": s.Sides[s.Turn][Bar] > 0, "their bar": s.Sides[1-s.Turn][Bar] > 0, "off": s.Sides[0][Off] > 0, "score": s.Score[0] != s.Score[1],
			} {
				seen[kind] = seen[kind] || is
			}
		}
	}
	for kind, was := range seen {
		if !was {
			t.Errorf("no position had: %s", kind)
		}
	}
	folder := t.TempDir()
	for name, text := range map[string]string{"ids": strings.Join(ids, "\n"), "read.py": gnubgReads} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.Command(gnubg, "-t", "-q", "-r", "-p", filepath.Join(folder, "read.py"))
	command.Env = append(os.Environ(), "XGIDS="+filepath.Join(folder, "ids"), "HOME="+folder)
	out, _ := command.CombinedOutput()
	read := 0
	for line := range strings.Lines(string(out)) {
		if !strings.HasPrefix(line, "READ ") {
			continue
		}
		if line != want[read] {
			t.Fatalf("%s is read as\n%swant\n%s", ids[read], line, want[read])
		}
		read++
	}
	if read != len(ids) {
		t.Fatalf("%d of %d were read:\n%s", read, len(ids), out[max(0, len(out)-600):])
	}
	t.Log(read, "positions")
}
