package host

import (
	"os"
	"runtime"

	"spelbord/commands/internal/collector"
	"spelbord/render/canvas"
)

// TuneRuntime sets Go's runtime up for a process that hosts tables.
func TuneRuntime() {
	// A computer that is thinking must never have the only thread.
	if runtime.GOMAXPROCS(0) < 2 {
		runtime.GOMAXPROCS(2)
	}
	if os.Getenv("GOGC") == "" {
		collector.FixHeadroom(canvas.CacheRoom)
	}
}
