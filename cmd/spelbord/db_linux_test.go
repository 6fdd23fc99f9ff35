package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// cramped is the program as a process whose files cannot grow past some blocks, as on a full disk.
func cramped(t *testing.T, env environment, blocks int, args ...string) *exec.Cmd {
	script := "ulimit -f " + strconv.Itoa(blocks) + ` && exec "$0" "$@"`
	process := exec.CommandContext(t.Context(), "/bin/sh", slices.Concat([]string{"-c", script, os.Args[0]}, args)...)
	for name, value := range env.with(asProgram, "yes") {
		process.Env = append(process.Env, name+"="+value)
	}
	return process
}

func TestTheDataCommandsNameAFullDisk(t *testing.T) {
	t.Parallel()
	const reason = "the disk is full, or a quota is reached: make room"
	_, env := standIn(t)
	dir, backup, second := env["SPELBORD_DATA_DIR"], filepath.Join(t.TempDir(), "copy.db"), filepath.Join(t.TempDir(), "second.db")
	st, err := dataSettings{DataDir: dir}.open()
	if err != nil || st.Close() != nil {
		t.Fatal(err)
	}
	ends(t, env, []string{"db", "backup", backup}, 0, "Wrote")

	// With no room the bot cannot even write down its reason, and with one block it can.
	for blocks := range 2 {
		var log output
		running := cramped(t, env, blocks, "serve")
		running.Stderr = &log
		if err := running.Start(); err != nil {
			t.Fatal(err)
		}
		log.await(t, "(commands registered)")
		ends(t, env, []string{"db", "check"}, 1, "could not make a copy", reason, dir+" has ")
		ends(t, env, []string{"db", "backup", second}, 1, "no backup was made", reason)
		_ = running.Process.Signal(os.Interrupt) // Waiting fails if this did.
		if err := running.Wait(); err != nil {
			t.Errorf("%v: %s", err, &log)
		}
	}
	for _, line := range [][]string{{"db", "backup", second}, {"db", "restore", backup}} {
		if said, err := cramped(t, env, 40, line...).CombinedOutput(); err == nil || !strings.Contains(string(said), reason) {
			t.Errorf("%q gave %v: %s", line, err, said)
		}
	}
	if said, err := cramped(t, env, 0, "db", "check").CombinedOutput(); err != nil {
		t.Errorf("a check of a stopped bot needs no room, but gave %v: %s", err, said)
	}
	if left, _ := os.ReadDir(dir); len(left) != 2 {
		t.Errorf("the folder holds %v", left)
	}
}
