package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"spelbord/games/table"
)

// ErrProblems means that a file was not restored because its check found problems.
var ErrProblems = errors.New("its check found problems")

func copyFile(ctx context.Context, from, to string, options Options) error {
	file, err := openFile(from, options)
	if err != nil {
		return err
	}
	return errors.Join(file.copyTo(ctx, to, nil), file.Close())
}

// Restored is how a restore went.
type Restored struct {
	Findings
	Kept string // where the database that was replaced is now, if there was one
}

// Restore makes a file's data a folder's database, and moves the present one,
// whatever state it is in, to the backups. The file is checked first, and one
// with problems is refused unless they are accepted.
func Restore(ctx context.Context, dir, from string, options Options, catalog Catalog, acceptProblems bool) (r Restored, err error) {
	path := filepath.Join(dir, fileName)
	if err := makeFolder(dir); err != nil {
		return r, err
	}
	lock, err := lockFolder(dir, time.Second)
	if err != nil {
		return r, err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	if err := inspect(from, everyPage); err != nil && (!errors.Is(err, errOneHeader) || !sameFile(from, path)) {
		return r, err
	}
	part := partOf(path)
	defer os.Remove(part)
	if err := copyFile(ctx, from, part, options); err != nil {
		return r, err
	}
	if err := amend(part, options, (*Store).migrate); err != nil {
		return r, err
	}
	if r.Findings, err = checkFile(ctx, part, options, catalog); err != nil {
		return r, err
	}
	if r.Count > 0 && !acceptProblems {
		return r, ErrProblems
	}
	err = amend(part, options, func(s *Store) error { return s.Update(repostBoards) })
	if err != nil {
		return r, err
	}
	if exists(path) {
		if r.Kept, err = backupPath(dir, replaced, time.Now()); err != nil {
			return r, err
		}
		if err := keepAs(path, r.Kept); err != nil {
			return r, err
		}
	}
	return r, moveInto(part, path)
}

// keepAs gives a file a second name, so that a crash cannot leave the folder without
// a database. Where the disk has no such links, the file is moved.
func keepAs(path, kept string) error {
	if os.Link(path, kept) != nil {
		return moveInto(path, kept)
	}
	return syncFolder(filepath.Dir(kept))
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// amend changes a copy that is not yet in its place.
func amend(path string, options Options, change func(*Store) error) error {
	s, err := openFile(path, options)
	if err != nil {
		return err
	}
	if err = s.reopen(nil); err == nil {
		err = change(s)
	}
	return errors.Join(err, s.Close())
}

// serialLeap is more boards than a table shows between a backup and its restore.
const serialLeap = 1 << 20

// repostBoards owes each open table a new board, since its channel may show
// moves that the restored game has not seen. The serial leaps so that the new
// board cannot be taken for one of those.
func repostBoards(tx *Tx) error {
	for _, id := range tx.numbers(openTables, nil) {
		if t, err := tx.Table(id); err == nil {
			t.Board.Serial += serialLeap
			(&table.Visit{Table: t}).Repost()
			tx.PutTable(t)
		}
	}
	return nil
}
