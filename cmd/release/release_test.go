package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"spelbord/games/gametest"
)

const here = runtime.GOOS + "/" + runtime.GOARCH

// do runs a command, and gives what it printed.
func do(t *testing.T, folder, name string, args ...string) string {
	t.Helper()
	var complaint bytes.Buffer
	command := exec.CommandContext(t.Context(), name, args...)
	command.Dir, command.Stderr = folder, &complaint
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", command, err, output, &complaint)
	}
	return strings.TrimSpace(string(output))
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func binaryIn(folder string) string {
	if runtime.GOOS == "windows" {
		return filepath.Join(folder, "spelbord.exe")
	}
	return filepath.Join(folder, "spelbord")
}

// miniature is a project of the same shape that compiles at once. It links one of its two libraries.
func miniature(t *testing.T, without ...string) project {
	t.Helper()
	tree := fstest.MapFS{}
	for name, text := range map[string]string{
		"go.mod":                "module spelbord\ngo 1.26\nrequire (\ndice v1.0.0\ncups v1.0.0\n)\nreplace dice => ./dice\nreplace cups => ./cups\n",
		"cmd/spelbord/main.go":  `package main; import "dice/roll"; func main() { println(roll.Faces) }`,
		"dice/go.mod":           "module dice\n",
		"dice/COPYING":          "the terms of dice",
		"dice/NOTICE":           "a notice",
		"dice/roll/roll.go":     "package roll; const Faces = 6",
		"dice/roll/LICENSE.txt": "the terms of a borrowed part",
		"cups/go.mod":           "module cups\n",
		"README.md":             "read me",
		"LICENSE":               "our terms",
		"config.example.yaml":   "settings",
		"spelbord.service":      "a unit",
		"docs/playing.md":       "a page",
	} {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	for _, name := range without {
		delete(tree, name)
	}
	root := t.TempDir()
	if err := os.CopyFS(root, tree); err != nil {
		t.Fatal(err)
	}
	return project{root, portable()}
}

// unpack makes the release for this machine and opens it as a user would, with
// the system's tar. It checks the checksum, and a licence for all that the binary says it holds.
func unpack(t *testing.T, p project) (folder string) {
	t.Helper()
	dist, empty := t.TempDir(), t.TempDir()
	if err := release(p, here, dist, io.Discard); err != nil {
		t.Fatal(err)
	}
	sum, name, _ := strings.Cut(strings.TrimSuffix(read(t, dist, "SHA256SUMS"), "\n"), "  ")
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(read(t, dist, name)))); got != sum {
		t.Errorf("the checksum of %s is %s, but %s is listed", name, got, sum)
	}
	do(t, empty, gametest.Program(t, "tar"), "-xf", filepath.Join(dist, name))
	folder = filepath.Join(empty, "spelbord-"+runtime.GOOS+"-"+runtime.GOARCH)

	for _, name := range []string{"README.md", "LICENSE", "config.example.yaml"} {
		if read(t, folder, name) != read(t, p.root, name) {
			t.Errorf("%s is not the project's", name)
		}
	}
	if !strings.Contains(read(t, folder, "licences/go/LICENSE"), "The Go Authors") {
		t.Error("Go's licence is not there")
	}
	info, err := buildinfo.ReadFile(binaryIn(folder))
	if err != nil || len(info.Deps) == 0 {
		t.Fatalf("the binary names no libraries (%v)", err)
	}
	for _, library := range info.Deps {
		terms, _ := os.ReadDir(filepath.Join(folder, "licences", library.Path))
		if len(terms) == 0 || !strings.Contains(read(t, folder, "licences/README.txt"), library.Path+" "+library.Version+"\n") {
			t.Errorf("%s %s is linked, but has no licence or is not listed", library.Path, library.Version)
		}
	}
	return folder
}

func TestAReleaseIsPortableAndHoldsTheTermsOfWhatIsLinked(t *testing.T) {
	folder := unpack(t, miniature(t))
	do(t, folder, binaryIn(folder))
	settings := do(t, folder, "go", "version", "-m", binaryIn(folder))
	if !strings.Contains(settings, "CGO_ENABLED=0") || !strings.Contains(settings, "-trimpath=true") {
		t.Errorf("it was built with\n%s", settings)
	}
	for name, want := range map[string]bool{
		"licences/dice/COPYING": true, "licences/dice/NOTICE": true, "licences/dice/roll/LICENSE.txt": true,
		"licences/cups": false, "docs/playing.md": true, "spelbord.service": runtime.GOOS == "linux",
	} {
		if _, err := os.Stat(filepath.Join(folder, name)); want != (err == nil) {
			t.Errorf("%s: wanted is %t, got %v", name, want, err)
		}
	}
}

func TestTheSameSourceGivesTheSameArchive(t *testing.T) {
	sums := func() string {
		dist := t.TempDir()
		if err := release(miniature(t), here, dist, io.Discard); err != nil {
			t.Fatal(err)
		}
		return read(t, dist, "SHA256SUMS")
	}
	if first, second := sums(), sums(); first != second {
		t.Errorf("got %s and then %s", first, second)
	}
}

func TestARefusedReleaseLeavesNothing(t *testing.T) {
	for _, c := range []struct{ without, targets, cause string }{
		{"dice/COPYING", here, "dice has no licence"},
		{"README.md", here, "README.md"},
		{"", here + ",linux/386", `no target "linux/386"`},
	} {
		dist := t.TempDir()
		err := release(miniature(t, c.without), c.targets, dist, io.Discard)
		if left, _ := os.ReadDir(dist); err == nil || !strings.Contains(err.Error(), c.cause) || len(left) > 0 {
			t.Errorf("got %v and the files %v, want %q and none", err, left, c.cause)
		}
	}
}

func TestWindowsGetsAZip(t *testing.T) {
	archive, err := pack(target{"windows", "arm64"}, []file{{name: "docs/a.md", data: []byte("text")}}, time.Now())
	if err != nil || archive.name != "spelbord-windows-arm64.zip" {
		t.Fatalf("got %q, %v", archive.name, err)
	}
	opened, err := zip.NewReader(bytes.NewReader(archive.data), int64(len(archive.data)))
	if err != nil {
		t.Fatal(err)
	}
	if text, err := fs.ReadFile(opened, "spelbord-windows-arm64/docs/a.md"); string(text) != "text" {
		t.Errorf("got %q, %v", text, err)
	}
}
