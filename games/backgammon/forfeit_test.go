package backgammon

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
)

// A game or a match can be given up by either seat, whatever the game waits for.
func TestAMatFileScoresWhatWasGivenUp(t *testing.T) {
	gnubg, check, folder := gametest.Program(t, "gnubg"), gametest.Oracle(t, "check-mat.py"), t.TempDir()
	for seed, waits := range []Phase{Rolling, Playing, Doubled, Offered} {
		g := unhurried(t, games.Options{"match": "25"}, seed, 4)
		view := func() View { return g.View(games.Spectator()).(View) }
		for i, act := range []games.Act{games.Concede, games.Concede, []games.Act{games.Resign, games.TimeOut}[seed%2]} {
			for played := 0; played < 3 || view().Phase != waits; played++ {
				switch legal := g.Legal(g.Mover()); {
				case played >= 3 && waits == Offered:
					g.Move(t, g.Mover(), "resign single")
				case played >= 3 && waits == Doubled && slices.Contains(legal, "double"):
					g.Move(t, g.Mover(), "double")
				default:
					g.Move(t, g.Mover(), legal[0])
				}
			}
			g.Do(t, act, (g.Mover()+i)%2)
		}
		record := g.Record(t)
		if _, err := games.Verify(g.Rules, record); err != nil {
			t.Fatal(err)
		}
		mat, err := Mat(record)
		if err != nil {
			t.Fatal(err)
		}
		var score [2]int
		for _, win := range regexp.MustCompile(`(?m)^( +)Wins (\d+)`).FindAllStringSubmatch(string(mat), -1) {
			points, _ := strconv.Atoi(win[2])
			score[min(len(win[1])/30, 1)] += points
		}
		file := filepath.Join(folder, fmt.Sprint(seed, ".mat"))
		if err := os.WriteFile(file, mat, 0o644); err != nil {
			t.Fatal(err)
		}
		command := exec.Command(gnubg, "-t", "-q", "-r", "-p", check)
		command.Env = append(os.Environ(), "MAT="+file, "HOME="+folder)
		out, _ := command.CombinedOutput()
		if score != view().Score || !strings.Contains(string(out), "CHECK ok") || strings.Contains(string(out), "WARNING") {
			t.Errorf("the match ended %v, the file has %v, and gnubg says:\n%s\nof:\n%s", view().Score, score, out[max(0, len(out)-400):], mat)
		}
	}
}
