package commands_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"spelbord/commands"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
	"spelbord/store"
)

const day = 24 * time.Hour

// room runs the commands with no network, on a clock of its own. It plays the
// bot's part by keeping each channel's messages in memory.
type room struct {
	*testing.T
	dir     string
	clock   atomic.Int64
	store   *store.Store
	host    *host.Host
	service chat.Service
	entropy *rand.ChaCha8
	watch   func(channel string, d *chat.Delivery) // if set, sees each delivery
	threads func(*chat.Delivery) chat.Receipt      // if set, opens the owed threads
	started func()                                 // if set, is told of each new host

	mu       sync.Mutex
	owed     map[chat.Lane]bool
	channels map[string][]*posted // a user's ID is the channel of their direct messages
	posts    int
	pings    []ping
	refuse   map[string]chat.Failure // by channel
	uploads  map[string][]byte
	failures []string
}

type posted struct {
	chat.Message
	id, channel string
	board       bool
	private     bool
}

type ping struct {
	user, channel, text string
	at                  time.Time
}

func newRoom(t *testing.T) *room {
	t.Parallel()
	r := &room{
		T: t, dir: t.TempDir(), entropy: rand.NewChaCha8([32]byte{}), owed: map[chat.Lane]bool{}, channels: map[string][]*posted{},
		refuse: map[string]chat.Failure{}, uploads: map[string][]byte{},
	}
	r.clock.Store(time.Date(2030, 3, 4, 12, 0, 0, 0, time.UTC).UnixMilli())
	r.start()
	t.Cleanup(func() {
		r.stop()
		for _, failure := range r.failures {
			t.Errorf("an error was logged: %s", failure)
		}
	})
	return r
}

func (r *room) now() time.Time { return time.UnixMilli(r.clock.Load()).UTC() }

// Write takes the log's errors.
func (r *room) Write(line []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.failures = append(r.failures, string(line))
	return len(line), nil
}

func (r *room) start() {
	var err error
	if r.store, err = store.Open(r.dir, store.Options{Unsynced: true}); err != nil {
		r.Fatal(err)
	}
	log := slog.New(slog.NewTextHandler(r, &slog.HandlerOptions{Level: slog.LevelError}))
	r.host = host.New(r.store, host.Options{Log: log, Now: r.now, Entropy: r.entropy, ThinkingTime: 5 * time.Millisecond})
	r.service = commands.New(r.host, log)
	if r.started != nil {
		r.started()
	}
	r.service.Watch(func(lane chat.Lane) { r.owe(lane) })
	lanes, err := r.service.Owed()
	if err != nil {
		r.Fatal(err)
	}
	r.owe(lanes...)
	r.service.Connected()
}

func (r *room) stop() {
	r.host.Settle()
	if err := r.store.Close(); err != nil {
		r.Fatal(err)
	}
}

// restart stops the bot for a while, as a crash just after a heartbeat would.
func (r *room) restart(down time.Duration) {
	r.service.Disconnected(r.now())
	r.stop()
	r.clock.Add(down.Milliseconds())
	r.start()
	r.work()
}

func (r *room) owe(lanes ...chat.Lane) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, lane := range lanes {
		r.owed[lane] = true
	}
}

// work does all that is due, and says when more will be.
func (r *room) work() table.Instant {
	for {
		if _, err := r.host.Work(r.Context()); err != nil {
			r.Fatal(err)
		}
		r.settle()
		next, _ := r.host.Work(r.Context())
		if r.host.Settle(); len(r.owed) == 0 {
			return next
		}
	}
}

// pass lets time go by, stopping for each piece of work as it falls due.
func (r *room) pass(span time.Duration) {
	end := table.At(r.now().Add(span))
	for next := r.work(); next != 0 && next <= end; next = r.work() {
		r.clock.Store(int64(next))
	}
	r.clock.Store(int64(end))
}

// settle lets the computers move, and delivers all that is owed.
func (r *room) settle() {
	for r.host.Settle(); len(r.owed) > 0; r.host.Settle() {
		var lanes []chat.Lane
		for lane := range r.owed {
			lanes = append(lanes, lane)
		}
		clear(r.owed)
		slices.Sort(lanes)
		for _, lane := range lanes {
			for r.deliver(lane) {
			}
		}
	}
}

func (r *room) deliver(lane chat.Lane) bool {
	d, err := r.service.Next(lane)
	if err != nil {
		r.Fatal(err)
	}
	if d == nil {
		return false
	}
	channel := d.Channel + d.User
	receipt := chat.Receipt{Failure: r.refuse[channel]}
	switch {
	case receipt.Failure != chat.Delivered:
	case d.Archive, d.Rename != "":
	case d.Thread != nil && r.threads != nil:
		receipt = r.threads(d)
	case d.Thread != nil:
		receipt.Thread, _ = r.OpenThread(r.Context(), channel, d.Thread.Name)
	default:
		r.checkLimits(d.Message)
		receipt.Message = r.post(channel, d)
		r.channels[channel] = slices.DeleteFunc(r.channels[channel], func(p *posted) bool { return slices.Contains(d.Obsolete, p.id) })
	}
	if err := r.service.Done(d, receipt); err != nil {
		r.Fatal(err)
	}
	if r.watch != nil {
		r.watch(channel, d)
	}
	return true
}

func (r *room) post(channel string, d *chat.Delivery) string {
	if d.Board != nil {
		isLive := func(p *posted) bool { return p.id == d.Board.Live }
		if i := slices.IndexFunc(r.channels[channel], isLive); i >= 0 && d.Board.InPlace {
			r.channels[channel][i] = &posted{Message: d.Message, id: d.Board.Live, channel: channel, board: true}
			return d.Board.Live
		}
		r.channels[channel] = slices.DeleteFunc(r.channels[channel], isLive)
	}
	r.posts++
	p := &posted{Message: d.Message, id: fmt.Sprint(r.posts), channel: channel, board: d.Board != nil}
	r.channels[channel] = append(r.channels[channel], p)
	for _, user := range d.Message.Ping {
		r.pings = append(r.pings, ping{user, channel, d.Message.Text, r.now()})
	}
	return p.id
}

// checkLimits holds every message to Discord's limits, and to whole words.
func (r *room) checkLimits(m chat.Message) {
	r.Helper()
	ids, all := map[string]bool{}, m.Text
	for _, embed := range m.Embeds {
		all += embed.Title + embed.Text
	}
	for _, row := range m.Rows {
		if len(row.Buttons) > 5 || (len(row.Buttons) == 0) == (row.Menu == nil) {
			r.Errorf("a row of %d buttons: %s", len(row.Buttons), m.Text)
		}
		for _, button := range row.Buttons {
			if all += button.Label; ids[button.ID] || len(button.ID) > 100 {
				r.Errorf("the ID %q is too long, or there twice", button.ID)
			}
			ids[button.ID] = true
		}
	}
	if render.Length(m.Text) > 2000 || len(m.Rows) > 5 || all == "" || strings.Contains(all, words.Missing) {
		r.Errorf("a message of %d characters and %d rows: %s", render.Length(m.Text), len(m.Rows), all)
	}
	for _, user := range m.Ping {
		if !strings.Contains(m.Text, "<@"+user+">") {
			r.Errorf("%s is pinged but not mentioned: %s", user, m.Text)
		}
	}
}

// pingsOf counts the pings of a user whose text holds a phrase.
func (r *room) pingsOf(p *person, phrase string) (count int) {
	for _, ping := range r.pings {
		if ping.user == p.User.ID && strings.Contains(ping.text, phrase) {
			count++
		}
	}
	return count
}

func (r *room) OpenThread(_ context.Context, channel, _ string) (string, error) {
	r.posts++
	return fmt.Sprint(channel, "0", r.posts), nil
}

func (r *room) Fetch(_ context.Context, upload chat.Upload, _ int) ([]byte, error) {
	return r.uploads[upload.URL], nil
}

// person is a user in a channel.
type person struct {
	chat.Request
	r *room
}

func (r *room) person(name string) *person {
	r.posts++
	user := chat.User{ID: fmt.Sprint(100_000_000_000_000_000 + r.posts), Name: name}
	return &person{chat.Request{Guild: "1", Channel: "10", User: user, Locale: "en-US", GuildLocale: "en-US", Discord: r}, r}
}

func (p *person) in(channel string) *person {
	moved := *p
	moved.Channel = channel
	return &moved
}

func (p *person) send(request chat.Request) chat.Reply {
	p.r.Helper()
	var early []chat.Lane
	request.StartLanes = func(lanes []chat.Lane) { early = slices.Clone(lanes) }
	reply := p.r.service.Handle(p.r.Context(), request)
	if early != nil && (!slices.Equal(early, reply.Lanes) || reply.Board != 0) {
		p.r.Errorf("the lanes %v were started, but the reply has %v and the board of %d", early, reply.Lanes, reply.Board)
	}
	if reply.Message != nil {
		p.r.checkLimits(*reply.Message)
	}
	p.r.owe(reply.Lanes...)
	p.r.settle()
	return reply
}

func (p *person) answer(reply chat.Reply) *posted {
	answer := &posted{channel: p.Channel, private: true}
	if reply.Message != nil {
		answer.Message = *reply.Message
	}
	return answer
}

// command makes a slash command. Options are names and values in turn.
func (p *person) command(name string, options ...any) chat.Request {
	request := p.Request
	request.Command, request.Options = name, map[string]string{}
	request.Users, request.Uploads = map[string]chat.User{}, map[string]chat.Upload{}
	for i := 0; i < len(options); i += 2 {
		switch key := options[i].(string); value := options[i+1].(type) {
		case *person:
			request.Users[key] = value.User
		case chat.Upload:
			request.Uploads[key] = value
		default:
			request.Options[key] = fmt.Sprint(value)
		}
	}
	return request
}

func (p *person) run(name string, options ...any) *posted {
	p.r.Helper()
	return p.answer(p.send(p.command(name, options...)))
}

func (p *person) suggest(name, option, typed string) (values []string) {
	request := p.command(name, option, typed)
	request.Kind, request.Focused = chat.Suggest, option
	for _, suggestion := range p.send(request).Suggestions {
		values = append(values, suggestion.Value)
	}
	return values
}

// move makes a move that must be accepted.
func (p *person) move(text string) {
	p.r.Helper()
	if answer := p.run("move", "move", text); !strings.HasPrefix(answer.Text, "✓") && !strings.HasPrefix(answer.Text, "🔒") {
		p.r.Fatalf("%s's move %q: %s", p.User.Name, text, answer.Text)
	}
}

func (p *person) clicking(on *posted, id, picked string) chat.Request {
	request := p.Request
	request.Kind, request.Control, request.Picked, request.Message, request.Private = chat.Click, id, picked, on.id, on.private
	return request
}

// click presses the button, or picks the item, whose label begins so.
func (p *person) click(on *posted, label string) *posted {
	p.r.Helper()
	return p.answer(p.send(p.clickingLabel(on, label)))
}

func (p *person) clickingLabel(on *posted, label string) chat.Request {
	p.r.Helper()
	for _, control := range on.controls() {
		if strings.HasPrefix(control.label, label) {
			return p.clicking(on, control.id, control.value)
		}
	}
	p.r.Fatalf("no control %q among %v on: %s", label, on.controls(), on.Text)
	return chat.Request{}
}

// press clicks on the live board.
func (p *person) press(label string) *posted {
	p.r.Helper()
	return p.click(p.board(), label)
}

func (p *person) forge(id, picked string) *posted {
	return p.answer(p.send(p.clicking(&posted{private: true}, id, picked)))
}

// board is the newest board in the person's channel.
func (p *person) board() *posted {
	p.r.Helper()
	for _, message := range slices.Backward(p.r.channels[p.Channel]) {
		if message.board {
			return message
		}
	}
	p.r.Fatalf("channel %s has no board", p.Channel)
	return nil
}

// table is the stored table that is open in the person's channel, or else its latest game.
func (p *person) table() (t *table.Table) {
	p.r.Helper()
	err := p.r.host.View(func(tx *store.Tx) (err error) {
		id := tx.OpenTableIn(p.Channel)
		if id == 0 {
			id = tx.LatestGameIn(p.Channel)
		}
		t, err = tx.Table(id)
		return err
	})
	if err != nil {
		p.r.Fatal(err)
	}
	return t
}

func (p *person) record() games.Record {
	p.r.Helper()
	answer := p.run("history", "format", "json")
	if len(answer.Files) != 1 || !json.Valid(answer.Files[0].Data) {
		p.r.Fatalf("no record: %s", answer.Text)
	}
	record, err := games.ReadRecord(answer.Files[0].Data)
	if err != nil {
		p.r.Fatal(err)
	}
	return record
}

type control struct{ label, id, value string }

func (m *posted) controls() (all []control) {
	for _, row := range m.Rows {
		for _, button := range row.Buttons {
			all = append(all, control{button.Label, button.ID, ""})
		}
		if row.Menu != nil {
			for _, item := range row.Menu.Items {
				all = append(all, control{item.Label, row.Menu.ID, item.Value})
			}
		}
	}
	return all
}

func (m *posted) words() string {
	text := m.Text
	for _, embed := range m.Embeds {
		text += "\n" + embed.Title + "\n" + embed.Text
	}
	for _, control := range m.controls() {
		text += "\n[" + control.label + "]"
	}
	return text
}

// says expects each phrase in a message, or with "!" in front expects it not to be there.
func (r *room) says(m *posted, phrases ...string) {
	r.Helper()
	for _, phrase := range phrases {
		if phrase, absent := strings.CutPrefix(phrase, "!"); strings.Contains(m.words(), phrase) == absent {
			r.Fatalf("%q is there: %v, in:\n%s", phrase, absent, m.words())
		}
	}
}

func (r *room) equal(what string, got, want any) {
	r.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		r.Fatalf("%s is %v, want %v", what, got, want)
	}
}

// chess starts a game with Ann as White.
func (r *room) chess(options ...any) (ann, bo *person) {
	ann, bo = r.person("Ann"), r.person("Bo")
	ann.run("play chess", append([]any{"opponent", bo, "side", "white"}, options...)...)
	bo.press("Accept")
	return ann, bo
}

// alternate makes moves for two players in turn.
func alternate(first, second *person, moves string) {
	first.r.Helper()
	for _, move := range strings.Fields(moves) {
		first.move(move)
		first, second = second, first
	}
}

// gather seats some people at a game and starts it.
func (r *room) gather(game string, count int, options ...any) (people []*person) {
	for i := range count {
		people = append(people, r.person(fmt.Sprint("P", i)))
	}
	people[0].run("play "+game, append([]any{"seats", count}, options...)...)
	for _, p := range people[1:] {
		p.run("join")
	}
	return people
}

// mover is one of some people whom their table waits for.
func mover(people []*person) *person {
	t := people[0].table()
	for _, p := range people {
		if t.WaitsFor(p.User.ID) {
			return p
		}
	}
	return nil
}

// anyMove makes the first move that autocomplete offers.
func (p *person) anyMove() {
	p.r.Helper()
	p.move(p.suggest("move", "move", "")[0])
}
