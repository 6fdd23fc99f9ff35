// Package collector paces Go's garbage collector.
//
// Go lets garbage pile up to a share of what is live. Most of the bot's heap is sprites,
// strings and caches that stay, so each megabyte of those would take nearly two. With a
// fixed room for garbage, the process grows only by what it really keeps.
//
// A cache's unfilled part is lent to the garbage as well, as far as mostPercent allows. A
// busy process therefore takes that memory from the start, and not as the cache fills.
package collector

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	// headroom is the bytes of garbage between two collections.
	headroom = 24 << 20

	// A large heap, as when a deck is read, gets more room, or collecting would take most of the time.
	leastPercent = 50
	// A process that has just started has so little that is live that its share says nothing yet.
	mostPercent = 200
)

var once sync.Once

// FixHeadroom sets the collector's percentage anew after each collection, for the rest of the process's life.
// It asks cacheRoom each time for the bytes that the cache has yet to fill.
func FixHeadroom(cacheRoom func() int) { once.Do(func() { adjust(cacheRoom) }) }

func adjust(cacheRoom func() int) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(percentFor(live[0].Value.Uint64(), uint64(cacheRoom())))
	// The next collection frees this pointer, which calls adjust again.
	runtime.AddCleanup(new(*byte), adjust, cacheRoom)
}

func percentFor(live, lent uint64) int {
	return int(min(max(100*(headroom+lent)/max(live, 1), leastPercent), mostPercent))
}
