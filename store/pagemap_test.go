package store

import (
	"fmt"
	"os"
	"sync"
	"testing"
)

func pagesWritten(s *Store) int64 {
	stats := s.db.Stats()
	return stats.TxStats.GetPageCount()
}

func TestTheFileIsReopenedOnlyAfterSoManyPages(t *testing.T) {
	t.Parallel()
	s := open(t, furnished(t, unsynced, 2), unsynced)
	update(t, s, func(tx *Tx) { tx.put(users, key("ann"), 1) })
	written, want := pagesWritten(s), contents(t, s)
	must(t, s.shedPageMap(written+1))
	equal(t, "the pages written, below the limit", pagesWritten(s), written)
	must(t, s.shedPageMap(written))
	equal(t, "the pages written, at the limit", pagesWritten(s), 0)
	same(t, contents(t, s), want)
}

func TestAFileThatWasMovedAwayStaysOpen(t *testing.T) {
	t.Parallel()
	s := open(t, furnished(t, unsynced, 2), unsynced)
	want := contents(t, s)
	if err := os.Rename(s.path, s.path+".moved"); err != nil {
		t.Skip("this system does not move an open file:", err)
	}
	must(t, s.shedPageMap(0))
	equal(t, "that a new file was made", exists(s.path), false)
	same(t, contents(t, s), want)
}

func TestTheFileIsReopenedWhileChangesGoOn(t *testing.T) {
	t.Parallel()
	const writers, changes = 4, 50
	s := open(t, furnished(t, unsynced, 2), unsynced)
	var all sync.WaitGroup
	for w := range writers {
		all.Go(func() {
			for made := range changes {
				var found int
				name := key(fmt.Sprint("writer", w))
				if err := s.View(func(tx *Tx) error { tx.get(users, name, &found); return nil }); err != nil || found != made {
					t.Errorf("after %d changes it reads %d, %v", made, found, err)
				}
				if err := s.Update(func(tx *Tx) error { tx.put(users, name, made+1); return nil }); err != nil {
					t.Error(err)
				}
			}
		})
	}
	for range changes {
		must(t, s.shedPageMap(0))
	}
	all.Wait()
}
