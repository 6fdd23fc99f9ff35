package host

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"spelbord/games"
)

// twoCores makes a host whose pools have one slot each.
func twoCores() *Host {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	return New(nil, Options{})
}

func TestCheapMovesGoFirst(t *testing.T) {
	h := twoCores()
	synctest.Test(t, func(t *testing.T) {
		var jobs sync.WaitGroup
		defer jobs.Wait()
		allItsTime := func(ctx context.Context) { <-ctx.Done() }
		for range 100 {
			jobs.Go(func() { _ = h.pools.think(t.Context(), games.Hard, allItsTime) })
		}
		for range 10 {
			jobs.Go(func() { _ = h.Background(t.Context(), "ann", func(context.Context) { time.Sleep(time.Second) }) })
		}
		synctest.Wait()
		for _, c := range []struct {
			level games.Level
			most  time.Duration
		}{{games.Easy, 0}, {games.Medium, usualThinkingTime}} {
			began := time.Now()
			if err := h.pools.think(t.Context(), c.level, func(context.Context) {}); err != nil || time.Since(began) > c.most {
				t.Errorf("%s waited %v: %v", c.level, time.Since(began), err)
			}
		}
	})
}

func TestOnePersonsExportsDoNotCrowdOutAnothers(t *testing.T) {
	h := twoCores()
	synctest.Test(t, func(t *testing.T) {
		var (
			jobs  sync.WaitGroup
			order []string
		)
		for _, user := range append(slices.Repeat([]string{"ann"}, 4), "bo") {
			jobs.Go(func() {
				_ = h.Background(t.Context(), user, func(context.Context) {
					order = append(order, user)
					time.Sleep(time.Second)
				})
			})
			synctest.Wait()
		}
		jobs.Wait()
		if got := fmt.Sprint(order, len(h.pools.jobs)); got != "[ann bo ann ann ann] 0" {
			t.Error(got)
		}
	})
}

func TestAJobThatPanicsOrGivesUpFreesItsSlot(t *testing.T) {
	h := twoCores()
	synctest.Test(t, func(t *testing.T) {
		var jobs sync.WaitGroup
		jobs.Go(func() {
			if h.Labour(t.Context(), func() { time.Sleep(time.Minute); panic("a bug") }) == nil {
				t.Error("a panic is no error")
			}
		})
		synctest.Wait()
		impatient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if h.Labour(impatient, func() { t.Error("it ran after giving up") }) == nil {
			t.Error("giving up is no error")
		}
		if err := h.Labour(t.Context(), func() {}); err != nil {
			t.Error(err)
		}
		jobs.Wait()
	})
}
