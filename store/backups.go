package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// backupKind is why a file is in the folder of backups. It ends the file's name.
type backupKind string

const (
	scheduled       backupKind = "backup"
	faulty          backupKind = "faulty" // scheduled, but its check found problems
	beforeMigration backupKind = "before-migration"
	replaced        backupKind = "replaced" // by a restore
)

const stampLayout = "20060102T150405Z"

type backup struct {
	path string
	kind backupKind
	made time.Time
}

// routine reports whether the schedule made the backup, whatever its check found.
func (b backup) routine() bool { return b.kind == scheduled || b.kind == faulty }

// listBackups lists a data folder's backups, newest first. Files that the
// operator has named are not among them, and so are never rotated away.
func listBackups(dir string) []backup {
	var backups []backup
	folder := filepath.Join(dir, backupFolder)
	for _, name := range slices.Backward(namesIn(folder)) {
		base, isDatabase := strings.CutSuffix(name, ".db")
		stamp, kind, _ := strings.Cut(base, "-")
		made, err := time.Parse(stampLayout, stamp)
		if err == nil && isDatabase && slices.Contains([]backupKind{scheduled, faulty, beforeMigration, replaced}, backupKind(kind)) {
			backups = append(backups, backup{filepath.Join(folder, name), backupKind(kind), made})
		}
	}
	return backups
}

// backupPath names a new backup.
func backupPath(dir string, kind backupKind, at time.Time) (string, error) {
	folder := filepath.Join(dir, backupFolder)
	if err := makeFolder(folder); err != nil {
		return "", err
	}
	for ; ; at = at.Add(time.Second) {
		path := filepath.Join(folder, at.UTC().Format(stampLayout)+"-"+string(kind)+".db")
		if taken, _ := os.Lstat(path); taken == nil {
			return path, nil
		}
	}
}

// backUp makes a checked copy among the backups. One with problems is kept too,
// under a name that says so: one bad record must not stop all backups.
func (s *Store) backUp(ctx context.Context, kind backupKind, now time.Time) (Findings, error) {
	dir := filepath.Dir(s.path)
	path, err := backupPath(dir, kind, now)
	if err != nil {
		return Findings{}, err
	}
	part := partOf(path)
	defer os.Remove(part)
	if err := s.copyTo(ctx, part, nil); err != nil {
		return Findings{}, err
	}
	findings, err := checkFile(ctx, part, s.options, nil)
	if err == nil && kind == scheduled && findings.Count > 0 {
		path, err = backupPath(dir, faulty, now)
	}
	if err != nil {
		return findings, err
	}
	return findings, moveInto(part, path)
}

// backUpForMigration keeps the database as it is. The copy takes the place of any
// from an earlier attempt, so that a migration which keeps failing does not fill the disk.
func (s *Store) backUpForMigration() error {
	earlier := listBackups(filepath.Dir(s.path))
	if _, err := s.backUp(context.Background(), beforeMigration, time.Now()); err != nil {
		return err
	}
	for _, b := range earlier {
		if b.kind == beforeMigration && formatOf(b.path, s.options) == s.version {
			_ = os.Remove(b.path) // Otherwise it goes when it is too old.
		}
	}
	return nil
}

// formatOf gives a file's format, or 0 if it does not open.
func formatOf(path string, options Options) byte {
	file, err := inspectAndOpen(path, topPages, options)
	if err != nil {
		return 0
	}
	defer file.Close()
	return file.version
}

// rotate deletes the backups that are too many or too old. While backups are
// being made, the newest one stays until there is another.
func rotate(dir string, u Upkeep, now time.Time) error {
	var errs []error
	newer := map[backupKind]int{}
	for _, b := range listBackups(dir) {
		last := b.routine() && u.Every > 0 && newer[scheduled]+newer[faulty] == 0
		if !last && (now.Sub(b.made) >= u.MaxAge || b.routine() && newer[b.kind] >= u.Keep) {
			errs = append(errs, os.Remove(b.path))
		}
		newer[b.kind]++
	}
	return errors.Join(errs...)
}

// reseal brings a backup under the key of the options, unless it already is.
func reseal(ctx context.Context, path string, options Options) error {
	file, err := inspectAndOpen(path, topPages, options)
	if err != nil {
		return err
	}
	defer file.Close()
	if file.key == options.Key {
		return nil
	}
	part := partOf(path)
	return file.copyTo(ctx, part, func() error {
		if err := file.Close(); err != nil {
			return err
		}
		return moveInto(part, path)
	})
}

// Backup writes a checked copy of a folder's database to a new file, also while
// a bot is using it. A copy with problems is written too.
func Backup(ctx context.Context, dir, to string, options Options) (findings Findings, err error) {
	if _, err := os.Lstat(to); err == nil {
		return findings, fmt.Errorf("%s: %w", to, fs.ErrExist)
	}
	if _, err := os.Stat(filepath.Dir(to)); err != nil {
		return findings, fmt.Errorf("the folder for it cannot be found: %w", err)
	}
	part := partOf(to)
	defer os.Remove(part)
	err = withData(ctx, dir, func(path string, _ bool) error {
		if err := inspect(path, everyPage); err != nil {
			return err
		}
		return copyFile(ctx, path, part, options)
	})
	if err != nil {
		return findings, err
	}
	if findings, err = checkFile(ctx, part, options, nil); err != nil {
		return findings, err
	}
	return findings, moveInto(part, to)
}
