// Package bot connects a [chat.Service] to Discord. It keeps the gateway open,
// turns interactions into requests, sends the replies, and delivers what the
// service's outbox owes. It knows nothing of games, and nothing outside it
// imports discordgo.
//
// This package wires the parts together and serves interactions. The parts are
// under internal:
//
//   - gateway keeps the shards connected;
//   - interaction reads what they receive from a user;
//   - delivery sends the boards, notices and threads that are owed;
//   - tokens sends those that are owed where the bot is not a member;
//   - panels keeps private messages in step with their games;
//   - rest makes the calls for all of them, within Discord's rate limits.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"spelbord/bot/internal/delivery"
	"spelbord/bot/internal/gateway"
	"spelbord/bot/internal/panels"
	"spelbord/bot/internal/recent"
	"spelbord/bot/internal/rest"
	"spelbord/bot/internal/telemetry"
	"spelbord/bot/internal/tokens"
	"spelbord/commands/chat"
)

// defaultGlobalLimit is how many requests a second Discord allows a bot, unless it has granted more.
const defaultGlobalLimit = 50

// Options set up a [Bot]. Only Token is required.
type Options struct {
	Token       string
	APIURL      string // another base for the REST API, such as http://127.0.0.1:8080/api/v10
	GlobalLimit int    // requests a second, which the bot stays below; 50 unless set
	Log         *slog.Logger

	// StandIn says that the API is not Discord's, so there is no invite link to log.
	StandIn bool

	// Clock, if set, replaces the wall clock for the lives of tokens and nonces, and for the times
	// that the service is told. It is for a stand-in that skips time. Rate limits and retries keep to the wall clock.
	Clock interface{ Now() time.Time }
}

// Bot is one application's presence on Discord.
type Bot struct {
	service  chat.Service
	timing   timing
	now      func() time.Time
	standIn  bool
	recorder *telemetry.Recorder
	client   *rest.Client
	gateway  *gateway.Gateway

	// Run sets these before the gateway opens.
	work      context.Context // outlives Run's context, so that what is begun can be finished
	self      rest.Identity
	threads   *delivery.Threads
	scheduler *delivery.Scheduler
	panels    *panels.Keeper
	tokens    *tokens.Sender

	userInstalls bool // the application allows them

	seen     recent.Map[struct{}] // the latest interactions, since Discord may send one twice
	requests sync.WaitGroup
}

// New checks the options and makes a bot, which does nothing until it is run.
// Its errors are of the type [*FatalError].
func New(service chat.Service, o Options) (*Bot, error) {
	return newBot(service, o, defaultTiming())
}

func newBot(service chat.Service, o Options, t timing) (*Bot, error) {
	client, err := newClient(o, t)
	if err != nil {
		return nil, err
	}
	b := &Bot{service: service, timing: t, now: time.Now, standIn: o.StandIn, recorder: client.Recorder, client: client}
	if o.Clock != nil {
		b.now = o.Clock.Now
	}
	b.gateway = gateway.New(gateway.Config{Client: client, Listener: service, Now: b.now, Timing: t.gateway, Recorder: b.recorder, OnInteraction: b.receive})
	return b, nil
}

// newClient checks the token and the API's address. Its errors are of the type [*FatalError].
func newClient(o Options, t timing) (*rest.Client, error) {
	token := strings.TrimPrefix(strings.TrimSpace(o.Token), "Bot ")
	if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, &FatalError{advice: "the token is empty, or has characters that no token has: " + newTokenAdvice}
	}
	api, err := url.Parse(strings.TrimRight(cmp.Or(o.APIURL, rest.DiscordAPI), "/"))
	if err != nil || api.Scheme != "http" && api.Scheme != "https" || api.Host == "" || api.User != nil || api.RawQuery+api.Fragment != "" {
		return nil, &FatalError{advice: "the address of Discord's API is not usable: write it like http://127.0.0.1:8080/api/v10"}
	}
	return rest.New(rest.Config{
		API: api, Token: token, GlobalLimit: cmp.Or(o.GlobalLimit, defaultGlobalLimit),
		Timeout: t.call, Backoff: t.retry, Recorder: telemetry.New(o.Log),
	}), nil
}

// Healthy tells whether every shard is connected and ready.
func (b *Bot) Healthy() bool { return b.gateway.Healthy() }

// Metrics gives the bot's own registry, to which the caller may add.
func (b *Bot) Metrics() *prometheus.Registry { return b.recorder.Registry }

// Run serves until ctx ends. It then takes no more requests, finishes what it
// has begun within a bounded time, and returns nil. It outlasts Discord's
// outages, and returns a [*FatalError] where trying again is of no use.
// A bot is run once.
func (b *Bot) Run(ctx context.Context) error {
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	b.work = work
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer b.client.Transport.CloseIdleConnections()

	var parts sync.WaitGroup
	parts.Go(func() {
		select {
		case <-b.client.Unauthorized():
			stop(tokenRefused(0))
		case <-running.Done():
		}
	})
	stop(b.recorder.Try("start", func() error { return b.serve(running, stop, &parts) }))
	parts.Wait()
	b.finish(abandon)
	if err := context.Cause(running); !errors.Is(err, context.Cause(ctx)) {
		return err
	}
	return nil
}

// serve starts the parts, and runs the gateway until running ends.
func (b *Bot) serve(running context.Context, stop context.CancelCauseFunc, parts *sync.WaitGroup) error {
	var err error
	b.self, err = b.identify(running)
	if err != nil {
		return err
	}
	b.threads = delivery.NewThreads(b.client, b.self, b.timing.lateLanding)
	b.panels = panels.New(b.work, b.client, b.self.Application, b.now)
	b.tokens = tokens.New(b.work, tokens.Config{
		Outbox: b.panels.Outbox(b.service), Client: b.client, Application: b.self.Application, Now: b.now,
		UnderWay: func(channel string) func() { return b.scheduler.UnderWay(channel) },
	})
	b.scheduler, err = delivery.NewScheduler(b.work, delivery.Config{
		Outbox: b.tokens, Client: b.client, Threads: b.threads, Self: b.self, Recorder: b.recorder,
		Now: b.now, Handover: b.timing.handover, LateLanding: b.timing.lateLanding,
	})
	if err != nil {
		return fmt.Errorf("reading what is owed to Discord: %w", err)
	}
	parts.Go(func() {
		for running.Err() == nil {
			b.recorder.Guard("scheduler", func() { b.scheduler.Run(running) })
		}
	})
	parts.Go(func() {
		// Discord can make registering wait for long, and games need not wait for it.
		// After a panic, the commands of the last run stay.
		err := b.recorder.Try("register", func() error { return b.register(running) })
		if err != nil && !errors.Is(err, telemetry.ErrPanic) {
			stop(err)
		}
	})
	err = b.gateway.Run(running)
	if closed, ok := errors.AsType[*gateway.CloseError](err); ok {
		return gatewayClosed(closed.Code)
	}
	return err
}

// finish waits for the requests, events and deliveries under way. Whatever it
// gives up on is still owed at the next start.
func (b *Bot) finish(abandon func()) {
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		b.requests.Wait()
		b.gateway.Drain()
		if b.scheduler != nil {
			b.scheduler.Close()
			b.panels.Wait()
		}
	}()
	select {
	case <-finished:
		return
	case <-time.After(b.timing.finish):
	}
	b.recorder.Log.Warn("stopping with work unfinished; boards that are owed go out at the next start")
	abandon()
	select {
	case <-finished:
	case <-time.After(b.timing.finish / 10):
	}
}
