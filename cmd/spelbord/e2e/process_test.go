package e2e

import (
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// process is one run of the binary.
type process struct {
	t       *testing.T
	command *exec.Cmd
	exited  chan struct{}

	mu      sync.Mutex
	printed strings.Builder
}

// launch starts the binary with none of the caller's own settings, so that it
// can reach nothing but what the test names.
func launch(t *testing.T, env []string, args ...string) *process {
	t.Helper()
	return launchProgram(t, env, program, args...)
}

func launchProgram(t *testing.T, env []string, path string, args ...string) *process {
	t.Helper()
	_ = dependOnSources()
	p := &process{t: t, command: exec.Command(path, args...), exited: make(chan struct{})}
	p.command.Env = append(slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "SPELBORD_") || strings.HasPrefix(variable, "DISCORD_")
	}), env...)
	p.command.Stdout, p.command.Stderr = p, p
	if err := p.command.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = p.command.Wait() // ProcessState has the outcome.
		close(p.exited)
	}()
	t.Cleanup(p.kill)
	return p
}

func (p *process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.printed.Write(data)
}

// output is all that the process has printed so far.
func (p *process) output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.printed.String()
}

func (p *process) running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// kill is SIGKILL.
func (p *process) kill() {
	if err := p.command.Process.Kill(); err != nil && !errors.Is(err, os.ErrProcessDone) && p.running() {
		p.t.Error(err)
	}
	<-p.exited
}

// status waits for the process to end by itself.
func (p *process) status() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.t.Fatalf("the process does not end:\n%s", lastLines(p.output(), 20))
	}
	return p.command.ProcessState.ExitCode()
}

// await waits for a pattern in the output, and gives its last group.
func (p *process) await(pattern string) string {
	p.t.Helper()
	var found []string
	wanted := regexp.MustCompile(pattern)
	eventually(p.t, "the output "+pattern, func() bool {
		alive := p.running()
		found = wanted.FindStringSubmatch(p.output())
		return found != nil || !alive
	})
	if found == nil {
		p.t.Fatalf("the process ended without printing %s:\n%s", pattern, lastLines(p.output(), 20))
	}
	return found[len(found)-1]
}

// monitor reads /metrics or /healthz.
func (p *process) monitor(path string) string {
	p.t.Helper()
	response, err := http.Get("http://" + p.await(`health and metrics" address=(\S+)\n`) + path)
	if err != nil {
		p.t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		p.t.Fatal(err)
	}
	return string(body)
}

// succeed runs a subcommand that must exit with 0.
func succeed(t *testing.T, env []string, args ...string) {
	t.Helper()
	if p := launch(t, env, args...); p.status() != 0 {
		t.Errorf("spelbord %s exited with %d:\n%s", strings.Join(args, " "), p.status(), p.output())
	}
}

// eventually polls for what the stand-in cannot signal.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

func lastLines(text string, count int) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.Join(lines[max(len(lines)-count, 0):], "\n")
}
