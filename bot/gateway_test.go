package bot

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/commands/chat"
)

// together runs subtests all at once, however few cores there are: they mostly wait.
func together[T any](t *testing.T, cases map[string]T, test func(*testing.T, T)) {
	t.Parallel()
	var all sync.WaitGroup
	for name, c := range cases {
		all.Go(func() { t.Run(name, func(t *testing.T) { test(t, c) }) })
	}
	all.Wait()
}

func closeWith(code int) sandbox.GatewayFault {
	return sandbox.GatewayFault{Kind: sandbox.CloseSocket, Code: code}
}

func (w *world) awaitConnections(n int) {
	w.t.Helper()
	w.eventually("the bot is connected again", func() bool {
		told := slices.DeleteFunc(slices.Clone(read(w.parlour, &w.parlour.heard)), func(s string) bool { return s != "connected" })
		return len(told) >= n && w.bot.Healthy()
	})
}

func TestGatewayRecovers(t *testing.T) {
	type recovery struct {
		fault   sandbox.GatewayFault
		resumes bool
	}
	cases := map[string]recovery{
		"op 7":           {sandbox.GatewayFault{Kind: sandbox.Reconnect}, true},
		"op 9":           {sandbox.GatewayFault{Kind: sandbox.InvalidSession}, false},
		"op 9 resumable": {sandbox.GatewayFault{Kind: sandbox.InvalidResumable}, true},
		"silence":        {sandbox.GatewayFault{Kind: sandbox.Silence}, true},
		"no acks":        {sandbox.GatewayFault{Kind: sandbox.NoAcks}, true},
	}
	for _, code := range []int{0, 1000, 1001, 4000, 4001, 4002, 4003, 4005, 4007, 4008, 4009} {
		cases[fmt.Sprint("close ", code)] = recovery{closeWith(code), code != 4007 && code != 4009}
	}
	together(t, cases, func(t *testing.T, c recovery) {
		var config sandbox.Config
		if c.fault.Kind == sandbox.Silence || c.fault.Kind == sandbox.NoAcks {
			config.Heartbeat = 300 * time.Millisecond
		}
		w := newWorld(t, config)
		w.start()
		w.BreakGateway(c.fault)
		struck := time.Now()
		w.awaitConnections(2)
		w.answer(w.ann.Run(w.channel, "move", nil))

		want := []string{"guilds " + w.guild, "connected", "disconnected", "connected"}
		identifies, resumes := 1, 1
		if !c.resumes {
			want, identifies, resumes = slices.Insert(want, 3, want[0]), 2, 0
		}
		if stats := w.Stats(); stats.Identifies != identifies || stats.Resumes != resumes {
			t.Errorf("%d identifies and %d resumes, want %d and %d", stats.Identifies, stats.Resumes, identifies, resumes)
		}
		if got := read(w.parlour, &w.parlour.heard); !slices.Equal(got, want) {
			t.Errorf("the service heard %q, want %q", got, want)
		}
		if since := read(w.parlour, &w.parlour.since); c.fault.Kind == sandbox.Silence && since.Sub(struck) > w.timing.gateway.AckGrace {
			t.Errorf("the outage is dated %v after the silence began", since.Sub(struck))
		}
	})
}

func TestGatewayFaultsWhileOpening(t *testing.T) {
	type early struct {
		stage sandbox.Stage
		fault sandbox.GatewayFault
	}
	cases := map[string]early{}
	for kind := sandbox.Reconnect; kind <= sandbox.StrayAck; kind++ {
		cases[fmt.Sprint("for Hello, fault ", kind)] = early{sandbox.InsteadOfHello, sandbox.GatewayFault{Kind: kind}}
		cases[fmt.Sprint("for READY, fault ", kind)] = early{sandbox.InsteadOfReady, sandbox.GatewayFault{Kind: kind}}
	}
	together(t, cases, func(t *testing.T, c early) {
		w := newWorld(t, sandbox.Config{})
		if c.fault.Kind == sandbox.Silence {
			w.timing.gateway.Opening = time.Second
		}
		w.BreakNextConnection(c.stage, c.fault)
		w.start()
		// The same again, on the way to a resume.
		w.BreakNextConnection(c.stage, c.fault)
		w.BreakGateway(closeWith(4000))
		w.awaitConnections(2)
		w.answer(w.ann.Run(w.channel, "move", nil))
		if n := w.Stats().Resumes; n != 1 && c.fault.Kind != sandbox.InvalidSession {
			t.Errorf("%d resumes, want 1", n)
		}
	})
}

func TestRequestDuringAReconnectIsReplayed(t *testing.T) {
	t.Parallel()
	w := playing(t)
	w.BreakGateway(sandbox.GatewayFault{Kind: sandbox.Reconnect})
	w.answer(w.ann.Click(w.board(), "Move"))
	w.wantBoard(w.channel, 2)
}

func (w *world) wantFatal(code int, words string) {
	w.t.Helper()
	<-w.ended
	err := w.stop()
	if fatal, ok := errors.AsType[*FatalError](err); !ok || fatal.CloseCode != code || !strings.Contains(err.Error(), words) {
		w.t.Errorf("Run returned %v, want a fatal error with code %d that says %q", err, code, words)
	}
}

func TestFatalCloseCodes(t *testing.T) {
	cases := map[string]int{"token": 4004, "shards": 4010, "number of shards": 4011, "upgrade": 4012, "intents": 4013, "Portal": 4014}
	together(t, cases, func(t *testing.T, code int) {
		words := strings.ReplaceAll(t.Name()[strings.Index(t.Name(), "/")+1:], "_", " ")
		w := newWorld(t, sandbox.Config{})
		w.BreakNextConnection(sandbox.InsteadOfReady, closeWith(code))
		w.launch()
		w.wantFatal(code, words)
		w.start()
		w.BreakGateway(closeWith(code))
		w.wantFatal(code, words)
		if n := w.Stats().Connections; n != 2 {
			t.Errorf("%d connections in two runs", n)
		}
	})
}

func TestRefusedToken(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{})
	w.options.Token = "wrong"
	w.launch()
	w.wantFatal(0, "DISCORD_TOKEN")

	w.options.Token = " Bot " + w.Token() + "\n" // as it may be pasted
	w.start()
	w.Inject(sandbox.Fault{Kind: sandbox.Refused, Route: sandbox.RouteMessages, Status: http.StatusUnauthorized})
	w.parlour.change(1, func(t *counter) { t.channel, t.moves = w.channel, 1 })
	w.wantFatal(0, "DISCORD_TOKEN")
	if owed, _ := w.parlour.Owed(); len(owed) != 1 {
		t.Error("a board was given up because the token was revoked")
	}
}

func TestUnusableOptions(t *testing.T) {
	for _, o := range []Options{
		{}, {Token: "two\nlines"}, {Token: "x", APIURL: "127.0.0.1:8080"}, {Token: "x", APIURL: "ftp://127.0.0.1"},
		{Token: "x", APIURL: "http://me:secret@127.0.0.1"},
	} {
		if _, err := New(&parlour{}, o); !errors.As(err, new(*FatalError)) || strings.Contains(err.Error(), "secret") {
			t.Errorf("New(%+v) gave %v", o, err)
		}
	}
}

func TestStartOutwaitsAnOutage(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{})
	for _, route := range []string{sandbox.RouteApplication, sandbox.RouteGatewayBot, sandbox.RouteCommands} {
		w.Inject(sandbox.Fault{Kind: sandbox.ServerError, Route: route, Times: 2})
		w.Inject(sandbox.Fault{Kind: sandbox.RouteLimited, Route: route, Times: 1})
	}
	w.start()
	if want := "client_id=" + sandbox.ApplicationID + "&scope=bot+applications.commands&permissions=309237763072"; !strings.Contains(w.log.String(), want) {
		t.Error("the invite link is not in the log")
	}
}

func TestShards(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{Shards: 3})
	guilds := []string{w.guild, w.AddGuild("Second", "no"), w.AddGuild("Third", "no")}
	w.start()
	heard := read(w.parlour, &w.parlour.heard)
	for _, g := range guilds {
		w.answer(w.ann.Run(w.AddChannel(g, "games"), "move", nil))
		if !slices.Contains(heard[:3], "guilds "+g) || heard[3] != "connected" {
			t.Errorf("the service heard %q, want each shard's guild and then connected", heard)
		}
	}
}

func TestShardsTakeTurnsToIdentify(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{Shards: 3, IdentifyConcurrency: 2})
	w.timing.gateway.IdentifyGap = time.Hour
	w.launch()
	w.eventually("two shards are ready", func() bool { return len(read(w.parlour, &w.parlour.heard)) == 2 })
	if n := w.Stats().Connections; n != 2 || w.bot.Healthy() {
		t.Errorf("%d connections, healthy: %v; want the third shard to wait", n, w.bot.Healthy())
	}
}

func TestACrashLoopCannotUseUpTheIdentifies(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	w.SetIdentifiesLeft(5)
	w.launch()
	w.eventually("the bot says why it waits", func() bool { return strings.Contains(w.log.String(), "crash loop") })
	if err := w.stop(); err != nil || w.Stats().Connections != 0 {
		t.Errorf("Run returned %v after %d connections", err, w.Stats().Connections)
	}
}

// The stand-in names one address for both, so a proxy poses as the first.
func TestResumeGoesToItsOwnAddress(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{})
	target, err := url.Parse(w.APIURL())
	w.check(err)
	var sockets atomic.Int32
	proxy := httptest.NewUnstartedServer(nil)
	proxy.Config.Handler = &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.Out.URL.Scheme, r.Out.URL.Host = target.Scheme, target.Host },
		ModifyResponse: func(r *http.Response) error {
			if r.StatusCode == http.StatusSwitchingProtocols {
				sockets.Add(1)
				return nil
			}
			body, err := io.ReadAll(r.Body)
			r.Body = io.NopCloser(bytes.NewReader(bytes.ReplaceAll(body, []byte(target.Host), []byte(proxy.Listener.Addr().String()))))
			r.Header.Del("Content-Length")
			return err
		},
	}
	proxy.Start()
	t.Cleanup(proxy.Close)
	w.options.APIURL = proxy.URL + "/api/v10/"
	w.start()
	w.BreakGateway(sandbox.GatewayFault{Kind: sandbox.Reconnect})
	w.awaitConnections(2)
	if sockets.Load() != 1 || w.Stats().Resumes != 1 {
		t.Errorf("%d sockets went to the first address, with %d resumes; want 1 and 1", sockets.Load(), w.Stats().Resumes)
	}
}

func TestListenerHearsOfChanges(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{})
	for i := range 1000 { // GUILD_CREATE then needs the longest form of a frame's length.
		w.AddChannel(w.guild, fmt.Sprint("channel-", i))
	}
	w.start()
	thread := w.thread()
	w.Outage(w.guild)
	w.SetThread(thread, true, false)
	w.DeleteChannel(thread)
	w.DeleteChannel(w.channel)
	w.RepeatEvents(true)
	w.RemoveBot(w.guild)
	w.AddBot(w.guild)
	last := w.AddGuild("Last", "no")
	want := []string{
		"guilds " + w.guild, "connected", "archived " + w.guild + " " + thread, "deleted " + w.guild + " " + thread,
		"deleted " + w.guild + " " + w.channel, "left " + w.guild, "joined " + w.guild, "joined " + last,
	}
	w.eventually("all is heard", func() bool { return slices.Contains(read(w.parlour, &w.parlour.heard), "joined "+last) })
	if got := read(w.parlour, &w.parlour.heard); !slices.Equal(got, want) {
		t.Errorf("the service heard %q, want %q", got, want)
	}
}

func TestStopFinishesWhatIsBegun(t *testing.T) {
	t.Parallel()
	w := playing(t)
	begun, goOn := make(chan struct{}), make(chan struct{})
	w.handle(func(r chat.Request) chat.Reply {
		close(begun)
		<-goOn
		return w.parlour.move(r)
	})
	move := w.ann.Run(w.channel, "move", nil)
	<-begun
	go func() {
		defer close(goOn)
		_ = w.Wait(w.ctx, func() bool { return !w.Connected() })
	}()
	w.check(w.stop())
	if got := w.texts(w.channel); !slices.Equal(got, []string{"move 2"}) || w.answer(move).Message.Content != "moved" {
		t.Errorf("after stopping the channel holds %q", got)
	}
}

func TestStopIsBounded(t *testing.T) {
	t.Parallel()
	w := playing(t, func(w *world) { w.timing.finish, w.timing.call = 50*time.Millisecond, time.Hour })
	stuck := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Route: sandbox.RouteMessages, Times: 1})
	w.parlour.tick(1)
	w.eventually("the post hangs", func() bool { return stuck.Hits() == 1 })
	w.check(w.stop())
	w.start()
	w.wantBoard(w.channel, 2)
}
