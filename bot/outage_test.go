package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/commands/chat"
)

// sharded is a parlour that tells the shards apart.
type sharded struct {
	*parlour
	probe func(context.Context, string) bool
}

func (s *sharded) ShardUp(shard chat.Shard) {
	s.hear(fmt.Sprintf("up %d/%d", shard.Index, shard.Count))
}
func (s *sharded) ShardDown(shard chat.Shard, since time.Time) {
	s.locked(func() { s.since = since })
	s.hear(fmt.Sprintf("down %d/%d", shard.Index, shard.Count))
}
func (s *sharded) Guilds([]string, func(string) bool) {}
func (s *sharded) UseProbe(probe func(context.Context, string) bool) {
	s.locked(func() { s.probe = probe })
}

func byShard(w *world) { w.service = &sharded{parlour: w.parlour} }

func (w *world) probe(guild string) bool {
	return read(w.parlour, &w.service.(*sharded).probe)(w.ctx, guild)
}

// wantHeard waits for the listener to hear just these things, and forgets them.
func (w *world) wantHeard(want ...string) {
	w.t.Helper()
	w.eventually(fmt.Sprintf("the service hears %q", want), func() bool { return len(read(w.parlour, &w.parlour.heard)) >= len(want) })
	w.parlour.locked(func() {
		if !slices.Equal(w.parlour.heard, want) {
			w.t.Errorf("the service heard %q, want %q", w.parlour.heard, want)
		}
		w.parlour.heard = nil
	})
}

func TestOneShardsOutageIsNotTheOthers(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{Shards: 2})
	byShard(w)
	second := w.AddGuild("Second", "")
	wantProbes := func(first, other bool) {
		t.Helper()
		if a, b := w.probe(w.guild), w.probe(second); a != first || b != other {
			t.Errorf("the probes say %v and %v, want %v and %v", a, b, first, other)
		}
	}
	w.SetShardDown(1, true)
	w.launch()
	w.wantHeard("down 1/2", "up 0/2", "connected")
	wantProbes(true, false)
	w.SetShardDown(1, false)
	w.wantHeard("up 1/2")
	wantProbes(true, true)

	w.SetShardDown(0, true)
	w.wantHeard("down 0/2")
	since := read(w.parlour, &w.parlour.since)
	wantProbes(false, true)
	if w.probe("") || w.bot.Healthy() {
		t.Error("direct messages are said to come through, or the bot to be healthy")
	}
	w.SetShardDown(1, true)
	w.wantHeard("disconnected")
	w.SetShardDown(1, false)
	w.wantHeard("down 0/2", "up 1/2", "connected")
	if again := read(w.parlour, &w.parlour.since); !again.Equal(since) {
		t.Errorf("the outage that began at %v is now dated %v", since, again)
	}
}

func TestTheProbeFindsASilentGateway(t *testing.T) {
	t.Parallel()
	w := ready(t, sandbox.Config{}, byShard, func(w *world) { w.timing.gateway.ProbeFresh, w.timing.gateway.ProbeWait = 0, 2*time.Second })
	w.wantHeard("up 0/1", "connected")
	before := time.Now()
	if !w.probe(w.guild) {
		t.Fatal("a quiet gateway was taken for a silent one")
	}
	w.eventually("both heartbeats are counted", func() bool { return w.Stats().Heartbeats == 2 })
	w.BreakGateway(sandbox.GatewayFault{Kind: sandbox.Silence})
	struck := time.Now()

	var probes sync.WaitGroup
	for range 20 {
		probes.Go(func() {
			// An acknowledgement that was already on its way may earn one yes.
			if w.probe(w.guild) {
				w.probe(w.guild)
			}
			if !slices.Contains(read(w.parlour, &w.parlour.heard), "disconnected") {
				t.Error("the probe answered before the outage was reported")
			}
		})
	}
	probes.Wait()
	if since := read(w.parlour, &w.parlour.since); since.Before(before) || since.Sub(struck) > time.Second {
		t.Errorf("the outage is dated %v after the silence began", since.Sub(struck))
	}
	w.wantHeard("disconnected", "up 0/1", "connected")
	if stats := w.Stats(); !w.probe(w.guild) || stats.Resumes != 1 {
		t.Errorf("after %d resumes the probe still says no", stats.Resumes)
	}
}

// blocked is a parlour whose store is stuck when it hears of a deleted channel.
type blocked struct {
	*parlour
	goOn chan struct{}
}

func (b blocked) ChannelDeleted(guild, channel string) {
	<-b.goOn
	b.parlour.ChannelDeleted(guild, channel)
}

func TestASlowListenerHoldsUpNoRequest(t *testing.T) {
	t.Parallel()
	goOn := make(chan struct{})
	w := playing(t, func(w *world) { w.service = blocked{w.parlour, goOn} })
	w.wantHeard("guilds "+w.guild, "connected")
	doomed := w.AddChannel(w.guild, "doomed")
	w.DeleteChannel(doomed)
	joined := w.AddGuild("New", "")
	w.RemoveBot(joined)
	w.answer(w.ann.Click(w.board(), "Move"))
	w.wantBoard(w.channel, 2)
	close(goOn)
	w.wantHeard("deleted "+w.guild+" "+doomed, "joined "+joined, "left "+joined)
}

func TestAReplayThatIsTooLateTakesNoEffect(t *testing.T) {
	skews := map[string]time.Duration{"same clocks": 0, "Discord behind": -time.Hour, "Discord ahead": 24 * time.Hour}
	together(t, skews, func(t *testing.T, skew time.Duration) {
		w := ready(t, sandbox.Config{AnswerWithin: time.Minute, Now: func() time.Time { return time.Now().Add(skew) }})
		w.open(1, w.channel)
		w.BreakGateway(sandbox.GatewayFault{Kind: sandbox.Silence})
		late := []*sandbox.Interaction{w.ann.Click(w.board(), "Move"), w.ann.Run(w.channel, "move", nil)}
		w.Advance(2 * time.Minute)
		timely := w.ann.Run(w.channel, "move", nil)
		w.BreakGateway(closeWith(0))

		if got := w.answer(timely).Message; got.Content != "moved" || !got.Ephemeral() {
			t.Errorf("a replay in time got %+v", got)
		}
		w.eventually("the late ones are dropped", func() bool { return strings.Count(w.log.String(), "too late") == len(late) })
		w.wantBoard(w.channel, 2)
		w.awaitConnections(2)
		start := time.Now()
		if live := w.answer(w.ann.Click(w.board(), "Move")); live.Callback != sandbox.CallbackDeferredUpdate {
			t.Errorf("a live click got the callback %d", live.Callback)
		}
		w.wantBoard(w.channel, 3)
		w.wantCalls(start, callback, post, deleteOriginal)
	})
}

func TestAnOutboxThatFailsIsAskedAgain(t *testing.T) {
	together(t, map[string]func() error{
		"error": func() error { return errors.New("input/output error") },
		"panic": func() error { panic("oops") },
	}, func(t *testing.T, fail func() error) {
		w := playing(t, func(w *world) { w.timing.retry.First = 20 * time.Millisecond })
		var asked atomic.Int32
		w.parlour.locked(func() {
			w.parlour.onNext = func() error {
				if asked.Add(1) <= 3 {
					return fail()
				}
				return nil
			}
		})
		start := time.Now()
		w.parlour.tick(1)
		w.wantBoard(w.channel, 2)
		if took := time.Since(start); took < 80*time.Millisecond {
			t.Errorf("four attempts came within %v", took)
		}
	})
}

// panicky is a parlour that panics in every call that the bot can do without.
type panicky struct {
	*parlour
	dones *atomic.Int32
}

func (panicky) Commands() []chat.Command           { panic("oops") }
func (panicky) Connected()                         { panic("oops") }
func (panicky) Disconnected(time.Time)             { panic("oops") }
func (panicky) Guilds([]string, func(string) bool) { panic("oops") }
func (panicky) ChannelDeleted(string, string)      { panic("oops") }
func (p panicky) Done(d *chat.Delivery, r chat.Receipt) error {
	if p.dones.Add(1) == 1 {
		panic("oops")
	}
	return p.parlour.Done(d, r)
}

func TestNoPanicEndsTheBot(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{})
	w.service = panicky{w.parlour, new(atomic.Int32)}
	w.launch()
	w.eventually("the bot is healthy", w.bot.Healthy)
	w.open(1, w.channel)
	w.DeleteChannel(w.AddChannel(w.guild, "doomed"))
	w.answer(w.ann.Click(w.board(), "Move"))
	w.wantBoard(w.channel, 2)
	w.check(w.stop())
	if panics := strings.Count(w.log.String(), "msg=panic"); panics != 6 {
		t.Errorf("%d panics are in the log, want 6", panics)
	}
}
