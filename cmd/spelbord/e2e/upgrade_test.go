//go:build earlier

package e2e

import (
	"bytes"
	"flag"
	"path/filepath"
	"strings"
	"testing"

	"spelbord/bot/sandbox"
)

var earlierProgram = flag.String("earlier", "", "the program of an earlier release, to upgrade from")

// The fixtures of package commands hold what an earlier release stored. This test
// needs that release's program, and so is built only with the tag "earlier".
func TestAnUpgradeFromAnEarlierProgramAndTheWayBack(t *testing.T) {
	if *earlierProgram == "" {
		t.Fatal("name the earlier program with -earlier")
	}
	for name, key := range map[string]string{"plain": "", "encrypted": fixtureKey} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, sandbox.Config{})
			w.useKeys(key, "")
			w.program = *earlierProgram
			w.start()
			var tables []*table
			for _, g := range everyGame() {
				tables = append(tables, w.open(t, g, typing))
				tables[len(tables)-1].playEarlier(t)
			}
			w.idle()
			w.kill()
			var before []table
			for _, tb := range tables {
				before = append(before, *tb)
			}

			w.program = program
			w.start()
			for _, tb := range tables {
				tb.play(t, tapping, endless)
				if record := tb.verified(t); !record.Finished {
					t.Errorf("%s was not played out", tb.name)
				}
			}
			w.idle()
			w.kill()
			w.audit(tables...)
			w.checkDatabase()

			w.refuseNewerData()
			w.goBack()
			for i := range before {
				w.audit(&before[i])
			}
		})
	}
}

// playEarlier makes the first moves of a game, which is then still running.
func (tb *table) playEarlier(t *testing.T) {
	moves := 6
	if tb.command == "play timeline" {
		moves = 1
	}
	if tb.play(t, typing, moves).over {
		t.Fatalf("%s is over before the upgrade", tb.name)
	}
}

// refuseNewerData expects the earlier program to say what is wrong, and to touch nothing.
func (w *world) refuseNewerData() {
	upgraded := w.file()
	for command, status := range map[string]int{"serve": 78, "db check": 1} {
		p := launchProgram(w.t, w.env, *earlierProgram, strings.Fields(command)...)
		if p.status() != status || !strings.Contains(p.output(), "written by a newer version of spelbord, and is left untouched") {
			w.t.Errorf("the earlier program's %s exited with %d: %s", command, p.status(), p.output())
		}
	}
	if !bytes.Equal(w.file(), upgraded) {
		w.t.Error("the earlier program changed the file")
	}
}

// goBack has the earlier program restore the backup that the upgrade made, as the manual says.
func (w *world) goBack() {
	kept, _ := filepath.Glob(filepath.Join(w.dir, "backups", "*-before-migration.db"))
	if len(kept) != 1 {
		w.t.Fatalf("the backups from before the migration are %q", kept)
	}
	for _, args := range [][]string{{"db", "restore", kept[0]}, {"db", "check"}} {
		if p := launchProgram(w.t, w.env, *earlierProgram, args...); p.status() != 0 {
			w.t.Fatalf("the earlier program's %s: %s", args, p.output())
		}
	}
}
