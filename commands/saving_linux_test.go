package commands_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// breakWrites makes every write to the database fail, by putting a read-only
// descriptor in the place of its own, until the function returned is called.
func (r *room) breakWrites() (mend func()) {
	path := filepath.Join(r.dir, "spelbord.db")
	links, err := filepath.Glob("/proc/self/fd/*")
	r.must(err)
	for _, link := range links {
		if target, _ := os.Readlink(link); target != path {
			continue
		}
		fd, _ := strconv.Atoi(filepath.Base(link))
		writable, err := unix.Dup(fd)
		r.must(err)
		readOnly, err := os.Open(path)
		r.must(err)
		r.must(unix.Dup2(int(readOnly.Fd()), fd))
		r.must(readOnly.Close())
		return func() {
			r.must(unix.Dup2(writable, fd))
			r.must(unix.Close(writable))
		}
	}
	r.Fatal("the database is not open")
	return nil
}

func TestTimeInWhichNoMoveCouldBeSavedIsGivenBack(t *testing.T) {
	for _, outage := range []time.Duration{time.Second, 16 * time.Second} {
		t.Run(outage.String(), func(t *testing.T) {
			r := newRoom(t)
			ann, bo := r.chess("pace", "30s")
			alternate(ann, bo, "e4 e5")
			r.pass(15 * time.Second)
			bo.run("settings", "auto_roll", true) // the last write that works

			mend := r.breakWrites()
			for range outage / time.Second {
				r.clock.Add(time.Second.Milliseconds())
				r.says(ann.run("move", "move", "Nf3"), "Your game is as it was")
				_, _ = r.host.Work(t.Context()) // It fails too, whenever anything is due.
			}
			mend()
			r.failures = nil
			bo.run("settings", "auto_roll", false)
			r.endsAfter(ann, 15*time.Second)
		})
	}
}
