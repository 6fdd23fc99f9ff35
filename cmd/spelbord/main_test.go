package main

import (
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/store"
)

type output struct {
	mu   sync.Mutex
	text strings.Builder
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// await gives what the pattern's group matches, once it is printed.
func (o *output) await(t *testing.T, pattern string) string {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if match := regexp.MustCompile(pattern).FindStringSubmatch(o.String()); match != nil {
			return match[1]
		}
	}
	t.Fatalf("%s never came in %q", pattern, o)
	return ""
}

// running is a command line that is being carried out.
type running struct {
	out, err output
	stop     context.CancelFunc
	status   func() int // waits for it to end
}

func begin(t *testing.T, env environment, args ...string) *running {
	ctx, stop := context.WithTimeout(context.Background(), time.Minute)
	status := make(chan int, 1)
	r := &running{stop: stop, status: sync.OnceValue(func() int { return <-status })}
	go func() { status <- run(ctx, args, &console{out: &r.out, err: &r.err, getenv: env.get}) }()
	t.Cleanup(func() {
		stop()
		r.status()
	})
	return r
}

func (r *running) stopCleanly(t *testing.T) {
	t.Helper()
	if r.stop(); r.status() != 0 {
		t.Errorf("the exit status is %d: %s", r.status(), &r.err)
	}
}

// standIn gives an environment that points the bot at a stand-in and a new folder.
func standIn(t *testing.T) (*sandbox.Server, environment) {
	t.Helper()
	s, err := sandbox.Start(sandbox.Config{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		for _, v := range s.Violations() {
			t.Error(v)
		}
		_ = s.Close()
	})
	return s, environment{"DISCORD_TOKEN": s.Token(), "SPELBORD_DISCORD_API_URL": s.APIURL(), "SPELBORD_DATA_DIR": t.TempDir()}
}

func get(t *testing.T, url string) (int, string) {
	t.Helper()
	resp, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if err != nil {
		t.Fatal(err)
	}
	return resp.StatusCode, string(body)
}

func TestAFaultGivesOnePlainLine(t *testing.T) {
	t.Parallel()
	s, usual := standIn(t)
	held := t.TempDir()
	st, err := store.Open(held, store.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer st.Close()
	config := func(text string) []string { return []string{"--config", write(t, text)} }
	for _, c := range []struct {
		variable, value string
		args            []string
		status          int
		says            string
	}{
		{"DISCORD_TOKEN", "", nil, 78, "no token: set DISCORD_TOKEN"},
		{"DISCORD_TOKEN", "hunter2", nil, 78, "Discord refused the token: copy a new one"},
		{"SPELBORD_LOG_LEVEL", "loud", nil, 78, `SPELBORD_LOG_LEVEL cannot be "loud": use one of debug, info`},
		{"SPELBORD_DISCORD_API_URL", "127.0.0.1", nil, 78, "write it like http://"},
		{"SPELBORD_METRICS_LISTEN", "9090", nil, 78, "such as 127.0.0.1:9090"},
		{"SPELBORD_DATA_DIR", write(t, ""), nil, 78, "choose a folder"},
		{"SPELBORD_DATA_DIR", held, nil, 1, "another process is using the database in " + held + ": stop it"},
		{args: config("\ntokn: hunter2"), status: 78, says: `line 2: unknown setting "tokn": the settings are backup_days, backup_interval`},
		{args: config("token:hunter2"), status: 78, says: "with a space after the colon"},
		{args: config("token: [hunter2]"), status: 78, says: "token takes one plain value"},
		{args: config(`token: "hunter2`), status: 78, says: "compare it with config.example.yaml"},
		{args: config("token: hunter2\ntoken: hunter2"), status: 78, says: "line 2: token is set twice"},
		{args: config("global_limit: -1"), status: 78, says: "config.yaml: global_limit: expected a valid"},
		{args: []string{"--config", "missing.yaml"}, status: 78, says: "missing.yaml"},
		{args: []string{"--tokn"}, status: 78, says: "unknown flag --tokn"},
	} {
		r := begin(t, usual.with(c.variable, c.value), append([]string{"serve"}, c.args...)...)
		status, said := r.status(), r.err.String()
		if status != c.status || !strings.Contains(said, c.says) || strings.Count(said, "\n") != 1 || strings.Contains(said, "hunter2") {
			t.Errorf("status %d and %q, want %d and one line that says %q", status, said, c.status, c.says)
		}
	}

	s.BreakNextConnection(sandbox.InsteadOfReady, sandbox.GatewayFault{Kind: sandbox.CloseSocket, Code: 4014})
	if r := begin(t, usual, "serve"); r.status() != 78 || !strings.Contains(r.err.String(), "spelbord: Discord closed the gateway with code 4014") {
		t.Errorf("a fatal close gave status %d and %q", r.status(), &r.err)
	}
}

func TestServe(t *testing.T) {
	t.Parallel()
	s, env := standIn(t)
	channel, ann := s.AddChannel(s.AddGuild("Friends", "en-US"), "games"), s.AddUser(sandbox.Profile{Name: "Ann"})
	outage := s.Inject(sandbox.Fault{Kind: sandbox.Stuck, Route: sandbox.RouteGatewayBot})
	r := begin(t, env, "serve", "--metrics-listen", "127.0.0.1:0", "--log-format", "json")
	monitor := "http://" + r.err.await(t, `"address":"(.*?)"`)
	if status, _ := get(t, monitor+"/healthz"); status != http.StatusServiceUnavailable {
		t.Errorf("before it is connected, its health is %d", status)
	}
	outage.Lift()
	r.err.await(t, "(connected to Discord)")
	r.err.await(t, "(commands registered)")
	r.err.await(t, "(oauth2/authorize)")
	if answer, err := ann.Run(channel, "help", nil).Wait(t.Context()); err != nil || !strings.Contains(answer.Message.Text(), "/play") {
		t.Errorf("/help gave %q, %v", answer.Message.Text(), err)
	}
	if status, _ := get(t, monitor+"/healthz"); status != http.StatusOK {
		t.Errorf("its health is %d", status)
	}
	if _, metrics := get(t, monitor+"/metrics"); !strings.Contains(metrics, `spelbord_requests_total{kind="command"} 1`) {
		t.Errorf("the metrics are %s", metrics)
	}
	r.stopCleanly(t)
}

func TestTheSandboxKeepsToItself(t *testing.T) {
	t.Parallel()
	s, env := standIn(t)
	env["SPELBORD_CONFIG"] = "missing.yaml"
	dir := t.TempDir()
	for range 2 {
		r := begin(t, env, "sandbox", "--listen", "127.0.0.1:0", "--data-dir", dir)
		if status, page := get(t, r.out.await(t, `(http://127\.0\.0\.1:\d+/)`)); status != http.StatusOK || !strings.Contains(page, "<html") {
			t.Errorf("the page is %d, %.100q", status, page)
		}
		r.stopCleanly(t)
	}
	kept, _ := filepath.Glob(filepath.Join(dir, "sandbox", "*.db"))
	if touched, _ := os.ReadDir(env["SPELBORD_DATA_DIR"]); len(touched) > 0 || s.Stats().Requests > 0 || len(kept) != 2 {
		t.Errorf("it kept %q, made %v in the real bot's folder, and called the real bot's API %d times", kept, touched, s.Stats().Requests)
	}
}

func TestHelp(t *testing.T) {
	t.Parallel()
	for says, args := range map[string][]string{"sandbox": nil, "$DISCORD_TOKEN": {"serve", "--help"}, "spelbord devel": {"version"}} {
		r := begin(t, environment{"DISCORD_TOKEN": "hunter2"}, args...)
		if r.status() != 0 || !strings.Contains(r.out.String(), says) || strings.Contains(r.out.String(), "hunter2") {
			t.Errorf("%q gave status %d and %q", args, r.status(), &r.out)
		}
	}
}
