package host

import (
	"os"
	"runtime"
	"runtime/debug"
)

// TuneRuntime sets Go's runtime up for a process that hosts tables. GOGC and
// GOMEMLIMIT in the environment have the last word.
func TuneRuntime() {
	// A computer that is thinking must never have the only thread.
	if runtime.GOMAXPROCS(0) < 2 {
		runtime.GOMAXPROCS(2)
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(100)
	}
}
