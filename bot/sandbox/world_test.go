package sandbox_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/sandbox"
)

const (
	commandsPath = "/applications/" + sandbox.ApplicationID + "/commands"
	testCommands = `[
	{"name":"play","name_localizations":{"sv-SE":"spela"},"description":"d","options":[{"type":1,"name":"chess","description":"d","options":[
		{"type":6,"name":"opponent","description":"d"},
		{"type":3,"name":"side","description":"d","choices":[{"name":"White","value":"white"}]},
		{"type":4,"name":"seats","description":"d","min_value":2,"max_value":4},
		{"type":11,"name":"file","description":"d"}]}]},
	{"name":"move","description":"d","options":[{"type":3,"name":"move","description":"d","required":true,"autocomplete":true}]},
	{"name":"server","description":"d","default_member_permissions":"32","contexts":[0]},
	{"name":"help","description":"d"}]`
	testControls = `"components":[
	{"type":1,"components":[{"type":2,"style":1,"label":"Roll","custom_id":"roll"},{"type":2,"style":4,"label":"Off","custom_id":"off","disabled":true}]},
	{"type":1,"components":[{"type":3,"custom_id":"piece","options":[{"label":"Knight","value":"g1"}]}]}]`
)

// world is a stand-in with two users, and a real discordgo session that the test works by hand.
type world struct {
	*sandbox.Server
	t              testing.TB
	ctx            context.Context
	guild, channel string
	ann, bo        *sandbox.User
	bot            *discordgo.Session
	heard          chan *discordgo.Interaction
}

// redirect sends all that discordgo addresses to Discord to the stand-in.
type redirect struct{ api string }

func (r redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.URL, _ = request.URL.Parse(r.api + strings.TrimPrefix(request.URL.RequestURI(), "/api/v9"))
	request.Host = ""
	return http.DefaultTransport.RoundTrip(request)
}

func TestMain(m *testing.M) {
	discordgo.APIVersion = "10" // This moves the gateway's version only.
	discordgo.Logger = func(int, int, string, ...any) {}
	m.Run()
}

// newWorld has no bot on its gateway until connect is called.
func newWorld(t testing.TB, config sandbox.Config) *world {
	t.Helper()
	s, err := sandbox.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	w := &world{Server: s, t: t, ctx: ctx, heard: make(chan *discordgo.Interaction, 16)}
	t.Cleanup(func() {
		cancel()
		w.ok(s.Close())
	})
	w.guild = s.AddGuild("Friends", "sv-SE")
	w.channel = s.AddChannel(w.guild, "games")
	w.ann = s.AddUser(sandbox.Profile{Name: "Ann", Nick: "Annie", Locale: "no", ManageServer: true})
	w.bo = s.AddUser(sandbox.Profile{Name: "Bo"})
	w.bot, _ = discordgo.New("Bot " + s.Token())
	w.bot.Client = &http.Client{Transport: redirect{s.APIURL()}}
	w.bot.Identify.Intents, w.bot.SyncEvents = discordgo.IntentsGuilds, true
	w.bot.ShouldReconnectOnError, w.bot.ShouldRetryOnRateLimit, w.bot.MaxRestRetries = false, false, 0
	w.bot.AddHandler(func(_ *discordgo.Session, in *discordgo.InteractionCreate) { w.heard <- in.Interaction })
	return w
}

func connected(t testing.TB, config sandbox.Config) *world {
	t.Helper()
	config.AnswerWithin = max(config.AnswerWithin, 30*time.Second) // A busy machine must not make a test late.
	return newWorld(t, config).connect()
}

func (w *world) connect() *world {
	w.t.Helper()
	w.call("PUT", commandsPath, testCommands, 0)
	w.ok(w.bot.Open())
	w.ok(w.WaitReady(w.ctx))
	return w
}

func (w *world) ok(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func equal[T comparable](w *world, what string, got, want T) {
	w.t.Helper()
	if got != want {
		w.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// hear returns the interaction as the bot receives it.
func (w *world) hear(sent *sandbox.Interaction) *discordgo.Interaction {
	w.t.Helper()
	w.ok(sent.Err())
	select {
	case in := <-w.heard:
		return in
	case <-w.ctx.Done():
		w.t.Fatal("the bot heard nothing")
		return nil
	}
}

// call sends JSON and any files, expects Discord's error code or 0, and returns the id in the reply.
func (w *world) call(method, path, body string, code int, files ...string) string {
	w.t.Helper()
	kind, data := "application/json", []byte(body)
	var uploads []*discordgo.File
	for _, content := range files {
		uploads = append(uploads, &discordgo.File{Name: "board.png", Reader: strings.NewReader(content)})
	}
	if uploads != nil {
		kind, data, _ = discordgo.MultipartBodyWithJSON(json.RawMessage(body), uploads)
	}
	bucket := discordgo.NewRatelimiter().LockBucket("")
	data, err := w.bot.RequestWithLockedBucket(method, discordgo.EndpointAPI+path[1:], kind, data, bucket, 0)
	var refusal *discordgo.RESTError
	if errors.As(err, &refusal) && refusal.Message != nil && code != 0 && refusal.Message.Code == code {
		return ""
	}
	if err != nil || code != 0 {
		w.t.Errorf("%s %s %.200s: got %v, want code %d", method, path, body, err, code)
	}
	var reply struct{ ID string }
	_ = json.Unmarshal(data, &reply) // Some replies are empty, or lists.
	return reply.ID
}

func (w *world) post(channel, body string, code int, files ...string) string {
	w.t.Helper()
	return w.call("POST", "/channels/"+channel+"/messages", body, code, files...)
}

func (w *world) respond(in *discordgo.Interaction, body string, code int) {
	w.t.Helper()
	w.call("POST", "/interactions/"+in.ID+"/"+in.Token+"/callback", body, code)
}

func webhook(in *discordgo.Interaction) string { return "/webhooks/" + in.AppID + "/" + in.Token }

func (w *world) message(id string) sandbox.Message {
	m, _ := w.ann.Message(w.channel, id)
	return m
}

func (w *world) board() sandbox.Message {
	return w.message(w.post(w.channel, `{"content":"board",`+testControls+`}`, 0))
}

// blamed expects exactly these violations, in order.
func (w *world) blamed(problems ...string) {
	w.t.Helper()
	violations := w.Violations()
	if len(violations) != len(problems) {
		w.t.Fatalf("got the violations %q, want %q", violations, problems)
	}
	for i, v := range violations {
		if !strings.Contains(v.String(), problems[i]) {
			w.t.Errorf("violation %d is %q, want %q", i, v, problems[i])
		}
	}
}
