package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"spelbord/games/table"
)

func backupAges(dir string, now time.Time) (ages []string) {
	for _, b := range listBackups(dir) {
		ages = append(ages, fmt.Sprint(b.kind, " ", now.Sub(b.made).Hours()))
	}
	return ages
}

func TestBackupsAreMadeOnScheduleAndRotated(t *testing.T) {
	t.Parallel()
	dir := furnished(t, unsynced, 2)
	s, now := open(t, dir, unsynced), noon.Add(settling)
	for _, kind := range []backupKind{replaced, "the-operator's"} {
		path, err := backupPath(dir, kind, now)
		must(t, errors.Join(err, os.WriteFile(path, nil, 0o600)))
	}
	u, log := upkeep(2*time.Hour, 3, 12*time.Hour)
	chores := s.newMaintenance(u, noon)
	pass := func(hours int, want string) {
		t.Helper()
		for chores.round(t.Context(), now); hours > 0; hours-- {
			now = now.Add(time.Hour)
			chores.round(t.Context(), now)
		}
		equal(t, "the backups", backupAges(dir, now), want)
	}
	pass(7, "[backup 1 backup 3 backup 5 replaced 7]")
	same(t, contentsOf(t, listBackups(dir)[0].path, unsynced), contents(t, s))

	chores = s.newMaintenance(u, now) // A restart keeps the schedule.
	now = now.Add(30 * time.Minute)
	pass(0, "[backup 1.5 backup 3.5 backup 5.5 replaced 7.5]")
	now = now.Add(30 * time.Minute)
	pass(4, "[backup 0 backup 2 backup 4]")
	if strings.Contains(log.String(), "ERROR") {
		t.Errorf("the log has %s", log)
	}

	// Copies with problems push out no sound ones, but nothing outlives its age.
	update(t, s, func(tx *Tx) { tx.set(users, key("bad"), []byte{format}) })
	pass(8, "[faulty 0 faulty 2 faulty 4 backup 8 backup 10]")
	if !strings.Contains(log.String(), "the backup has problems") {
		t.Errorf("the log has %s", log)
	}

	// After a long stop, the last one stays until there is a new one.
	now = now.Add(100 * time.Hour)
	chores = s.newMaintenance(u, now)
	pass(0, "[faulty 100]")
	pass(1, "[faulty 0]")
	u.Every = 0
	chores = s.newMaintenance(u, now)
	pass(12, "[]")
	equal(t, "the number of the operator's files", len(namesIn(filepath.Join(dir, backupFolder))), 1)
}

// Each change moves a token from one user to another, so a copy that mixes two
// moments has too many or too few.
func TestCopiesAreConsistentWhileChangesGoOn(t *testing.T) {
	t.Parallel()
	const holders, writers = 600, 3
	dir, padding := furnished(t, keyed(t, "a"), 2), strings.Repeat("x", 3*copyShare/holders)
	s := open(t, dir, keyed(t, "a"))
	update(t, s, func(tx *Tx) {
		for i := range holders {
			tx.PutUser(fmt.Sprint(i), User{Zone: padding, QuietFrom: 1})
		}
	})
	tokens := func(s *Store) (sum int) {
		view(t, s, func(tx *Tx) {
			for _, user := range records[User](tx, users, nil) {
				sum += user.QuietFrom
			}
		})
		return sum
	}
	ctx, stop := context.WithCancel(t.Context())
	var (
		all  sync.WaitGroup
		made [writers]uint64
	)
	defer all.Wait()
	defer stop()
	for w := range writers {
		all.Go(func() {
			for i := w; ctx.Err() == nil; i += 7 {
				from, to := fmt.Sprint(i%holders), fmt.Sprint((i*31+5)%holders)
				err := s.Update(func(tx *Tx) error {
					taken := tx.User(from).QuietFrom
					tx.remove(users, key(from))
					tx.PutUser(to, User{Zone: padding, QuietFrom: tx.User(to).QuietFrom + taken})
					tx.AddNotice(Notice{Lane: 99})
					return nil
				})
				if err = errors.Join(err, s.View(func(tx *Tx) error { tx.User(to); return nil })); err != nil {
					t.Error(err)
				}
				made[w]++
				time.Sleep(time.Millisecond)
			}
		})
	}
	for range 2 {
		findings, err := s.backUp(ctx, scheduled, noon)
		must(t, errors.Join(err, s.compact(ctx)))
		equal(t, "the problems", findings.Problems, "[]")
	}
	stop()
	all.Wait()
	for _, b := range listBackups(dir) {
		file, err := openFile(b.path, s.options)
		must(t, err)
		equal(t, "the tokens in a backup", tokens(file), holders)
		must(t, file.Close())
	}
	equal(t, "the tokens", tokens(s), holders)
	view(t, s, func(tx *Tx) {
		equal(t, "the changes kept", len(tx.numbers(notices, key(uint64(99)))), made[0]+made[1]+made[2])
	})
	sound(t, s)
}

func TestBackupAndCheckBesideARunningBot(t *testing.T) {
	t.Parallel()
	dir, to := furnished(t, keyed(t, "a"), 2), filepath.Join(t.TempDir(), "copy.db")
	s := open(t, dir, keyed(t, "a"))
	ctx, stop := context.WithCancel(t.Context())
	var tending sync.WaitGroup
	u, _ := upkeep(0, 1, time.Hour)
	tending.Go(func() { s.Tend(ctx, u) })
	defer tending.Wait()
	defer stop()

	findings, err := Backup(ctx, dir, to, s.options)
	must(t, err)
	equal(t, "the findings", findings, Findings{Open: 1, Finished: 2, Encrypted: true})
	same(t, contentsOf(t, to, s.options), contents(t, s))
	findings, err = Check(ctx, dir, s.options, onlyChess)
	if err != nil || !findings.Copied || findings.Open != 1 {
		t.Errorf("the check gave %v, %v", findings, err)
	}
	for _, taken := range []string{to, s.path} {
		if _, err := Backup(ctx, dir, taken, s.options); !errors.Is(err, fs.ErrExist) {
			t.Errorf("a backup over %s gave %v", taken, err)
		}
	}
	if _, err := Restore(ctx, dir, to, s.options, onlyChess, false); !errors.Is(err, ErrLocked) {
		t.Errorf("a restore gave %v", err)
	}
	equal(t, "the folder", namesIn(dir), []string{fileName, lockName})
	equal(t, "the copy's folder", namesIn(filepath.Dir(to)), "[copy.db]")
}

func TestABackupGoesOnWhenTheBotStopsWithoutAnswering(t *testing.T) {
	t.Parallel()
	dir := furnished(t, unsynced, 1)
	s, done := open(t, dir, unsynced), make(chan error)
	go func() { _, err := Backup(t.Context(), dir, filepath.Join(dir, "mine"), unsynced); done <- err }()
	for !strings.HasPrefix(namesIn(dir)[0], handoverPrefix) {
		time.Sleep(time.Millisecond)
	}
	must(t, errors.Join(s.Close(), <-done))
	equal(t, "the folder", namesIn(dir), []string{"mine", fileName, lockName})
}

func TestACopyThatNobodyFetchesIsRemoved(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := open(t, dir, unsynced)
	must(t, os.WriteFile(filepath.Join(dir, handoverPrefix+"x"+requested), nil, 0o600))
	must(t, s.answerRequests(t.Context(), time.Now()))
	equal(t, "the folder", namesIn(dir), []string{"copy-x.ready", "copy-x.request", fileName, lockName})
	must(t, s.answerRequests(t.Context(), time.Now().Add(2*longestHandover)))
	equal(t, "the folder", namesIn(dir), []string{fileName, lockName})
}

func TestRestore(t *testing.T) {
	t.Parallel()
	source, backup := furnished(t, unsynced, 3), filepath.Join(t.TempDir(), "copy.db")
	s := open(t, source, unsynced)
	update(t, s, func(tx *Tx) { shown, _ := tx.Table(1); shown.Board.Shown = shown.Board.Serial; tx.PutTable(shown) })
	must(t, s.Close())
	_, err := Backup(t.Context(), source, backup, unsynced)
	must(t, err)
	whole := bytesOf(t, backup)

	for _, present := range [][]byte{bytesOf(t, s.path), []byte("damaged"), {}, nil} {
		dir := filepath.Join(t.TempDir(), "new")
		if present != nil {
			dir = placed(t, present)
		}
		restored, err := Restore(t.Context(), dir, backup, keyed(t, "a"), onlyChess, false)
		must(t, err)
		if present != nil && !bytes.Equal(bytesOf(t, restored.Kept), present) || !bytes.Equal(bytesOf(t, backup), whole) {
			t.Error("the file that was replaced, or the backup, has changed")
		}
		equal(t, "the findings", restored.Findings, Findings{Open: 1, Finished: 3, Encrypted: true})
		s := open(t, dir, keyed(t, "a"))
		update(t, s, func(tx *Tx) {
			equal(t, "whether a new board is owed", tx.OwesBoard(1), true)
			equal(t, "the next table", tx.NewTableID(), 5)
			equal(t, "when the downtime began", tx.Uptime().Alive, table.At(noon))
		})
		sound(t, s)
	}
}

func TestRestoreChecksTheFileFirst(t *testing.T) {
	t.Parallel()
	dir := furnished(t, unsynced, 1)
	path := filepath.Join(dir, fileName)
	before := bytesOf(t, path)
	s := open(t, furnished(t, unsynced, 2), unsynced)
	update(t, s, func(tx *Tx) { tx.remove(channelIndex, key("c1")) })
	must(t, s.Close())
	headless := append(make([]byte, 512), before[512:]...)
	for from, want := range map[string]error{
		placed(t, before[:len(before)/4]): ErrDamaged, placed(t, nil): ErrDamaged, placed(t, headless): ErrDamaged,
		t.TempDir(): fs.ErrNotExist, furnished(t, keyed(t, "a"), 1): ErrKey, filepath.Dir(s.path): ErrProblems,
	} {
		if _, err := Restore(t.Context(), dir, filepath.Join(from, fileName), unsynced, onlyChess, false); !errors.Is(err, want) {
			t.Errorf("it gave %v, want %v", err, want)
		}
		if !bytes.Equal(bytesOf(t, path), before) || len(namesIn(dir)) != 2 {
			t.Fatalf("the folder has changed: %v", namesIn(dir))
		}
	}
	if restored, err := Restore(t.Context(), dir, s.path, unsynced, onlyChess, true); err != nil || restored.Count != 1 {
		t.Errorf("with its problems accepted it gave %v, %v", restored, err)
	}

	// A database that has lost one header can be restored from itself.
	dir = placed(t, headless)
	_, err := Restore(t.Context(), dir, filepath.Join(dir, fileName), unsynced, onlyChess, false)
	must(t, err)
	sound(t, open(t, dir, unsynced))
}

func TestAPanicInTheUpkeepIsLoggedAndSurvived(t *testing.T) {
	var log strings.Builder
	broken := &maintenance{Upkeep: Upkeep{Log: slog.New(slog.NewTextHandler(&log, nil))}} // It has no store.
	if broken.survive(func() { broken.round(t.Context(), noon) }) || !strings.Contains(log.String(), "panic") {
		t.Errorf("the log has %q", log.String())
	}
}
