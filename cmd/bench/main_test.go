package main

import (
	"os"
	"runtime"
	"strings"
	"testing"
)

// The benchmark starts its own program again as the bot, and here that is the test.
func TestMain(m *testing.M) {
	if !playRole() {
		os.Exit(m.Run())
	}
}

func TestQuickRunMeasuresEveryRow(t *testing.T) {
	t.Setenv("GORACE", "atexit_sleep_ms=0") // or each bot would take a second to stop
	dir := t.TempDir()
	var out strings.Builder
	if err := run(t.Context(), []string{"-quick", "-dir", dir}, &out); err != nil {
		t.Fatalf("%v, after:\n%s", err, &out)
	}
	for _, section := range strings.Split(out.String(), "\n\n")[1:] {
		excused := strings.Contains(section, "Stockfish") && findStockfish() == "" || strings.Contains(section, "memory") && runtime.GOOS != "linux"
		if !strings.Contains(section, " target") && !excused || strings.Contains(section, "NaN") || strings.Contains(section, "Inf") {
			t.Errorf("a row lacks its figures:\n%s", section)
		}
		// Unlike times, the calls are the same on every machine.
		if strings.HasPrefix(section, "REST calls") && strings.Contains(section, "MISSED") {
			t.Errorf("a turn takes too many calls:\n%s", section)
		}
	}
	if sections := strings.Count(out.String(), "\n\n"); sections < len(allRows()) {
		t.Errorf("%d sections for %d rows:\n%s", sections, len(allRows()), &out)
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("%s was left behind", left[0].Name())
	}
}

func TestUnknownRowIsRefused(t *testing.T) {
	err := run(t.Context(), []string{"-rows", "turn,speed"}, new(strings.Builder))
	if err == nil || !strings.Contains(err.Error(), `"speed"`) {
		t.Errorf("got %v, want a refusal that names the row", err)
	}
}
