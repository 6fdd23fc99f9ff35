package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/store"
)

// cuts goes through a recording, and holds what a power cut could leave at each
// point to what the program had said by then.
type cuts struct {
	*recording
	random  *rand.Rand
	scratch string
	hashing maphash.Seed
	opened  map[string]opened // by the files and the keys, since many cuts leave the same
	earlier map[uint64]int    // the lengths of the logs in the first folder
	count   int
}

// opened is what a database was found to hold.
type opened struct {
	moves     []int // at each table
	encrypted bool
	err       error
}

// promises is what the program has said so far.
type promises struct {
	moves    []int    // at each table
	files    []string // that it has reported as written
	erased   bool     // the deleted data has left the database
	underKey bool     // it has started, so the operator may drop the old key
}

// removal names some syncs of one stage. It also sees the next write to the same file.
type removal struct {
	stage, about string
	matches      func(sync, next call) bool
}

func newCuts(r *recording) *cuts {
	c := &cuts{
		recording: r, random: rand.New(rand.NewPCG(*seed, 1)), scratch: r.t.TempDir(),
		hashing: maphash.MakeSeed(), opened: map[string]opened{}, earlier: map[uint64]int{},
	}
	if r.first != nil {
		r.must(r.first.writeTo(c.scratch))
		r.must(c.view(r.keys, func(tx *store.Tx) error {
			for id := uint64(1); ; id++ {
				t, err := tx.Table(id)
				if errors.Is(err, store.ErrNoTable) {
					return nil
				} else if err != nil {
					return err
				}
				if t.Began != 0 {
					c.earlier[id] = t.Log.Len()
				}
			}
		}))
	}
	return c
}

func (c *cuts) expectNoLoss() {
	for _, s := range c.stages {
		before, duringCopy := c.count, 0
		if err := c.through(s.name, nil); err != nil {
			c.t.Error(err)
		}
		for i, copying := 0, false; i < len(s.calls); i++ {
			switch call := s.calls[i]; {
			case strings.HasSuffix(call.path, ".part"):
				copying = call.kind != renaming
			case copying && isHeader(call):
				duringCopy++
			}
		}
		if *long && duringCopy == 0 && (s.name == "a backup" || s.name == "a compaction") {
			c.t.Errorf("no commit came in the middle of %s", s.name)
		}
		c.t.Logf("%v: %d cuts, and %d commits during a copy", s, c.count-before, duringCopy)
	}
	c.t.Logf("%d cuts, which left %d different databases and folders", c.count, len(c.opened))
}

// expectLossWithout shows that the test would notice if the program lacked some syncs.
func (c *cuts) expectLossWithout(removed removal) {
	if err := c.through(removed.stage, removed.matches); err == nil {
		c.t.Errorf("%s loses nothing without the syncs %s", removed.stage, removed.about)
	} else {
		c.t.Logf("without the syncs %s: %.200v", removed.about, err)
	}
}

// through cuts the power all through a stage, and gives the first loss.
func (c *cuts) through(name string, removed func(sync, next call) bool) error {
	disk, said := newVolatile(c.first), promises{moves: make([]int, len(c.tables))}
	for _, s := range c.stages {
		said.underKey = false
		for i, made := range s.calls {
			if s.name == name && made.kind == syncing && removed != nil && removed(made, nextWrite(s.calls[i:])) {
				made = call{kind: saying}
			}
			disk.apply(made)
			if changed := c.note(&said, made, disk); s.name != name || !changed {
				continue
			}
			// Of the pages of one commit, the short form cuts after a few.
			if !*long && made.kind == writing && !isHeader(made) && c.random.IntN(8) > 0 {
				continue
			}
			for _, l := range everyLuck(c.random, sized(1, 1, 4)) {
				c.count++
				if err := c.judge(disk.cut(l), s.keys, said); err != nil {
					return fmt.Errorf("%s, after call %d (%s %s), with %s: %w", name, i, made.kind, made.path, l.about, err)
				}
			}
		}
		if s.name == name {
			return nil
		}
	}
	c.t.Fatalf("there is no stage %q", name)
	return nil
}

func nextWrite(calls []call) call {
	if i := slices.IndexFunc(calls, func(c call) bool { return c.kind == writing && c.path == calls[0].path }); i >= 0 {
		return calls[i]
	}
	return call{}
}

var (
	answering = regexp.MustCompile(`^POST \S+/interactions/(\d+)/`)
	reporting = regexp.MustCompile(`^Wrote and checked |^Restored |msg="made a backup"`)
)

// note adds what a call promises, and reports whether it changed that or the disk.
func (c *cuts) note(said *promises, made call, disk *volatile) (changed bool) {
	line := made.data[:min(len(made.data), 200)]
	switch {
	case made.kind == unlinking:
		said.files = slices.DeleteFunc(said.files, func(path string) bool { return path == made.path })
	case made.kind != saying:
	case answering.Match(line):
		for i, tb := range c.tables {
			said.moves[i] = max(said.moves[i], tb.acknowledged[string(answering.FindSubmatch(line)[1])])
		}
	case reporting.Match(line):
		said.files = slices.DeleteFunc(slices.Collect(maps.Keys(disk.names)), func(path string) bool { return !strings.HasSuffix(path, ".db") })
	case bytes.Contains(line, []byte("compacted the database")):
		said.erased = true
	case bytes.Contains(line, []byte("connected to Discord")):
		said.underKey = true
	default:
		return false
	}
	return true
}

func (c *cuts) judge(left image, keys store.Options, said promises) error {
	hasEarlier := c.first == nil || bytes.Equal(left[liveDatabase], c.first[liveDatabase])
	for path, data := range left {
		if path == liveDatabase || !strings.HasSuffix(path, ".db") {
			continue
		}
		if err := c.open(image{dataFolder: nil, liveDatabase: data}, keys).err; err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		hasEarlier = hasEarlier || strings.HasSuffix(path, "-before-migration.db")
	}
	if !hasEarlier {
		return errors.New("the migration has begun, and there is no backup")
	}
	for _, path := range said.files {
		if left[path] == nil {
			return fmt.Errorf("%s is lost", path)
		}
	}
	if said.erased && bytes.Contains(left[liveDatabase], []byte(erasedZone)) {
		return errors.New("deleted data is back")
	}
	if said.underKey {
		keys.OldKey = nil
	}
	found := c.open(left, keys)
	if found.err == nil && said.underKey && keys.Key != nil && !found.encrypted {
		return errors.New("the database is in plain again")
	}
	for i, count := range found.moves {
		if count < said.moves[i] {
			return fmt.Errorf("%s has %d of its %d acknowledged moves", c.tables[i].name, count, said.moves[i])
		}
	}
	return found.err
}

// open rebuilds a folder, checks it as db check does, and opens it as the bot does.
func (c *cuts) open(left image, keys store.Options) (found opened) {
	id := fmt.Sprintf("%x %p %p %q", maphash.Bytes(c.hashing, left[liveDatabase]), keys.Key, keys.OldKey, slices.Sorted(maps.Keys(left)))
	if known, seen := c.opened[id]; seen {
		return known
	}
	defer func() { c.opened[id] = found }()
	c.must(left.writeTo(c.scratch))
	if left[liveDatabase] != nil {
		findings, err := store.Check(c.t.Context(), filepath.Join(c.scratch, dataFolder), keys, findGame)
		if found.encrypted = findings.Encrypted; err != nil || findings.Count > 0 {
			return opened{err: errors.Join(fmt.Errorf("db check finds %q", findings.Problems), err)}
		}
	}
	found.err = c.view(keys, func(tx *store.Tx) error {
		for id, length := range c.earlier {
			if t, err := tx.Table(id); err != nil || t.Log.Len() < length {
				return errors.Join(fmt.Errorf("table %d of the earlier release is not whole", id), err)
			}
		}
		for _, tb := range c.tables {
			_, logged, err := tb.logged(tx)
			if err != nil && !errors.Is(err, store.ErrNoTable) || !slices.Equal(logged, tb.made[:min(len(logged), len(tb.made))]) {
				return errors.Join(fmt.Errorf("%s has the moves %v, but these were made: %v", tb.name, logged, tb.made), err)
			}
			found.moves = append(found.moves, len(logged))
		}
		return nil
	})
	return found
}

func (c *cuts) view(keys store.Options, look func(*store.Tx) error) error {
	keys.Unsynced = true
	dir := filepath.Join(c.scratch, dataFolder)
	st, err := store.Open(dir, keys)
	if err != nil {
		return err
	}
	if parts, _ := filepath.Glob(filepath.Join(dir, "*.part")); len(parts) > 0 {
		err = fmt.Errorf("%s is left over: %w", parts[0], os.ErrExist)
	}
	return errors.Join(err, st.View(look), st.Close())
}

func findGame(name string) (games.Game, bool) { return catalog.Find(name) }
