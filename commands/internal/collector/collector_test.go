package collector

import (
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"testing"
	"time"
)

func TestTheHeadroomIsFixedBetweenItsBounds(t *testing.T) {
	for megabytes, want := range map[uint64]int{0: 200, 12: 200, 16: 150, 24: 100, 32: 75, 48: 50, 500: 50} {
		if got := percentFor(megabytes<<20, 0); got != want {
			t.Errorf("with %d MB live the percentage is %d, want %d", megabytes, got, want)
		}
	}
}

func TestTheHeapsGoalStaysWhileACacheFills(t *testing.T) {
	const others, cache, goal = 20 << 20, 12 << 20, 56 << 20
	for filled := uint64(0); filled <= cache; filled += 1 << 20 {
		live := others + filled
		got := live + live*uint64(percentFor(live, cache-filled))/100
		if got > goal || got < goal-live/100 { // The percentage is a whole number.
			t.Errorf("with %d MB in the cache the goal is %d bytes, want %d", filled>>20, got, goal)
		}
	}
}

func TestThePercentageFollowsTheHeap(t *testing.T) {
	await := func(want uint64) {
		t.Helper()
		percent := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); {
			runtime.GC()
			metrics.Read(percent)
			if percent[0].Value.Uint64() == want {
				return
			}
		}
		t.Fatalf("the percentage stays at %d, want %d", percent[0].Value.Uint64(), want)
	}
	var lent atomic.Int64
	FixHeadroom(func() int { return int(lent.Load()) })
	await(mostPercent)
	kept := make([]byte, 3*headroom)
	await(leastPercent)
	lent.Store(10 * headroom)
	await(mostPercent)
	lent.Store(0)
	await(leastPercent)
	runtime.KeepAlive(kept)
	await(mostPercent)
}
