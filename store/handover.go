package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Only the process that holds a data folder can read its database safely. Another
// asks it for a copy by leaving an empty file there, and is answered by a file of
// the same name with another ending. That works on every system, needs no
// listener, and is open only to those who may write to the folder anyway.
const (
	handoverPrefix = "copy-"
	requested      = ".request"
	delivered      = ".ready"
	refused        = ".failed" // holds the reason

	// longestHandover is how long an asker waits, and so how long its files stay.
	longestHandover = time.Hour
)

// ErrNoRoom means that a running bot could neither make a copy nor write down why.
var ErrNoRoom = errors.New("it could not write to the data folder at all")

// answerRequests makes the copies that are asked for, and clears away those
// that nobody waits for any more.
func (s *Store) answerRequests(ctx context.Context, now time.Time) error {
	dir := filepath.Dir(s.path)
	var errs []error
	for _, name := range namesIn(dir) {
		if !strings.HasPrefix(name, handoverPrefix) {
			continue
		}
		path, ending := filepath.Join(dir, name), filepath.Ext(name)
		stem := strings.TrimSuffix(path, ending)
		if ending != requested && ending != delivered && ending != refused {
			continue
		}
		switch request, err := os.Stat(stem + requested); {
		case err != nil || now.Sub(request.ModTime()) > longestHandover:
			_ = os.Remove(path) // Its asker may be doing the same.
		case ending == requested && !exists(stem+delivered) && !exists(stem+refused):
			errs = append(errs, s.answer(ctx, stem))
		}
	}
	return errors.Join(errs...)
}

func (s *Store) answer(ctx context.Context, stem string) error {
	part := partOf(stem)
	defer os.Remove(part)
	err := s.copyTo(ctx, part, nil)
	if err == nil {
		return os.Rename(part, stem+delivered)
	}
	if ctx.Err() == nil { // Otherwise the bot is stopping, and the asker will get the folder.
		refuse(stem, err)
	}
	return err
}

// refuse hands over the reason that no copy was made. The file gets its name
// last, so that the asker never reads half of it. If the disk has no room even
// for that, the request is removed, and the asker takes that for the answer.
func refuse(stem string, reason error) {
	part := partOf(stem)
	defer os.Remove(part)
	err := os.WriteFile(part, []byte(reason.Error()), 0o600)
	if err == nil {
		err = os.Rename(part, stem+refused)
	}
	if err != nil {
		_ = os.Remove(stem + requested) // If even that fails, the next round tries again.
	}
}

// withData gives use a file that holds a folder's data and stands still: the
// database itself, or a copy of it if a bot is running.
func withData(ctx context.Context, dir string, use func(path string, copied bool) error) error {
	path := filepath.Join(dir, fileName)
	if !exists(path) {
		return ErrMissing
	}
	ctx, cancel := context.WithTimeout(ctx, longestHandover)
	defer cancel()
	stem := filepath.Join(dir, handoverPrefix+rand.Text())
	defer func() {
		for _, ending := range []string{requested, delivered, refused} {
			_ = os.Remove(stem + ending) // At most two of them exist.
		}
	}()
	for asked := false; ; asked = true {
		lock, err := lockFolder(dir, 0)
		if err == nil {
			return errors.Join(use(path, false), lock.Unlock())
		}
		if !errors.Is(err, ErrLocked) {
			return err
		}
		if !asked {
			err := os.WriteFile(stem+requested, nil, 0o600)
			if err != nil {
				return err
			}
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("the process that is using the database has not made a copy: %w", ctx.Err())
		case <-time.After(glance / 5):
		}
		if exists(stem + delivered) {
			return use(stem+delivered, true)
		}
		// A bot of the first release leaves an empty reason on a full disk.
		switch reason, err := os.ReadFile(stem + refused); {
		case len(reason) > 0:
			return fmt.Errorf("the running bot could not make a copy: %s", reason)
		case err == nil || !exists(stem+requested):
			return fmt.Errorf("the running bot could not make a copy: %w", ErrNoRoom)
		}
	}
}
