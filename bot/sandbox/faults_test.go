package sandbox_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/sandbox"
)

// send posts a message without discordgo, which hides a reply's headers.
func (w *world) send(channel string) string {
	request, _ := http.NewRequest(http.MethodPost, w.APIURL()+"/channels/"+channel+"/messages", strings.NewReader(`{"content":"x"}`))
	request.Header = http.Header{"User-Agent": {w.bot.UserAgent}, "Authorization": {w.bot.Token}, "Content-Type": {"application/json"}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "cut"
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return fmt.Sprintf("%d %v %s", response.StatusCode, response.Header, body)
}

func (w *world) replied(reply string, parts ...string) {
	w.t.Helper()
	for _, part := range parts {
		if !strings.Contains(reply, part) {
			w.t.Errorf("%q lacks %q", reply, part)
		}
	}
}

func TestEachFault(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	for _, c := range []struct {
		kind   sandbox.FaultKind
		posted int
		reply  []string
	}{
		{sandbox.RouteLimited, 0, []string{"429", "Scope:[user]", "Remaining:[0]", `"retry_after":0.05`, "Retry-After:[1]"}},
		{sandbox.GlobalLimited, 0, []string{"429", "Global:[true]", `"global":true`}},
		{sandbox.SharedLimited, 0, []string{"429", "Scope:[shared]"}},
		{sandbox.EdgeLimited, 0, []string{"429", "<html>"}},
		{sandbox.EditLimited, 0, []string{"429", `"code":30046`}},
		{sandbox.ServerError, 0, []string{"502 map"}},
		{sandbox.Refused, 0, []string{"400 map"}},
		{sandbox.LostReply, 1, []string{"cut"}},
		{sandbox.Slow, 1, []string{"200 map"}},
	} {
		channel := w.AddChannel(w.guild, "c")
		fault := w.Inject(sandbox.Fault{Kind: c.kind, Method: "POST", Route: sandbox.RouteMessages, Channel: channel, Skip: 1, Times: 1})
		w.replied(w.send(w.channel)+w.send(channel), "200 map")
		w.replied(w.send(channel), c.reply...)
		w.replied(w.send(channel), "200 map")
		equal(w, "hits", fault.Hits(), 1)
		equal(w, "posted", len(w.ann.Messages(channel)), 2+c.posted)
	}
	w.blamed()
}

func TestAStuckChannelHoldsOnlyItself(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	fault := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Channel: w.channel})
	reply := make(chan string)
	go func() { reply <- w.send(w.channel) }()
	w.ok(w.Wait(w.ctx, func() bool { return fault.Hits() == 1 }))
	w.replied(w.send(w.AddChannel(w.guild, "other")), "200 map")
	equal(w, "while stuck", len(w.ann.Messages(w.channel)), 0)
	fault.Lift()
	_, err := w.ann.WaitMessage(w.ctx, w.channel, func(m sandbox.Message) bool { return m.Text() == "x" })
	w.ok(err)
	w.replied(<-reply, "200 map")
}

func TestARetryAfterAFaultIsNoViolation(t *testing.T) {
	w := connected(t, sandbox.Config{})
	w.Inject(sandbox.Fault{Kind: sandbox.LostReply, Channel: w.channel, Status: 500, Times: 1})
	in := w.hear(w.ann.Run(w.channel, "help", nil))
	_, err := w.bot.Request("POST", discordgo.EndpointInteractionResponse(in.ID, in.Token), map[string]int{"type": 5})
	w.replied(fmt.Sprint(err), "HTTP 500")
	w.respond(in, `{"type":5}`, 40060)
	w.blamed()
}

func TestEnforcedLimits(t *testing.T) {
	w := newWorld(t, sandbox.Config{ChannelLimit: sandbox.Limit{Requests: 2, Per: time.Hour}})
	w.replied(w.send(w.channel), "Limit:[2]", "Remaining:[1]", "Bucket:[", "Reset-After:[")
	w.replied(w.send(w.channel), "200 map", "Remaining:[0]")
	w.replied(w.send(w.channel), "429 map", "Scope:[user]")
	w.replied(w.send(w.AddChannel(w.guild, "other")), "200 map")

	w = newWorld(t, sandbox.Config{GlobalLimit: true})
	passed := 0
	for w.ctx.Err() == nil && !strings.Contains(w.send(w.channel), "Scope:[global]") {
		passed++
	}
	equal(w, "at least 50 pass", passed >= 50, true)
	equal(w, "limited", w.Stats().RateLimited, 1)
}

func TestHookAndRequestLog(t *testing.T) {
	w := connected(t, sandbox.Config{RequestLog: 2, Hook: func(r sandbox.Request) error {
		if strings.Contains(string(r.Body), "odd") {
			return errors.New("too odd")
		}
		return nil
	}})
	w.post(w.channel, `{"content":"odd"}`, 0, "file")
	w.respond(w.hear(w.ann.Run(w.channel, "help", nil)), `{"type":5}`, 0)
	w.ok(w.Wait(w.ctx, func() bool { return w.Stats().Requests == 4 }))
	equal(w, "kept", len(w.Requests()), 2)
	for _, r := range w.Requests() {
		equal(w, r.Route+" is global", r.Global, r.Route == sandbox.RouteMessages)
		equal(w, "channel", r.Channel, w.channel)
	}
	w.blamed("too odd")
}
