package e2e

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// patience bounds every wait. It is less than the minute after which a table
// posts its board again to nudge a player, which would hide a lost one.
const patience = 55 * time.Second

var (
	long = flag.Bool("long", false, "run the fault tests at full size")
	seed = flag.Uint64("seed", 1, "seeds the players' choices and the moments of the kills")

	program string // set once, before any test
)

// sized picks a value for -short, for the usual run, or for -long.
func sized[T any](short, usual, full T) T {
	switch {
	case *long:
		return full
	case testing.Short():
		return short
	}
	return usual
}

func TestMain(m *testing.M) {
	// Many tests only wait for the bot's timers, so more of them fit than there are cores.
	_ = flag.Set("test.parallel", "4")
	flag.Parse()
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	dir, err := os.MkdirTemp("", "spelbord-e2e")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	program = filepath.Join(dir, "spelbord.exe") // Windows needs the ending, and no other system minds.
	args := []string{"build", "-buildvcs=false", "-o", program}
	// A binary with the race detector takes seconds to start, which is too slow for -short.
	if info, ok := debug.ReadBuildInfo(); ok && !testing.Short() && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race")
	}
	if out, err := exec.Command("go", append(args, "..")...).CombinedOutput(); err != nil {
		return fmt.Errorf("building spelbord: %w\n%s", err, out)
	}
	m.Run()
	return nil
}

// dependOnSources lists the project's folders while a test runs. That is how go
// test learns that a cached result is void when the binary's sources change.
var dependOnSources = sync.OnceValue(func() error {
	return filepath.WalkDir(projectRoot, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != projectRoot && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return nil
	})
})

const projectRoot = "../../.."
