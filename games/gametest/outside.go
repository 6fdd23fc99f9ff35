package gametest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Shared gives the path of a file or folder in the folder "shared" beside the
// project, or skips the test if it is not there.
func Shared(t testing.TB, path string) string {
	t.Helper()
	return existing(t, filepath.Join(Root(t), "..", "shared", path))
}

// Oracle gives the path of a file of answers computed by other programs, or
// skips the test if it is not there. SPELBORD_ORACLES names their folder; a
// relative path starts at the project's root.
func Oracle(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("SPELBORD_ORACLES")
	if folder == "" {
		return Shared(t, filepath.Join("oracles", name))
	}
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(Root(t), folder)
	}
	return existing(t, filepath.Join(folder, name))
}

// Rows reads a tab-separated file with a header, one map for each row.
func Rows(t testing.TB, path string) []map[string]string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) < 2 {
		t.Fatalf("%s has no rows", path)
	}
	header := strings.Split(lines[0], "\t")
	var rows []map[string]string
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, field := range strings.SplitN(line, "\t", len(header)) {
			row[header[i]] = field
		}
		rows = append(rows, row)
	}
	return rows
}

// Program gives the path of an outside program, or skips the test if it is not
// installed. Debian keeps its games off the PATH.
func Program(t testing.TB, name string) string {
	t.Helper()
	for _, candidate := range []string{name, "/usr/games/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	t.Skipf("the program %s is not installed", name)
	return ""
}

// Root is the project's top folder.
func Root(t testing.TB) string {
	t.Helper()
	folder, err := os.Getwd()
	for err == nil && folder != filepath.Dir(folder) {
		if _, missing := os.Stat(filepath.Join(folder, "go.mod")); missing == nil {
			return folder
		}
		folder = filepath.Dir(folder)
	}
	t.Fatalf("no go.mod above the working folder (%v)", err)
	return ""
}

func existing(t testing.TB, path string) string {
	t.Helper()
	if _, err := os.Stat(path); err != nil {
		t.Skipf("the test data %s is absent", path)
	}
	return path
}
