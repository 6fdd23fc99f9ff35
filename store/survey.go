package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Survey is what a quick look at a data folder shows.
type Survey struct {
	Exists bool // there is a database
	InUse  bool // another process has it, so it was not opened
	Plain  bool // it was opened, and is not encrypted

	Bytes, BackupBytes int64
	LastBackup         time.Time // the newest scheduled one; zero if there is none
	LastBackupFaulty   bool
}

// SurveyFolder looks at a data folder and writes nothing. Its error is the one
// that [Open] would refuse the database with, and the rest is filled in even then.
func SurveyFolder(dir string, options Options) (Survey, error) {
	var survey Survey
	backups := listBackups(dir)
	for _, b := range backups {
		if info, err := os.Stat(b.path); err == nil {
			survey.BackupBytes += info.Size()
		}
		if survey.LastBackup.IsZero() && b.routine() {
			survey.LastBackup, survey.LastBackupFaulty = b.made, b.kind == faulty
		}
	}
	path := filepath.Join(dir, fileName)
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && len(backups) > 0:
		return survey, errOnlyBackups
	case errors.Is(err, fs.ErrNotExist):
		return survey, nil
	case err != nil:
		return survey, err
	}
	survey.Exists, survey.Bytes = true, info.Size()

	// A folder without a lock file has no bot, and must not be given the file.
	lock := flock.New(filepath.Join(dir, lockName), flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	if !free && !errors.Is(err, fs.ErrNotExist) {
		survey.InUse = err == nil
		return survey, err
	}
	defer lock.Close()
	survey.Plain, err = tryFile(path, options)
	return survey, err
}

// tryFile reads as much of a database as a start does, and sees that this user may write to it.
func tryFile(path string, options Options) (plain bool, err error) {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return false, err
	}
	if err := file.Close(); err != nil {
		return false, err
	}
	s, err := inspectAndOpen(path, topPages, options)
	if err != nil {
		return false, err
	}
	return s.key == nil, s.Close()
}
