package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/games/gametest"
	"spelbord/store"
)

// The paths within the recorded folder.
const (
	dataFolder   = "data"
	liveDatabase = dataFolder + "/" + databaseFile
	backupFolder = dataFolder + "/backups"
)

// erasedZone is stored for one user only, who then deletes their data.
const erasedZone = "Pacific/Chatham"

// recording is a world whose program runs under strace, so that its folder can
// afterwards be rebuilt as a power cut could have left it.
type recording struct {
	*world
	strace string
	folder string
	first  image // what the folder held before the first run
	stages []stage
	tables []*table
}

// stage is one run of the program.
type stage struct {
	name  string
	keys  store.Options
	calls []call
}

func newRecording(t *testing.T, first image) *recording {
	t.Helper()
	r := &recording{strace: gametest.Program(t, "strace"), world: newWorld(t, sandbox.Config{}), first: first}
	var err error
	r.folder, err = filepath.EvalSymlinks(r.dir)
	r.must(errors.Join(err, first.writeTo(r.folder)))
	r.dir = filepath.Join(r.folder, dataFolder)
	r.env = append(r.env, "SPELBORD_DATA_DIR="+r.dir, "SPELBORD_BACKUP_INTERVAL=0", "SPELBORD_BACKUP_KEEP=1")
	return r
}

func TestAPowerCutLosesNothing(t *testing.T) {
	t.Parallel()
	r := newRecording(t, nil)
	r.serve("a first start", func() { r.openTables(); r.playSome() })
	r.serve("a backup", func() { r.playUntil("made a backup") }, "--backup-interval", "1s")
	r.serve("a compaction", func() { r.deleteSomebody(); r.playUntil("compacted the database") })

	firstKey, secondKey := strings.Repeat("1", 64), strings.Repeat("2", 64)
	r.useKeys(firstKey, "")
	r.serve("a first key", func() { r.awaitBackupsUnder(r.keys.Key); r.playSome() })
	r.useKeys(secondKey, firstKey)
	r.serve("a change of key", func() { r.awaitBackupsUnder(r.keys.Key); r.playSome() })

	// What a killed bot has left unsynced is there for the next one, until the power goes.
	r.useKeys(firstKey, secondKey)
	r.serve("a kill in a change of key", func() {})
	r.rewind(1 + slices.IndexFunc(r.latest().calls, func(c call) bool { return c.to == liveDatabase }))
	r.serve("a start after that kill", func() { r.awaitBackupsUnder(r.keys.Key); r.playSome() })
	r.serve("a kill in a commit", func() {})
	r.rewind(1 + slices.IndexFunc(r.latest().calls, isHeader))
	r.serve("a start after this kill", r.playSome)

	copied := filepath.Join(r.folder, "copy.db")
	r.record("db backup", nil, "db", "backup", copied)
	r.record("db restore", nil, "db", "restore", copied)

	cuts := newCuts(r)
	cuts.expectNoLoss()
	isPart := func(c call) bool { return strings.HasSuffix(c.path, ".part") }
	for _, removed := range []removal{
		{"a first start", "of the data folder's parent", func(c, _ call) bool { return c.path == "." }},
		{"a first start", "before a commit's header", func(c, next call) bool { return c.path == liveDatabase && isHeader(next) }},
		{"a first start", "after a commit's header", func(c, next call) bool { return c.path == liveDatabase && !isHeader(next) }},
		{"a backup", "of the copy", func(c, _ call) bool { return isPart(c) }},
		{"a backup", "of the backups' folder", func(c, _ call) bool { return c.path == backupFolder }},
		{"a backup", "of the data folder", func(c, _ call) bool { return c.path == dataFolder }},
		{"a compaction", "of the copy", func(c, _ call) bool { return isPart(c) }},
		{"a compaction", "of the data folder", func(c, _ call) bool { return c.path == dataFolder }},
		{"a change of key", "of the data folder", func(c, _ call) bool { return c.path == dataFolder }},
		{"a start after that kill", "of the data folder", func(c, _ call) bool { return c.path == dataFolder }},
	} {
		cuts.expectLossWithout(removed)
	}
}

func TestAMigrationSurvivesAKillOrAPowerCutAnywhere(t *testing.T) {
	t.Parallel()
	fixtures := filepath.Join(projectRoot, "commands", "testdata", sized("format1", "format1", "format1-kinds"))
	for name, key := range map[string]string{"plain": "", "encrypted": fixtureKey} {
		t.Run(name, func(t *testing.T) {
			earlier, err := os.ReadFile(filepath.Join(fixtures, name+".db"))
			r := newRecording(t, image{dataFolder: nil, liveDatabase: earlier})
			r.must(err)
			r.useKeys(key, "")
			r.serve("a migration", func() { r.openTables(); r.playSome() })
			cuts := newCuts(r)
			cuts.expectNoLoss()
			cuts.expectLossWithout(removal{"a migration", "of the backups' folder", func(c, _ call) bool { return c.path == backupFolder }})
		})
	}
}

// isHeader reports whether a call writes one of the two pages by which a commit takes effect.
func isHeader(c call) bool {
	return c.kind == writing && c.path == liveDatabase && c.at < 2*os.Getpagesize()
}

func (r *recording) latest() *stage { return &r.stages[len(r.stages)-1] }

// record runs the program to its end. The trace must account for every byte of the folder.
func (r *recording) record(name string, meanwhile func(*process), args ...string) {
	r.t.Helper()
	file := filepath.Join(r.t.TempDir(), "trace")
	defer os.Remove(file)
	p := launchProgram(r.t, r.env, r.strace, straceArgs(file, args...)...)
	if r.runs = append(r.runs, p); meanwhile != nil {
		meanwhile(p)
	}
	if p.status() != 0 {
		r.t.Fatalf("%s ended with %d", name, p.status())
	}
	calls, err := readTrace(file, r.folder)
	r.must(err)
	r.stages = append(r.stages, stage{name, r.keys, calls})
	actual, err := imageOf(r.folder)
	if r.must(err); !maps.EqualFunc(actual, r.replayed(), bytes.Equal) {
		r.t.Fatalf("after %s the trace does not lead to the folder, which has %q", name, slices.Sorted(maps.Keys(actual)))
	}
}

func (r *recording) serve(name string, meanwhile func(), flags ...string) {
	r.t.Helper()
	r.record(name, func(p *process) {
		r.bot = p
		r.awaitBot()
		meanwhile()
		r.must(p.command.Process.Signal(syscall.SIGTERM))
	}, append([]string{"serve"}, flags...)...)
	r.until("the bot to hang up", func() bool { return !r.Connected() })
}

// replayed is the folder after all the calls.
func (r *recording) replayed() image {
	disk := newVolatile(r.first)
	for _, s := range r.stages {
		for _, c := range s.calls {
			disk.apply(c)
		}
	}
	return disk.cut(aKill())
}

// rewind makes it as if the latest run had been killed after some of its calls.
func (r *recording) rewind(calls int) {
	r.t.Helper()
	if calls == 0 {
		r.t.Fatalf("%s lacks the call to be killed at", r.latest().name)
	}
	r.latest().calls = r.latest().calls[:calls]
	r.must(r.replayed().writeTo(r.folder))
}

// openTables opens some without pictures, which would only make the trace longer.
func (r *recording) openTables() {
	for _, g := range []game{{"fia", "play fia", 2, sandbox.Options{"seats": 2}}, {"match", "play backgammon", 2, sandbox.Options{"match": 25}}, chess()} {
		tb := r.gather(g)
		tb.textOnly, tb.acknowledged = true, map[string]int{}
		r.SetPermissions(tb.channel, sandbox.DefaultPermissions&^sandbox.AttachFiles)
		tb.lay(r.t)
		tb.inLobby(r.t, tb.people[1], typing, "Join")
		r.tables = append(r.tables, tb)
	}
}

// playRound has all the tables move at once, so that they share commits.
func (r *recording) playRound() {
	var players sync.WaitGroup
	for _, tb := range r.tables {
		players.Go(func() {
			if err := tb.step(r.t.Context(), []way{tapping, typing}[tb.random.IntN(2)]); err != nil && !errors.Is(err, errOver) {
				r.t.Error(err)
			}
		})
	}
	if players.Wait(); r.t.Failed() {
		r.t.FailNow()
	}
}

func (r *recording) playSome() {
	for range sized(1, 2, 10) {
		r.playRound()
	}
}

// playUntil plays from when the bot begins a copy, until it has logged a phrase and a little longer.
func (r *recording) playUntil(phrase string) {
	eventually(r.t, phrase, func() bool {
		inData, _ := filepath.Glob(filepath.Join(r.dir, "*.part"))
		inBackups, _ := filepath.Glob(filepath.Join(r.dir, "backups", "*.part"))
		if len(inData)+len(inBackups) > 0 {
			r.playRound()
			time.Sleep(20 * time.Millisecond)
		}
		return strings.Contains(r.bot.output(), phrase)
	})
	r.playSome()
}

func (r *recording) deleteSomebody() {
	leaver, channel := r.person("Leaver"), r.tables[0].channel
	told(r.t, leaver.Run(channel, "settings", sandbox.Options{"timezone": erasedZone}), erasedZone)
	question := told(r.t, leaver.Click(told(r.t, leaver.Run(channel, "privacy", nil)), "Delete my data…"))
	told(r.t, leaver.Click(question, "Delete for good"))
}

// awaitBackupsUnder waits until the bot has brought its backups under a key.
func (r *recording) awaitBackupsUnder(key *store.Key) {
	scratch := r.t.TempDir()
	eventually(r.t, "the backups to get the key", func() bool {
		paths, _ := filepath.Glob(filepath.Join(r.dir, "backups", "*.db"))
		return !slices.ContainsFunc(paths, func(path string) bool {
			data, err := os.ReadFile(path)
			r.must(errors.Join(err, image{databaseFile: data}.writeTo(scratch)))
			findings, err := store.Check(r.t.Context(), scratch, store.Options{Key: key}, nil)
			return err != nil || !findings.Encrypted
		})
	})
}

func (s stage) String() string { return fmt.Sprintf("%s (%d calls)", s.name, len(s.calls)) }
