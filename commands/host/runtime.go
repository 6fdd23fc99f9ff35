package host

import "runtime"

// TuneRuntime sets Go's runtime up for a process that hosts tables.
func TuneRuntime() {
	// A computer that is thinking must never have the only thread.
	if runtime.GOMAXPROCS(0) < 2 {
		runtime.GOMAXPROCS(2)
	}
}
