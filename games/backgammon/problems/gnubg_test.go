package problems_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"spelbord/games/backgammon"
	"spelbord/games/backgammon/problems"
	"spelbord/games/gametest"
)

var sample = flag.Int("sample", 60, "how many problems GNU Backgammon judges")

// gnubgJudges runs in GNU Backgammon's own Python, and gives its best move for each XGID.
const gnubgJudges = `
import os, gnubg
for command in ["set player 0 human", "set player 1 human", "set confirm new off", "set threads 1"]:
    gnubg.command(command)
context = {"cubeful": 1, "plies": 2, "deterministic": 1, "prune": 1, "noise": 0.0}
for xgid in os.environ["XGIDS"].split():
    dice = xgid.split(":")[4]
    gnubg.command("set xgid " + xgid.replace(":D:", ":00:"))
    if dice in ("00", "D"):
        _, roll, take, drop = gnubg.cfevaluate(gnubg.board(), gnubg.cubeinfo(), context)[:4]
        best = ("take" if take < drop else "drop") if dice == "D" else ("double" if min(take, drop) > roll else "roll")
    else:
        play = gnubg.findbestmove(gnubg.board(), gnubg.cubeinfo(), context, (int(dice[0]), int(dice[1])))
        best = " ".join(f"{a}/{max(b, 0)}" for a, b in zip(play[::2], play[1::2]) if a > 0)
    print("\nBEST", best, flush=True)
`

func TestGNUBackgammonAgrees(t *testing.T) {
	gnubg, all := gametest.Program(t, "gnubg"), problems.All()
	var picked, ids []string
	for _, i := range rand.New(rand.NewPCG(1, 0)).Perm(len(all))[:min(*sample, len(all))] {
		p, _ := read(t, all[i])
		picked, ids = append(picked, all[i]), append(ids, p.State.XGID())
	}
	script := filepath.Join(t.TempDir(), "judge.py")
	if err := os.WriteFile(script, []byte(gnubgJudges), 0o644); err != nil {
		t.Fatal(err)
	}
	command := exec.Command(gnubg, "--tty", "--quiet", "--no-rc", "--python", script)
	command.Env = append(os.Environ(), "XGIDS="+strings.Join(ids, " "), "HOME="+filepath.Dir(script))
	out, err := command.CombinedOutput()
	answers := strings.Split(string(out), "\nBEST ")[1:]
	if len(answers) != len(picked) {
		t.Fatalf("%d of %d were judged (%v):\n%s", len(answers), len(picked), err, out[max(0, len(out)-600):])
	}
	var rules backgammon.Rules
	agreed := 0
	for i, record := range picked {
		p, v := read(t, record)
		answer, _, _ := strings.Cut(answers[i], "\n")
		if move, err := rules.Parse(v, answer); err == nil && rules.Format(v, move) == p.Best[0].Move {
			agreed++
		} else {
			t.Logf("%s\n\tits best is %s", record, answer)
		}
	}
	t.Logf("GNU Backgammon agrees on %d of %d", agreed, len(picked))
	if agreed*100 < 95*len(picked) {
		t.Error("that is under 95%")
	}
}
