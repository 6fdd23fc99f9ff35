package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"spelbord/cmd/spelbord/internal/disk"
	"spelbord/store"
)

// This file adds the way out to each reason that the database is refused for.

// adviseOnOpening adds the way out to the reason that a bot cannot have its database.
func (d dataSettings) adviseOnOpening(err error) error {
	switch {
	case errors.Is(err, store.ErrLocked): // The other one may be on its way out, so a restart can help.
		return fmt.Errorf("another process is using the database in %s: stop it, or choose another folder with --data-dir", d.DataDir)
	case errors.Is(err, store.ErrMissing):
		return fatalError{fmt.Errorf("%s: %w: %s, or move that folder away to start afresh", d.DataDir, err, d.howToRestore())}
	case errors.Is(err, store.ErrNewer), errors.Is(err, store.ErrDamaged), errors.Is(err, store.ErrKey):
		return fatalError{d.advise(err)}
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.ENOTDIR), errors.Is(err, syscall.EROFS):
		return fatalError{fmt.Errorf("%w: choose a folder that this user may write to, with --data-dir", err)}
	}
	return withRoomAdvice(err, d.DataDir)
}

// withRoomAdvice says what to do if an error comes of a full disk, and how much room each folder has.
func withRoomAdvice(err error, folders ...string) error {
	if !disk.IsFull(err) && !errors.Is(err, store.ErrNoRoom) {
		return err
	}
	var room strings.Builder
	for _, folder := range slices.Compact(folders) {
		if free, err := disk.Free(nearestExisting(folder)); err == nil {
			fmt.Fprintf(&room, "; %s has %s free", folder, disk.Size(free))
		}
	}
	return fmt.Errorf("%w: the disk is full, or a quota is reached: make room for a copy of the database, and try again%s", err, &room)
}

func (d dataSettings) howToRestore() string {
	return fmt.Sprintf(`run "spelbord db restore FILE" with a backup from %s`, filepath.Join(d.DataDir, "backups"))
}

// advise adds the way out to a refusal of the database.
func (d dataSettings) advise(err error) error {
	switch {
	case errors.Is(err, store.ErrNewer):
		return fmt.Errorf("%s: %w, and is left untouched: upgrade spelbord, or %s", d.DataDir, err, d.howToRestore())
	case errors.Is(err, store.ErrDamaged):
		return fmt.Errorf("%s: %w; it is left untouched: %s", d.DataDir, err, d.howToRestore())
	case errors.Is(err, store.ErrKey):
		return fmt.Errorf("%s: %w: set encryption_key or encryption_key_file to the key that it was written with", d.DataDir, err)
	case errors.Is(err, store.ErrMissing):
		return fmt.Errorf("%w in %s: name the bot's folder with --data-dir", err, d.DataDir)
	}
	return err
}

// nearestExisting is the folder itself, or the one that it would be made in.
func nearestExisting(dir string) string {
	for {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(dir) == dir {
			return dir
		}
		dir = filepath.Dir(dir)
	}
}
