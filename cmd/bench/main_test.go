package main

import (
	"os"
	"runtime"
	"slices"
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
	}
	wantFewCalls(t, out.String())
	if sections := strings.Count(out.String(), "\n\n"); sections < len(allRows()) {
		t.Errorf("%d sections for %d rows:\n%s", sections, len(allRows()), &out)
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("%s was left behind", left[0].Name())
	}
}

// wantFewCalls holds a report to the targets for a turn's calls, which unlike times are the
// same on every machine. But a bot that stalls can be tapped before it hears that its menu has
// arrived, and then redraws that once in vain. So a miss counts only if it comes every time.
func wantFewCalls(t *testing.T, report string) {
	t.Helper()
	for retries := 2; ; retries-- {
		missed := slices.DeleteFunc(strings.Split(report, "\n\n"), func(section string) bool {
			return !strings.HasPrefix(section, "REST calls") || !strings.Contains(section, "MISSED")
		})
		if len(missed) == 0 {
			return
		}
		if retries == 0 {
			t.Fatalf("a turn takes too many calls:\n%s", strings.Join(missed, "\n"))
		}
		var again strings.Builder
		if err := run(t.Context(), []string{"-quick", "-rows", "turn", "-dir", t.TempDir()}, &again); err != nil {
			t.Fatalf("%v, after:\n%s", err, &again)
		}
		report = again.String()
	}
}

func TestUnknownRowIsRefused(t *testing.T) {
	err := run(t.Context(), []string{"-rows", "turn,speed"}, new(strings.Builder))
	if err == nil || !strings.Contains(err.Error(), `"speed"`) {
		t.Errorf("got %v, want a refusal that names the row", err)
	}
}
