package bot

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"spelbord/bot/internal/rest"
	"spelbord/bot/sandbox"
	"spelbord/commands/chat"
)

// parlour is a service with one game, in which a move adds one to a counter. Like
// the real one it outlives a bot, as if it were on disk.
type parlour struct {
	mu       sync.Mutex
	tables   map[chat.Lane]*counter
	watcher  func(chat.Lane)
	handler  func(context.Context, chat.Request) chat.Reply // answers instead of the game
	diskFull bool
	onNext   func() error // may fail or panic in place of Next
	draws    int
	dones    int
	receipts []chat.Receipt
	heard    []string
	since    time.Time
}

type counter struct {
	channel, user string
	moves, shown  uint64
	live          string
	inPlace       bool
	notices       []string
	noticed       uint64
	obsolete      []string     // goes with every delivery
	thread        *chat.Thread // comes before all else; the table then moves into it
}

func phrase(name string) chat.Phrase {
	return chat.Phrase{English: name, Swedish: name + "å", Norwegian: name + "ø"}
}

func (p *parlour) Commands() []chat.Command {
	option := func(name string, kind chat.OptionKind) chat.Option {
		return chat.Option{Name: phrase(name), About: phrase("about"), Kind: kind}
	}
	word, count, level := option("word", chat.TextOption), option("count", chat.NumberOption), option("level", chat.NumberOption)
	word.Suggests, word.Min, word.Max = true, 1, 20
	count.Suggests, count.Max = true, 9
	level.Choices = []chat.Choice{{Label: phrase("one"), Value: "1"}}
	all := []chat.Option{
		word, count, level, option("flag", chat.FlagOption), option("who", chat.UserOption),
		option("where", chat.ChannelOption), option("file", chat.FileOption), option("role", chat.RoleOption),
	}
	return []chat.Command{
		{Name: phrase("move"), About: phrase("about"), Direct: true},
		{Name: phrase("admin"), About: phrase("about"), Managers: true},
		{Name: phrase("try"), About: phrase("about"), Subcommands: []chat.Command{
			{Name: phrase("all"), About: phrase("about"), Options: all},
			{Name: phrase("deep"), About: phrase("about"), Subcommands: []chat.Command{{Name: phrase("down"), About: phrase("about")}}},
		}},
	}
}

func (p *parlour) locked(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	f()
}

func (p *parlour) Handle(ctx context.Context, r chat.Request) (reply chat.Reply) {
	var handler func(context.Context, chat.Request) chat.Reply
	if p.locked(func() { handler = p.handler }); handler != nil {
		return handler(ctx, r)
	}
	return p.move(r)
}

func (p *parlour) move(r chat.Request) (reply chat.Reply) {
	p.locked(func() {
		for lane, t := range p.tables {
			if t.channel == r.Channel {
				t.moves++
				reply.Lanes = append(reply.Lanes, lane)
			}
		}
	})
	if r.Kind == chat.Run {
		reply.Message = &chat.Message{Text: "moved"}
	}
	return reply
}

// change alters a lane's table as a timer would.
func (p *parlour) change(lane chat.Lane, f func(*counter)) {
	var watcher func(chat.Lane)
	p.locked(func() {
		if p.tables[lane] == nil {
			p.tables[lane] = &counter{}
		}
		f(p.tables[lane])
		watcher = p.watcher
	})
	if watcher != nil {
		watcher(lane)
	}
}

func (p *parlour) tick(lane chat.Lane) { p.change(lane, func(t *counter) { t.moves++ }) }

func (p *parlour) Owed() (lanes []chat.Lane, _ error) {
	p.locked(func() {
		for lane, t := range p.tables {
			if t.moves > t.shown || len(t.notices) > 0 || t.thread != nil {
				lanes = append(lanes, lane)
			}
		}
	})
	return lanes, nil
}

func (p *parlour) Watch(f func(chat.Lane)) { p.locked(func() { p.watcher = f }) }

func (p *parlour) Next(lane chat.Lane) (*chat.Delivery, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.onNext != nil {
		if err := p.onNext(); err != nil {
			return nil, err
		}
	}
	t := p.tables[lane]
	d := &chat.Delivery{Lane: lane, Channel: t.channel, User: t.user, Obsolete: t.obsolete}
	switch {
	case t.thread != nil:
		d.Thread = t.thread
	case len(t.notices) > 0:
		d.Serial, d.Message.Text = t.noticed, t.notices[0]
	case t.moves > t.shown:
		p.draws++
		tag := fmt.Sprintf("t%d:", lane)
		d.Serial, d.Board = t.moves, &chat.Board{Live: t.live, InPlace: t.inPlace, Tag: tag, Stamp: fmt.Sprint(tag, t.moves)}
		d.Message = chat.Message{
			Text:  fmt.Sprint("move ", t.moves),
			Files: []chat.File{{Name: "board.png", Alt: "a board", Data: bytes.Repeat([]byte{1}, 30_000)}},
			Rows:  []chat.Row{{Buttons: []chat.Button{{ID: d.Board.Stamp, Label: "Move"}}}},
		}
	default:
		return nil, nil
	}
	return d, nil
}

func (p *parlour) Done(d *chat.Delivery, r chat.Receipt) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.dones++; p.diskFull {
		return errors.New("no space left on device")
	}
	p.receipts = append(p.receipts, r)
	t := p.tables[d.Lane]
	if d.Thread != nil {
		t.thread, t.channel = nil, cmp.Or(r.Thread, t.channel)
	} else if d.Board == nil {
		t.notices, t.noticed = t.notices[1:], t.noticed+1
	} else if t.shown = d.Serial; r.Message != "" {
		t.live = r.Message
	}
	return nil
}

func (p *parlour) hear(words ...string) {
	p.locked(func() { p.heard = append(p.heard, strings.Join(words, " ")) })
}

func (p *parlour) Connected() { p.hear("connected") }
func (p *parlour) Disconnected(since time.Time) {
	p.locked(func() { p.since = since })
	p.hear("disconnected")
}
func (p *parlour) ChannelDeleted(guild, channel string) { p.hear("deleted", guild, channel) }
func (p *parlour) ThreadArchived(guild, thread string)  { p.hear("archived", guild, thread) }
func (p *parlour) GuildJoined(guild string)             { p.hear("joined", guild) }
func (p *parlour) GuildLeft(guild string)               { p.hear("left", guild) }
func (p *parlour) Guilds(guilds []string, onShard func(string) bool) {
	p.hear(append([]string{"guilds"}, slices.DeleteFunc(guilds, func(g string) bool { return !onShard(g) })...)...)
}

// read gets a value from the parlour under its lock.
func read[T any](p *parlour, field *T) (value T) {
	p.locked(func() { value = *field })
	return value
}

type logBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// world is a stand-in with one channel and one user, and a bot on it. Every test
// ends by checking that the bot broke no rule and logged no token.
type world struct {
	*sandbox.Server
	t              testing.TB
	ctx            context.Context
	guild, channel string
	ann            *sandbox.User
	parlour        *parlour
	service        chat.Service // the parlour, unless a test wraps it
	log            logBuffer
	timing         timing
	options        Options

	bot   *Bot
	stop  func() error // stops the bot, and gives what Run returned
	ended chan struct{}
}

func newWorld(t testing.TB, config sandbox.Config) *world {
	t.Helper()
	config.RequestLog = 10_000
	s, err := sandbox.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	w := &world{Server: s, t: t, ctx: ctx, parlour: &parlour{tables: map[chat.Lane]*counter{}}, timing: defaultTiming()}
	w.service = w.parlour
	w.guild = s.AddGuild("Friends", "sv-SE")
	w.channel, w.ann = s.AddChannel(w.guild, "games"), s.AddUser(sandbox.Profile{Name: "Ann"})
	w.options = Options{Token: s.Token(), APIURL: s.APIURL(), Log: slog.New(slog.NewTextHandler(&w.log, nil))}
	w.timing.retry = rest.Backoff{First: 2 * time.Millisecond, Most: 50 * time.Millisecond}
	w.timing.gateway.Reconnect, w.timing.gateway.IdentifyGap, w.timing.handover = w.timing.retry, 0, 5*time.Second
	t.Cleanup(func() {
		cancel()
		for _, v := range s.Violations() {
			t.Error(v)
		}
		log := w.log.String()
		if strings.Contains(log, s.Token()) || strings.Contains(log, "aW50ZXJhY3Rpb246") {
			t.Error("a token is in the log")
		}
		if t.Failed() {
			t.Log(log)
		}
		w.check(s.Close())
	})
	return w
}

// playing gives a world whose bot is ready, and shows move 1 of lane 1.
func playing(t testing.TB, arrange ...func(*world)) *world {
	t.Helper()
	w := newWorld(t, sandbox.Config{})
	for _, f := range arrange {
		f(w)
	}
	w.start()
	w.open(1, w.channel)
	return w
}

func (w *world) open(lane chat.Lane, channel string) {
	w.t.Helper()
	w.parlour.change(lane, func(t *counter) { t.channel, t.moves = channel, 1 })
	w.wantBoard(channel, 1)
}

func (w *world) launch() {
	w.t.Helper()
	b, err := newBot(w.service, w.options, w.timing)
	w.check(err)
	ctx, cancel := context.WithCancel(w.ctx)
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		err = b.Run(ctx)
	}()
	stop := func() error {
		cancel()
		<-ended
		return err
	}
	w.bot, w.stop, w.ended = b, stop, ended
	w.t.Cleanup(func() { _ = stop() })
}

func (w *world) start() {
	w.t.Helper()
	beats := w.Stats().Heartbeats
	w.launch()
	w.check(w.WaitReady(w.ctx))
	w.eventually("the bot is healthy", w.bot.Healthy)
	// A cut just as a heartbeat is about to go makes discordgo close the next connection
	// too. That costs one resume more, which the tests that count them do not expect.
	w.eventually("the first heartbeat has gone", func() bool { return w.Stats().Heartbeats > beats })
}

func (w *world) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) eventually(what string, holds func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatal("it never came true that " + what)
		}
	}
}

// idle waits until the bot has nothing left to do.
func (w *world) idle() {
	w.t.Helper()
	w.eventually("all is delivered", func() bool { return !w.bot.scheduler.Busy() })
}

func (w *world) public(channel string) []sandbox.Message {
	return slices.DeleteFunc(w.ann.Messages(channel), sandbox.Message.Ephemeral)
}

func (w *world) texts(channel string) (texts []string) {
	for _, m := range w.public(channel) {
		texts = append(texts, m.Content)
	}
	return texts
}

func (w *world) awaitBoard(channel string, move int) sandbox.Message {
	w.t.Helper()
	m, err := w.ann.WaitMessage(w.ctx, channel, func(m sandbox.Message) bool { return m.Content == fmt.Sprint("move ", move) })
	w.check(err)
	return m
}

// wantBoard checks that, when all is done, the channel holds that board alone, with one picture.
func (w *world) wantBoard(channel string, move int) sandbox.Message {
	w.t.Helper()
	w.awaitBoard(channel, move)
	w.idle()
	all := w.public(channel)
	if len(all) != 1 || all[0].Content != fmt.Sprint("move ", move) || len(all[0].Files) != 1 || all[0].Files[0].AltText != "a board" {
		w.t.Fatalf("the channel holds %q, want only move %d with its picture", w.texts(channel), move)
	}
	w.parlour.locked(func() {
		for _, t := range w.parlour.tables {
			if t.channel == channel && t.live != all[0].ID {
				w.t.Errorf("the service has %s as the live board, but it is %s", t.live, all[0].ID)
			}
		}
	})
	return all[0]
}

func (w *world) board() sandbox.Message { return w.public(w.channel)[0] }

func (w *world) handle(f func(chat.Request) chat.Reply) {
	w.parlour.locked(func() {
		w.parlour.handler = func(_ context.Context, r chat.Request) chat.Reply { return f(r) }
	})
}

func (w *world) answer(in *sandbox.Interaction) sandbox.Answer {
	w.t.Helper()
	answer, err := in.Wait(w.ctx)
	w.check(err)
	return answer
}

// calls lists the calls about channels that arrived since a time, once so many are logged.
func (w *world) calls(since time.Time, atLeast int) (got []string) {
	w.t.Helper()
	w.eventually("the calls are logged", func() bool {
		requests := slices.DeleteFunc(w.Requests(), func(r sandbox.Request) bool { return r.At.Before(since) || r.Channel == "" })
		slices.SortFunc(requests, func(a, b sandbox.Request) int { return a.At.Compare(b.At) })
		got = nil
		for _, r := range requests {
			got = append(got, r.Method+" "+r.Route)
		}
		return len(got) >= atLeast
	})
	return got
}

func (w *world) wantCalls(since time.Time, want ...string) {
	w.t.Helper()
	got := w.calls(since, len(want))
	// A callback goes side by side with the board, so it may arrive after it.
	if i := slices.Index(got, callback); i > 0 {
		got = slices.Insert(slices.Delete(got, i, i+1), 0, callback)
	}
	if !slices.Equal(got, want) {
		w.t.Errorf("the calls were %q, want %q", got, want)
	}
}

func say(text string) chat.Reply { return chat.Reply{Message: &chat.Message{Text: text}} }
