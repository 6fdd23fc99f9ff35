package store

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// What the data folder holds.
const (
	fileName     = "spelbord.db"
	lockName     = "spelbord.lock"
	backupFolder = "backups"
	partSuffix   = ".part" // of a file that is still being written
)

// lockFolder keeps other processes out of a data folder. bbolt's own lock will
// not do: it needs a sound file, and lapses while the file is replaced.
func lockFolder(dir string, patience time.Duration) (*flock.Flock, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(filepath.Join(dir, lockName), flock.SetPermissions(0o644))
	if locked, err := lock.TryLock(); locked || err != nil {
		return lock, err
	}
	_, err := lock.TryLockContext(ctx, 20*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrLocked
	}
	return lock, err
}

// exists is also true of a file that cannot be looked at, so that none is
// overwritten by mistake, and opening it gives the real reason.
func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// partOf names a new file that will become path once it is whole.
func partOf(path string) string { return path + "." + rand.Text()[:8] + partSuffix }

// removeParts clears away what a crash has left half written. The caller holds
// the folder's lock.
func removeParts(dir string) {
	for _, folder := range []string{dir, filepath.Join(dir, backupFolder)} {
		for _, name := range namesIn(folder) {
			ours := folder != dir || strings.HasPrefix(name, fileName) || strings.HasPrefix(name, handoverPrefix)
			if ours && strings.HasSuffix(name, partSuffix) {
				_ = os.Remove(filepath.Join(folder, name)) // It is tried again at the next start.
			}
		}
	}
}

// namesIn lists a folder in order. One that cannot be read is empty.
func namesIn(folder string) []string {
	entries, _ := os.ReadDir(folder)
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

// moveInto renames a file so that the change survives a power cut.
func moveInto(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(to))
}

// makeFolder makes a folder, and any above it, so that they survive a power cut.
// One that exists is synced too, since whoever made it may not have done so.
func makeFolder(dir string) error {
	parent := filepath.Dir(filepath.Clean(dir))
	if !exists(parent) {
		if err := makeFolder(parent); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	_ = syncFolder(parent) // It may be closed to this user, or on a read-only disk.
	return nil
}

// syncFolder makes the names in a folder survive a power cut.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" { // which cannot do it
		return nil
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
