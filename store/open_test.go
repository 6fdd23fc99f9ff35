package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"go.etcd.io/bbolt"
)

// placed makes a data folder around the bytes of a database.
func placed(t *testing.T, data []byte) (dir string) {
	dir = t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, fileName), data, 0o600))
	return dir
}

func refusedUntouched(t *testing.T, what, dir string, options Options, want error) {
	t.Helper()
	path := filepath.Join(dir, fileName)
	before := bytesOf(t, path)
	s, err := Open(dir, options)
	if err == nil {
		must(t, s.Close())
	}
	_, checking := Check(t.Context(), dir, options, onlyChess)
	_, copying := Backup(t.Context(), dir, filepath.Join(dir, "copy"), options)
	if !errors.Is(err, want) || !errors.Is(checking, want) || !errors.Is(copying, want) {
		t.Errorf("%s gave %v, %v and %v, want %v", what, err, checking, copying, want)
	}
	if !bytes.Equal(bytesOf(t, path), before) {
		t.Errorf("%s was changed", what)
	}
	equal(t, "the folder", namesIn(dir), []string{fileName, lockName})
}

// pagesInUse lists the first page of each node and header, as bbolt sees them.
func pagesInUse(t *testing.T, dir string) (ids []int, size int) {
	s := open(t, dir, unsynced)
	view(t, s, func(tx *Tx) {
		for id := 0; ; id++ {
			page, _ := tx.bolt.Page(id)
			if page == nil {
				return
			}
			if page.Type != "free" {
				ids, id = append(ids, id), id+page.OverflowCount
			}
		}
	})
	size = s.db.Info().PageSize
	must(t, s.Close())
	return ids, size
}

func TestADamagedFileIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	dir := furnished(t, unsynced, 30)
	whole, random := bytesOf(t, filepath.Join(dir, fileName)), rand.NewChaCha8([32]byte{})
	pages, size := pagesInUse(t, dir)
	garbage := make([]byte, len(whole))
	_, _ = random.Read(garbage)
	cases := map[string][]byte{"garbage": garbage, "zeros": make([]byte, len(whole)), "a text": []byte("token: x\n")}
	for _, length := range []int{0, 1, 100, size, 2 * size, 3*size + 1, pages[len(pages)-1] * size} {
		cases[fmt.Sprint("a file cut to ", length)] = whole[:length]
	}
	for _, id := range pages {
		for what, with := range map[string][]byte{"zeroed": make([]byte, size), "garbled": garbage[:size], "garbled inside": garbage[headerSize:size]} {
			data := bytes.Clone(whole)
			copy(data[(id+1)*size-len(with):], with)
			cases[fmt.Sprint("page ", id, " ", what)] = data
		}
	}
	if len(pages) < 10 {
		t.Fatalf("only %d pages are tried", len(pages))
	}
	for what, data := range cases {
		refusedUntouched(t, what, placed(t, data), unsynced, ErrDamaged)
	}
}

// A changed byte may pass for data, but must never end the process.
func TestNoChangedByteCrashes(t *testing.T) {
	t.Parallel()
	dir := furnished(t, unsynced, 8)
	path := filepath.Join(dir, fileName)
	whole, random := bytesOf(t, path), rand.New(rand.NewPCG(1, 2))
	pages, size := pagesInUse(t, dir)
	noticed := 0
	for range 150 {
		data := bytes.Clone(whole)
		data[pages[random.IntN(len(pages))]*size+random.IntN(1+random.IntN(size/4))] ^= 1 << random.IntN(8)
		must(t, os.WriteFile(path, data, 0o600))
		if findings, err := Check(t.Context(), dir, unsynced, onlyChess); err != nil || findings.Count > 0 {
			noticed++
		}
		if s, err := Open(dir, unsynced); err == nil {
			_ = s.Update(func(tx *Tx) error { tx.PurgeGuild("home"); return nil })
			must(t, s.Close())
		}
	}
	if noticed < 50 {
		t.Errorf("only %d changes were noticed", noticed)
	}
}

func TestAFileThatShrinksUnderTheBotCostsOnlyRequests(t *testing.T) {
	t.Parallel()
	s := open(t, furnished(t, unsynced, 30), unsynced)
	if err := os.Truncate(s.path, int64(2*s.db.Info().PageSize)); err != nil && runtime.GOOS == "windows" {
		return // There a mapped file cannot be cut, which is as good.
	}
	read := func(tx *Tx) error { _, err := tx.Table(1); return err }
	if s.View(read) == nil || s.Update(read) == nil {
		t.Error("a table was read from nowhere")
	}
}

func TestOtherDatabasesAreRefusedUntouched(t *testing.T) {
	t.Parallel()
	newer := Options{Unsynced: true, trial: []migration{func(*Tx) error { return nil }}}
	refusedUntouched(t, "a newer file", furnished(t, newer, 1), unsynced, ErrNewer)
	for _, name := range []bucket{meta, standings} {
		dir := furnished(t, unsynced, 1)
		db, err := openBolt(filepath.Join(dir, fileName), unsynced, false)
		must(t, err)
		must(t, errors.Join(db.Update(func(tx *bbolt.Tx) error { return tx.DeleteBucket([]byte(name)) }), db.Close()))
		refusedUntouched(t, "a file without "+string(name), dir, unsynced, ErrDamaged)
	}
}

func TestALostDatabaseIsNotMadeAnew(t *testing.T) {
	t.Parallel()
	dir := furnished(t, unsynced, 1)
	s := open(t, dir, unsynced)
	_, err := s.backUp(t.Context(), scheduled, noon)
	must(t, errors.Join(err, s.Close(), os.Remove(s.path)))
	if _, err := Open(dir, unsynced); !errors.Is(err, ErrMissing) || exists(s.path) {
		t.Errorf("it gave %v", err)
	}
}

func TestWhatACrashLeftHalfWrittenIsRemoved(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	backup, err := backupPath(dir, scheduled, noon)
	must(t, err)
	for _, path := range []string{partOf(filepath.Join(dir, fileName)), partOf(backup), filepath.Join(dir, "theirs.part")} {
		must(t, os.WriteFile(path, []byte("half"), 0o600))
	}
	open(t, dir, unsynced)
	equal(t, "the folder", namesIn(dir), []string{backupFolder, fileName, lockName, "theirs.part"})
	equal(t, "the backups", namesIn(filepath.Dir(backup)), "[]")
}

func TestMigration(t *testing.T) {
	t.Parallel()
	dir := furnished(t, keyed(t, "a"), 1)
	path, options := filepath.Join(dir, fileName), keyed(t, "a")
	before := contentsOf(t, path, options)
	add := func(suffix string) migration {
		return func(tx *Tx) error { tx.PutUser("new", User{Zone: tx.User("new").Zone + suffix}); return nil }
	}

	options.trial = []migration{add("2"), func(*Tx) error { return ErrNoTable }}
	for range 3 {
		if _, err := Open(dir, options); !errors.Is(err, ErrNoTable) {
			t.Fatalf("a step that fails gave %v", err)
		}
	}
	equal(t, "the number of backups after three attempts", len(listBackups(dir)), 1)
	same(t, contentsOf(t, path, options), before)

	for _, steps := range [][]migration{{add("2"), add("3")}, {add("2"), add("3")}, {add("2"), add("3"), add("4")}} {
		options.trial = steps
		s := open(t, dir, options)
		view(t, s, func(tx *Tx) { equal(t, "the steps taken", tx.User("new").Zone, "234"[:len(steps)]) })
		sound(t, s)
	}
	backups := listBackups(dir)
	equal(t, "the number of backups", len(backups), 2)
	oldest := backups[slices.IndexFunc(backups, func(b backup) bool { return formatOf(b.path, options) == format })]
	equal(t, "their kind", oldest.kind, beforeMigration)
	same(t, contentsOf(t, oldest.path, keyed(t, "a")), before)

	_, err := Restore(t.Context(), dir, oldest.path, options, onlyChess, false)
	must(t, err)
	view(t, open(t, dir, options), func(tx *Tx) { equal(t, "the steps taken on a restored file", tx.User("new").Zone, "234") })
}

// A start reads only the top of a large file, so damage further down is met later.
func TestDamageDeepInALargeFileCostsOnlyRequests(t *testing.T) {
	t.Parallel()
	damageDeep(t, 5) // A node is one page.
	damageDeep(t, 3) // The last node runs on into a second.
}

func damageDeep(t *testing.T, recordsToAPage int) {
	const count = topPages / 3
	dir := t.TempDir()
	s := open(t, dir, unsynced)
	size := s.db.Info().PageSize
	update(t, s, func(tx *Tx) {
		for i := range count {
			tx.PutUser(fmt.Sprintf("%05d", i), User{Zone: string(make([]byte, size/recordsToAPage))})
		}
	})
	must(t, s.Close())
	data, last := bytesOf(t, s.path), fmt.Sprintf("%05d", count-1)
	page := bytes.Index(data, append(key(last), format)) / size
	clear(data[page*size:][:size])
	must(t, os.WriteFile(s.path, data, 0o600))

	if _, err := Open(dir, keyed(t, "a")); !errors.Is(err, ErrDamaged) {
		t.Errorf("turning encryption on gave %v", err)
	}
	s = open(t, dir, unsynced)
	change := func(id string) error { return s.Update(func(tx *Tx) error { tx.PutUser(id, User{}); return nil }) }
	_, copying := s.backUp(t.Context(), scheduled, noon)
	if recordsToAPage == 5 && change(last) == nil || copying == nil || s.compact(t.Context()) == nil || len(listBackups(dir)) > 0 {
		t.Error("the damage went unnoticed")
	}
	must(t, errors.Join(change("00001"), s.Close()))
	if _, err := Check(t.Context(), dir, unsynced, onlyChess); !errors.Is(err, ErrDamaged) {
		t.Errorf("the check gave %v", err)
	}
}
