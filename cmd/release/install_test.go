package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/games/gametest"
)

func TestTheArchivePlaysAMove(t *testing.T) {
	// A release's own settings would compile every library a second time, so the
	// program is built as the tests were. CI runs them with a release's settings.
	p := project{root: gametest.Root(t)}
	licences, err := p.licences(target{runtime.GOOS, runtime.GOARCH})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(licences, func(f file) bool { return bytes.Contains(f.data, []byte("Bitstream Vera Fonts Copyright")) }) {
		t.Error("the fonts' licence is not among the licences")
	}
	if !testing.Short() {
		playAMove(t, binaryIn(unpack(t, p)))
	}
}

func TestAnInstallFromACloneKnowsItsVersionAndPlaysAMove(t *testing.T) {
	gametest.Program(t, "git")
	clone, bin := t.TempDir(), t.TempDir()
	do(t, clone, "git", "clone", "--quiet", "--depth=1", "--no-tags", address(committedSource(t)), ".")
	// This finds any package or embedded file that was never committed.
	do(t, clone, "go", "list", "-deps", program)
	if testing.Short() {
		return
	}
	do(t, clone, "git", "-c", "tag.gpgSign=false", "tag", "v0.99.0")
	t.Setenv("GOBIN", bin)
	do(t, clone, "go", "install", "-buildvcs=auto", program) // Go's default, which GOFLAGS may have turned off.
	want := "spelbord v0.99.0 (commit " + do(t, clone, "git", "rev-parse", "HEAD")[:12] + ")"
	if got := do(t, bin, binaryIn(bin), "version"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	playAMove(t, binaryIn(bin))
}

// committedSource is the project's repository, or a new one if the source came without its history.
func committedSource(t *testing.T) string {
	root := gametest.Root(t)
	if _, err := os.Stat(filepath.Join(root, ".git")); err == nil {
		return root
	}
	repository := t.TempDir()
	do(t, repository, "git", "init", "--quiet")
	do(t, repository, "git", "--work-tree", root, "add", "--all")
	do(t, repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgSign=false", "commit", "--quiet", "-m", "Source")
	return repository
}

func address(folder string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(folder), "/")}).String()
}

// playAMove starts a binary's sandbox in an empty folder, and opens a game of chess as the page would.
func playAMove(t *testing.T, binary string) {
	p := startSandbox(t, binary)
	if html := p.ask("", nil); !bytes.Contains(html, []byte("main.js")) {
		t.Fatalf("the page is %q", html)
	}
	p.run("play chess", map[string]any{"side": "white", "computers": 1, "level": "easy"})
	start := p.awaitBoard(func(alt string) bool { return !strings.Contains(alt, "h3") })
	if picture := p.ask(start, nil); !bytes.HasPrefix(picture, []byte("\x89PNG")) {
		t.Errorf("the board is no picture: %.40q", picture)
	}
	p.run("move", map[string]any{"move": "Nh3"})
	p.awaitBoard(func(alt string) bool { return strings.Contains(alt, "h3") })
}

// page speaks to a sandbox as its chat page does.
type page struct {
	t   *testing.T
	url string
}

type pageView struct {
	User, Channel string
	Commands      []json.RawMessage
	Messages      []struct {
		Content string
		Files   []struct{ URL, AltText string }
	}
}

const patience = time.Minute

func startSandbox(t *testing.T, binary string) page {
	var log bytes.Buffer
	process := exec.CommandContext(t.Context(), binary, "sandbox", "--listen", "127.0.0.1:0")
	process.Dir, process.Stderr = t.TempDir(), &log
	output, err := process.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = process.Wait() // The end of the test has killed it.
		if t.Failed() {
			t.Log(&log)
		}
	})
	defer time.AfterFunc(patience, func() { _ = output.Close() }).Stop()
	line, err := bufio.NewReader(output).ReadString('\n')
	p := page{t, regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line)}
	if p.url == "" {
		t.Fatalf("the sandbox gave no address: %q, %v", line, err)
	}
	return p
}

// ask gets a path, or posts to it if there is a body.
func (p page) ask(path string, body []byte) []byte {
	p.t.Helper()
	method := http.MethodGet
	if body != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(p.t.Context(), method, p.url+path, bytes.NewReader(body))
	if err != nil {
		p.t.Fatal(err)
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		p.t.Fatal(err)
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		p.t.Fatalf("%s: %s %s (%v)", path, response.Status, reply, err)
	}
	return reply
}

func (p page) await(what string, there func(pageView) bool) pageView {
	p.t.Helper()
	for began := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		var v pageView
		if err := json.Unmarshal(p.ask("/api/view", nil), &v); err != nil {
			p.t.Fatal(err)
		}
		if there(v) {
			return v
		}
		if time.Since(began) > patience {
			p.t.Fatalf("the page never showed %s: %+v", what, v.Messages)
		}
	}
}

func (p page) run(command string, options map[string]any) {
	p.t.Helper()
	v := p.await("commands", func(v pageView) bool { return len(v.Commands) > 0 })
	act, err := json.Marshal(map[string]any{"kind": "run", "user": v.User, "channel": v.Channel, "command": command, "options": options})
	if err != nil {
		p.t.Fatal(err)
	}
	if outcome := p.ask("/api/act", act); bytes.Contains(outcome, []byte(`"error"`)) {
		p.t.Fatalf("/%s: %s", command, outcome)
	}
}

// awaitBoard gives the path of a picture whose alt text fits.
func (p page) awaitBoard(fits func(alt string) bool) (path string) {
	p.t.Helper()
	p.await("the board", func(v pageView) bool {
		for _, m := range v.Messages {
			if len(m.Files) > 0 && fits(m.Files[0].AltText) {
				path = m.Files[0].URL
			}
		}
		return path != ""
	})
	return path
}
