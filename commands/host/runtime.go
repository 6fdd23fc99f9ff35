package host

import (
	"os"
	"runtime"
	"runtime/debug"
)

// gcPercent is the collector's headroom. Most of the heap is sprites, strings and caches
// that stay, so Go's usual 100 would add much memory and save little time.
const gcPercent = 75

// TuneRuntime sets Go's runtime up for a process that hosts tables.
func TuneRuntime() {
	// A computer that is thinking must never have the only thread.
	if runtime.GOMAXPROCS(0) < 2 {
		runtime.GOMAXPROCS(2)
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
}
