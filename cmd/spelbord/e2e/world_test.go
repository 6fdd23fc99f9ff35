package e2e

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/spec"
	"spelbord/games/gametest"
	"spelbord/store"
)

// interactionToken is how the token of every interaction begins.
const interactionToken = "aW50ZXJhY3Rpb246"

// description is Discord's OpenAPI description, or nil where it is not at hand.
var description = sync.OnceValues(func() (*spec.Description, error) {
	d, err := spec.Load(filepath.Join(projectRoot, "..", "shared", "discord", "openapi.json"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return d, err
})

// The other tests run without the description. This one says so when they do.
func TestRequestsAreHeldToDiscordsDescription(t *testing.T) {
	gametest.Shared(t, "discord/openapi.json")
	w := newWorld(t, sandbox.Config{})
	if w.inspect(sandbox.Request{Method: "POST", Route: sandbox.RouteMessages, Body: []byte(`{"content": 5}`)}) == nil {
		t.Error("a number passed as a message's content")
	}
}

// world is a stand-in for Discord with one server, a data folder, and the bot
// that runs on them. When its test ends, Discord must have nothing to complain
// of, and the log no secret and no error that the test did not ask for.
type world struct {
	*sandbox.Server
	t     *testing.T
	guild string
	dir   string
	env   []string

	program string        // that the bot runs
	keys    store.Options // that the bot has

	bot      *process   // the latest run
	runs     []*process // all of them
	expected string     // a pattern for the errors that may be logged

	opened  atomic.Uint64
	mu      sync.Mutex
	serials map[string]int // of the latest board sent for each table
}

func newWorld(t *testing.T, config sandbox.Config) *world {
	t.Helper()
	w := &world{t: t, dir: t.TempDir(), program: program, serials: map[string]int{}}
	config.AnswerWithin, config.Hook = cmp.Or(config.AnswerWithin, patience), w.inspect
	var err error
	w.Server, err = sandbox.Start(config)
	w.must(err)
	w.guild = w.AddGuild("Friends", "en-US")
	w.env = []string{
		"DISCORD_TOKEN=" + w.Token(), "SPELBORD_DISCORD_API_URL=" + w.APIURL(), "SPELBORD_DATA_DIR=" + w.dir,
		"SPELBORD_METRICS_LISTEN=127.0.0.1:0", "SPELBORD_LOG_LEVEL=debug",
	}
	if !config.GlobalLimit {
		w.env = append(w.env, "SPELBORD_GLOBAL_LIMIT=10000") // These players are faster than people.
	}
	t.Cleanup(w.end)
	return w
}

// running is a world whose bot is ready.
func running(t *testing.T) *world {
	t.Helper()
	w := newWorld(t, sandbox.Config{})
	w.start()
	return w
}

func (w *world) end() {
	for _, violation := range w.Violations() {
		w.t.Error(violation)
	}
	if err := w.Close(); err != nil {
		w.t.Error(err)
	}
	for _, run := range w.runs {
		w.checkLog(run.output())
	}
	if w.t.Failed() {
		w.t.Logf("the log ends:\n%s", lastLines(w.log(), 25))
	}
}

// forgetEarlierRuns checks and drops the logs of all but the latest runs, so that memory lasts for many.
func (w *world) forgetEarlierRuns() {
	for ; len(w.runs) > 3; w.runs = w.runs[1:] {
		w.checkLog(w.runs[0].output())
		w.runs[0].printed.Reset()
	}
}

func (w *world) checkLog(log string) {
	for line := range strings.Lines(log) {
		isError := strings.Contains(line, "level=ERROR") && (w.expected == "" || !regexp.MustCompile(w.expected).MatchString(line))
		if isError || strings.Contains(line, w.Token()) || strings.Contains(line, interactionToken) {
			w.t.Errorf("the log has: %s", line)
		}
	}
	if strings.Contains(log, "DATA RACE") || strings.Contains(log, "panic: ") {
		w.t.Errorf("the bot raced or panicked:\n%s", log)
	}
}

func (w *world) log() string {
	var all strings.Builder
	for _, run := range w.runs {
		all.WriteString(run.output())
	}
	return all.String()
}

var checkedLists sync.Map

var stamp = regexp.MustCompile(`"more:(\d+):(\d+):"`)

// inspect holds every request to Discord's description, and boards to their order.
func (w *world) inspect(r sandbox.Request) error {
	if found := stamp.FindSubmatch(r.Body); found != nil {
		number := string(found[1])
		serial, _ := strconv.Atoi(string(found[2]))
		w.mu.Lock()
		latest := w.serials[number]
		w.serials[number] = max(latest, serial)
		w.mu.Unlock()
		if serial < latest {
			return fmt.Errorf("board %d of table %s came after board %d", serial, number, latest)
		}
	}
	d, err := description()
	if d == nil {
		return err
	}
	if r.Route == sandbox.RouteCommands { // Every start sends the same long list.
		if _, seen := checkedLists.LoadOrStore(r.Method+string(r.Body), true); seen {
			return nil
		}
	}
	return d.Check(r)
}

// launch starts the bot, and does not wait for it.
func (w *world) launch() *process {
	w.t.Helper()
	w.bot = launchProgram(w.t, w.env, w.program, "serve")
	w.runs = append(w.runs, w.bot)
	return w.bot
}

func (w *world) start() {
	w.t.Helper()
	w.launch()
	w.awaitBot()
}

func (w *world) awaitBot() {
	w.t.Helper()
	w.bot.await("connected to Discord")
	w.until("the bot to be ready", func() bool { return w.Connected() && len(w.Commands()) > 0 })
}

func (w *world) kill() {
	w.t.Helper()
	if !w.bot.running() {
		w.t.Fatal("the bot has ended by itself")
	}
	w.bot.kill()
	w.until("the dead bot's connection to close", func() bool { return !w.Connected() })
}

// idle waits until the bot owes Discord nothing.
func (w *world) idle() {
	w.t.Helper()
	eventually(w.t, "the bot to owe nothing", func() bool {
		return strings.Contains(w.bot.monitor("/metrics"), "\nspelbord_lanes_owed 0\n")
	})
}

func (w *world) until(what string, holds func() bool) {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(w.t.Context(), patience)
	defer cancel()
	if w.Wait(ctx, holds) != nil {
		w.t.Fatalf("waited in vain for %s", what)
	}
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) person(name string) *sandbox.User { return w.AddUser(sandbox.Profile{Name: name}) }

// public lists what everybody sees in a channel.
func (w *world) public(channel string) []sandbox.Message {
	viewer := sandbox.ApplicationID
	if c, _ := w.Channel(channel); c.Guild == "" && len(c.Members) > 0 {
		viewer = c.Members[0]
	}
	return slices.DeleteFunc(w.User(viewer).Messages(channel), sandbox.Message.Ephemeral)
}

// reply waits for the message that answers an interaction.
func reply(ctx context.Context, in *sandbox.Interaction) (sandbox.Message, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return in.WaitMessage(ctx)
}

// privateAnswer waits for the private message that an interaction has made or edited. Where
// the bot is no member, a board that was waiting for a request may come before it.
func (w *world) privateAnswer(in *sandbox.Interaction) (panel sandbox.Message) {
	w.t.Helper()
	if first, err := reply(w.t.Context(), in); err != nil || first.Ephemeral() {
		w.must(err)
		return first
	}
	w.until("a private follow-up", func() bool {
		made := in.Messages()
		i := slices.IndexFunc(made, sandbox.Message.Ephemeral)
		if i >= 0 {
			panel = made[i]
		}
		return i >= 0
	})
	return panel
}

// expect waits for an answer that holds a phrase.
func expect(ctx context.Context, in *sandbox.Interaction, phrase string) (sandbox.Message, error) {
	answer, err := reply(ctx, in)
	if err == nil && !strings.Contains(answer.Text(), phrase) {
		err = fmt.Errorf("%w: the answer lacks %q: %s", errRefused, phrase, answer.Text())
	}
	return answer, err
}

// told expects a private answer that holds each phrase.
func told(t *testing.T, in *sandbox.Interaction, phrases ...string) sandbox.Message {
	t.Helper()
	answer, err := reply(t.Context(), in)
	if err != nil {
		t.Fatalf("no answer with %q: %v", phrases, err)
	}
	if !answer.Ephemeral() {
		t.Errorf("everybody sees the answer %q", answer.Text())
	}
	for _, phrase := range phrases {
		if !strings.Contains(answer.Text(), phrase) {
			t.Fatalf("the answer lacks %q: %s", phrase, answer.Text())
		}
	}
	return answer
}

// taken expects the bot to acknowledge an interaction.
func taken(t *testing.T, in *sandbox.Interaction) sandbox.Answer {
	t.Helper()
	answer, err := in.Ack(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return answer
}
