package store

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"
)

// together runs changes, in order, in one batch.
func together(s *Store, changes ...func(*Tx) error) []error {
	errs := make([]error, len(changes))
	var all sync.WaitGroup
	inside, release := make(chan bool), make(chan bool)
	all.Go(func() { _ = s.Update(func(*Tx) error { close(inside); <-release; return nil }) })
	<-inside
	for i, change := range changes {
		all.Go(func() { errs[i] = s.Update(change) })
		for queued := 0; queued <= i; runtime.Gosched() {
			s.writes.mu.Lock()
			queued = len(s.writes.waiting)
			s.writes.mu.Unlock()
		}
	}
	close(release)
	all.Wait()
	return errs
}

func TestAFailedChangeIsUndoneWithinItsBatch(t *testing.T) {
	t.Parallel()
	for _, options := range []Options{unsynced, keyed(t, "a")} {
		s := open(t, furnished(t, options, 2), options)
		want, commits := contents(t, s), map[int]bool{}
		wreck := func(end func(*Tx) error) func(*Tx) error {
			return func(tx *Tx) error {
				commits[tx.bolt.ID()] = true
				playing, _ := tx.Table(1)
				move(tx, playing, logPage)
				finish(tx, playing)
				tx.PutUser("new", User{Zone: "overwritten"})
				tx.PurgeGuild("home")
				return end(tx)
			}
		}
		refusal, zone := errors.New("refused"), ""
		errs := together(s,
			func(tx *Tx) error { tx.PutUser("new", User{Zone: "first"}); return nil },
			wreck(func(*Tx) error { return refusal }),
			wreck(func(*Tx) error { panic("a bug") }),
			wreck(func(tx *Tx) error { tx.Card("none", 1); return nil }),
			func(tx *Tx) error { commits[tx.bolt.ID()], zone = true, tx.User("new").Zone; return nil },
		)
		if errs[0] != nil || !errors.Is(errs[1], refusal) || !strings.Contains(fmt.Sprint(errs[2]), "a bug") || !errors.Is(errs[3], ErrUnreadable) || errs[4] != nil {
			t.Errorf("the changes gave %v", errs)
		}
		equal(t, "the number of commits", len(commits), 1)
		equal(t, "what the last change saw", zone, "first")
		update(t, s, func(tx *Tx) {
			equal(t, "what was kept", tx.User("new").Zone, "first")
			tx.remove(users, key("new"))
		})
		same(t, contents(t, s), want)
		sound(t, s)
	}
}

func TestEachOfManyChangesTakesEffectOnce(t *testing.T) {
	t.Parallel()
	s := open(t, t.TempDir(), unsynced)
	var all sync.WaitGroup
	for i := range 3 * largestBatch {
		all.Go(func() {
			err := s.Update(func(tx *Tx) error {
				tx.PutUser("ann", User{QuietFrom: tx.User("ann").QuietFrom + 1})
				if i%3 == 0 {
					return ErrNoTable
				}
				return nil
			})
			equal(t, "whether it failed", err != nil, i%3 == 0)
		})
	}
	all.Wait()
	view(t, s, func(tx *Tx) { equal(t, "the count", tx.User("ann").QuietFrom, 2*largestBatch) })
}

// Not parallel, since it takes all cores but one away.
func TestInARushChangesThatWaitForACoreShareCommits(t *testing.T) {
	const changes = 100
	s, commits := open(t, t.TempDir(), unsynced), map[int]bool{}
	nothing := func(*Tx) error { return nil }
	for range quietAfter {
		must(t, s.Update(nothing))
	}
	equal(t, "the lone commits that are counted", s.writes.alone, quietAfter)
	together(s, nothing, nothing) // which begins the rush

	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var all sync.WaitGroup
	for i := range changes {
		all.Go(func() {
			update(t, s, func(tx *Tx) {
				commits[tx.bolt.ID()] = true
				tx.PutUser(fmt.Sprint(i), User{Zone: "UTC"})
			})
		})
	}
	all.Wait()
	if len(commits) > changes/5 {
		t.Errorf("%d changes took %d commits", changes, len(commits))
	}
}
