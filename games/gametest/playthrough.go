package gametest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"spelbord/games"
)

// Playthrough plays a game to its end at random, and compares every step with
// testdata/<name>.txt, so that a change of rules shows as a diff. Describe puts
// a spectator's view on one line. With SPELBORD_RECORD=1 the file is written.
func Playthrough[V any](t *testing.T, name string, g *Game, describe func(V) string) {
	t.Helper()
	var out strings.Builder
	fmt.Fprintf(&out, "%s for %d, options %v\n", g.Rules.Spec().Name, g.Seats(), map[string]string(g.Setup.Options))
	for {
		fmt.Fprintf(&out, "\n%d. seat %d: %s%s\n", len(g.Log)-1, g.Last.Seat, g.Last.Move, g.Last.Act)
		for _, event := range g.Last.Events {
			line := fmt.Sprintf("   %s seat %d %v %s", event.Kind, event.Seat, event.Numbers, event.Text)
			fmt.Fprintln(&out, strings.TrimRight(strings.Replace(line, " []", "", 1), " "))
		}
		fmt.Fprintf(&out, "   = %s\n", describe(g.View(games.Spectator()).(V)))
		if g.Over() {
			break
		}
		fmt.Fprintf(&out, "   seat %d may: %s\n", g.Mover(), strings.Join(g.Legal(g.Mover()), ", "))
		g.Step(t)
	}
	outcome, _ := g.Outcome()
	fmt.Fprintf(&out, "\n%+v\n", outcome)
	compareRecorded(t, filepath.Join("testdata", name+".txt"), out.String())
}

func compareRecorded(t *testing.T, path, got string) {
	t.Helper()
	if os.Getenv("SPELBORD_RECORD") != "" {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	recorded, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; SPELBORD_RECORD=1 writes it", err)
	}
	want := append(strings.Split(strings.ReplaceAll(string(recorded), "\r\n", "\n"), "\n"), "(the end)")
	for i, line := range append(strings.Split(got, "\n"), "(the end)") {
		if line != want[i] {
			t.Fatalf("%s line %d\n got: %s\nwant: %s\nIf the rules were meant to change, SPELBORD_RECORD=1 writes it again.", path, i+1, line, want[i])
		}
	}
}
