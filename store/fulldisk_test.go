//go:build unix

package store

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// A limit on the size of files is for a whole process, so the test starts another.
func TestAFullDisk(t *testing.T) {
	const variable = "SPELBORD_TEST_FULL_DISK"
	if os.Getenv(variable) == "" {
		t.Parallel()
		child := exec.Command(os.Args[0], "-test.run=^TestAFullDisk$", "-test.v")
		child.Env = append(os.Environ(), variable+"=1")
		if out, err := child.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS") {
			t.Fatalf("%v: %s", err, out)
		}
		return
	}
	var room syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &room))
	dir := furnished(t, Options{}, 3)
	s := open(t, dir, Options{})

	var (
		mu           sync.Mutex
		acknowledged = map[string]bool{}
	)
	write := func(round string) (refusals int) {
		var all sync.WaitGroup
		for writer := range 8 {
			all.Go(func() {
				for i := range 12 {
					id := fmt.Sprint(round, writer, "-", i)
					err := s.Update(func(tx *Tx) error { tx.PutUser(id, User{Zone: strings.Repeat("x", 4000)}); return nil })
					mu.Lock()
					if acknowledged[id] = err == nil; err != nil {
						refusals++
					}
					mu.Unlock()
				}
			})
		}
		all.Wait()
		view(t, s, func(tx *Tx) {
			for id, kept := range acknowledged {
				equal(t, "whether "+id+" is stored", tx.HasUser(id), kept)
			}
		})
		return refusals
	}

	// First the file cannot grow. Then not even its own pages can be written.
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 256 << 10, Max: room.Max}))
	if refusals := write("tight"); refusals == 0 || refusals == 96 {
		t.Errorf("%d changes were refused as the disk filled", refusals)
	}
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 10, Max: room.Max}))
	equal(t, "the refusals on a full disk", write("full"), 96)

	u, log := upkeep(time.Hour, 1, time.Hour)
	s.newMaintenance(u, noon).round(t.Context(), noon.Add(settling))
	if !strings.Contains(log.String(), "the backup failed") || s.compact(t.Context()) == nil {
		t.Errorf("a backup or a compaction did not fail: %s", log)
	}
	equal(t, "the folder", namesIn(dir), []string{backupFolder, fileName, lockName})
	equal(t, "the backups", namesIn(filepath.Join(dir, backupFolder)), "[]")

	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &room))
	equal(t, "the refusals with room again", write("roomy"), 0)
	must(t, s.Close())

	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 10, Max: room.Max}))
	s = open(t, dir, Options{})
	equal(t, "the refusals after a start on a full disk", write("restarted"), 96)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &room))
	sound(t, s)
}
