// Package bot connects a [chat.Service] to Discord. It keeps the gateway open,
// turns interactions into requests, sends the replies, and delivers what the
// service's outbox owes. It knows nothing of games, and is the only importer of
// discordgo.
//
// The files follow the traffic:
//
//   - gateway, identify, shard, dial, tap and events keep the shards connected;
//   - interaction, answer and errands serve one request;
//   - courier, lane, send and recovery deliver boards and notices;
//   - rest, refusal, pace and payload make the calls for all of them.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"spelbord/commands/chat"
)

const (
	discordAPI = "https://discord.com/api/v10"
	// defaultGlobalLimit is how many requests a second Discord allows a bot, unless it has granted more.
	defaultGlobalLimit = 50
)

// Options set up a [Bot]. Only Token is required.
type Options struct {
	Token       string
	APIURL      string // another base for the REST API, such as http://127.0.0.1:8080/api/v10
	GlobalLimit int    // requests a second, which the bot stays below; 50 unless set
	Log         *slog.Logger

	// StandIn says that the API is not Discord's, so there is no invite link to log.
	StandIn bool
}

// Bot is one application's presence on Discord.
type Bot struct {
	service chat.Service
	log     *slog.Logger
	timing  timing
	metrics *metrics
	rest    *rest
	gateway *gateway
	courier *courier
	standIn bool

	seen     seen
	requests sync.WaitGroup
}

// FatalError is a fault that starting again cannot mend, such as a refused
// token. Its text says what to do.
type FatalError struct {
	CloseCode int // the gateway's, or 0
	advice    string
}

func (e *FatalError) Error() string { return e.advice }

const newTokenAdvice = "copy a new one from the Bot page of the Developer Portal, and set DISCORD_TOKEN to it"

func tokenRefused(closeCode int) *FatalError {
	return &FatalError{closeCode, "Discord refused the token: " + newTokenAdvice}
}

// New checks the options and makes a bot, which does nothing until it is run.
// Its errors are of the type [*FatalError].
func New(service chat.Service, o Options) (*Bot, error) {
	return newBot(service, o, defaultTiming())
}

func newBot(service chat.Service, o Options, t timing) (*Bot, error) {
	token := strings.TrimPrefix(strings.TrimSpace(o.Token), "Bot ")
	if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, &FatalError{advice: "the token is empty, or has characters that no token has: " + newTokenAdvice}
	}
	api, err := url.Parse(strings.TrimRight(cmp.Or(o.APIURL, discordAPI), "/"))
	if err != nil || api.Scheme != "http" && api.Scheme != "https" || api.Host == "" || api.User != nil || api.RawQuery+api.Fragment != "" {
		return nil, &FatalError{advice: "the address of Discord's API is not usable: write it like http://127.0.0.1:8080/api/v10"}
	}
	b := &Bot{service: service, log: cmp.Or(o.Log, slog.New(slog.DiscardHandler)), timing: t, metrics: newMetrics(), standIn: o.StandIn}
	b.rest = newRest(api, token, cmp.Or(o.GlobalLimit, defaultGlobalLimit), t, b.metrics, b.log)
	b.gateway = &gateway{Bot: b}
	b.courier = newCourier(b)
	return b, nil
}

// Healthy tells whether every shard is connected and ready.
func (b *Bot) Healthy() bool { return b.gateway.connected.Load() }

// Metrics gives the bot's own registry, to which the caller may add.
func (b *Bot) Metrics() *prometheus.Registry { return b.metrics.registry }

// Run serves until ctx ends. It then takes no more requests, finishes what it
// has begun within a bounded time, and returns nil. It outlasts Discord's
// outages, and returns a [*FatalError] where trying again is of no use.
// A bot is run once.
func (b *Bot) Run(ctx context.Context) error {
	// Work that is begun outlives ctx, so that it can be finished.
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	b.rest.fatal = stop
	defer b.rest.transport.CloseIdleConnections()

	if err := b.serve(running, work, stop); err != nil {
		stop(err)
	}
	b.finish(abandon)
	if err := context.Cause(running); !errors.Is(err, context.Cause(ctx)) {
		return err
	}
	return nil
}

func (b *Bot) serve(running, work context.Context, stop context.CancelCauseFunc) error {
	if err := b.introduce(running); err != nil {
		return err
	}
	if err := b.courier.open(work); err != nil {
		return fmt.Errorf("reading what is owed to Discord: %w", err)
	}
	var parts sync.WaitGroup
	parts.Go(func() { b.courier.dispatch(running) })
	parts.Go(func() {
		// Registering is slow to be allowed again, and games need not wait for it.
		if err := b.register(running); err != nil {
			stop(err)
		}
	})
	stop(b.gateway.run(running, work))
	parts.Wait()
	return nil
}

// finish waits for the requests and deliveries under way. Whatever it gives up
// on is still owed at the next start.
func (b *Bot) finish(abandon func()) {
	finished := make(chan struct{})
	go func() {
		b.requests.Wait()
		b.courier.close()
		close(finished)
	}()
	select {
	case <-finished:
		return
	case <-time.After(b.timing.finish):
	}
	b.log.Warn("stopping with work unfinished; boards that are owed go out at the next start")
	abandon()
	select {
	case <-finished:
	case <-time.After(b.timing.finish / 10):
	}
}

var errPanic = errors.New("a panic was recovered")

// guard runs f so that a panic in it costs only that one piece of work.
func (b *Bot) guard(what string, f func()) (err error) {
	defer func() {
		if v := recover(); v != nil {
			b.metrics.panics.Inc()
			b.log.Error("panic", "in", what, "value", fmt.Sprint(v), "stack", string(debug.Stack()))
			err = errPanic
		}
	}()
	f()
	return nil
}
