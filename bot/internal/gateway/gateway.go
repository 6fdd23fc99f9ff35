// Package gateway keeps the bot's shards connected to Discord. It hands on each
// interaction, and tells a [chat.Listener] of everything else.
//
// A shard makes one connection after another. Each connection is a discordgo
// session on a socket that hides from discordgo the frames that it mishandles. The
// listener is called from a queue, so that a slow disk never holds up a connection.
package gateway

import (
	"context"
	"strconv"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"spelbord/bot/internal/rest"
	"spelbord/bot/internal/telemetry"
	"spelbord/commands/chat"
)

// Timing holds the gateway's waits and time limits.
type Timing struct {
	Opening     time.Duration // from dialling to being ready
	AckGrace    time.Duration // added to the two heartbeat intervals in which an acknowledgement is due
	Reconnect   rest.Backoff
	IdentifyGap time.Duration // between the identifies of one concurrency bucket
	ProbeFresh  time.Duration // a shard that was heard so recently passes the probe at once
	ProbeWait   time.Duration // any other must answer a heartbeat within this time
}

// Interaction is an INTERACTION_CREATE event.
type Interaction struct {
	JSON     []byte
	Arrived  time.Time
	Replayed bool // it happened during an outage, so it may be too late to answer
}

// Config sets up a [Gateway].
type Config struct {
	Client   *rest.Client
	Listener chat.Listener
	Now      func() time.Time // the listener's clock, which is ahead of the wall's where time is skipped
	Timing   Timing
	Recorder *telemetry.Recorder

	// OnInteraction is called on a connection's reader, so it must not block.
	OnInteraction func(Interaction)
}

// Gateway runs all the shards.
type Gateway struct {
	config Config
	queue  *queue
	status *status
	shards atomic.Pointer[[]*shard] // nil until Discord has said how many there are
}

// New makes a gateway, which does nothing until it is run.
func New(config Config) *Gateway {
	if config.Now == nil {
		config.Now = time.Now
	}
	q := &queue{recorder: config.Recorder}
	return &Gateway{config: config, queue: q, status: &status{listener: config.Listener, queue: q, recorder: config.Recorder, now: config.Now}}
}

// Run returns when ctx ends, or with a [*CloseError] if Discord forbids the bot to connect.
func (g *Gateway) Run(ctx context.Context) error {
	if listener, ok := g.config.Listener.(chat.ShardListener); ok {
		listener.UseProbe(g.Probe)
	}
	terms, err := awaitIdentifies(ctx, g.config.Client, 0)
	if err != nil {
		return err
	}
	g.status.expect(terms.Shards)
	turns := newTurns(terms.SessionStartLimit.MaxConcurrency, g.config.Timing.IdentifyGap)
	shards := make([]*shard, terms.Shards)
	for i := range shards {
		shards[i] = &shard{Config: g.config, Shard: chat.Shard{Index: i, Count: len(shards)}, queue: g.queue, status: g.status, turns: turns}
	}
	g.shards.Store(&shards)
	group, ctx := errgroup.WithContext(ctx)
	for _, s := range shards {
		group.Go(func() error { return s.run(ctx, terms.URL) })
	}
	return group.Wait()
}

// Drain waits, after Run has returned, until the listener has been told everything.
func (g *Gateway) Drain() { g.queue.worker.Wait() }

// Healthy tells whether every shard is ready, and the listener knows it.
func (g *Gateway) Healthy() bool { return g.status.healthy() }

// Lists tells whether the gateway has the bot down as a member of a server.
func (g *Gateway) Lists(guild string) bool {
	s := g.shardOf(guild)
	return s != nil && s.lists(guild)
}

// Probe finds out whether a server's requests come through right now, as
// [chat.ShardListener] describes. It answers only when the listener has been told
// of the shard's latest outage, so that no deadline falls in an outage that the
// listener has yet to hear of. It also says no when ctx ends.
func (g *Gateway) Probe(ctx context.Context, guild string) bool {
	s := g.shardOf(guild)
	if s == nil {
		return false
	}
	c := s.lastReady.Load()
	if c == nil || !await(ctx, c.toldUp) {
		return false
	}
	if c.socket.alive(ctx, s.sequence.Load()) {
		return true
	}
	await(ctx, c.toldDown)
	return false
}

// await tells whether done was closed before ctx ended.
func await(ctx context.Context, done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	case <-ctx.Done():
		return false
	}
}

func (g *Gateway) shardOf(guild string) *shard {
	shards := g.shards.Load()
	if shards == nil {
		return nil
	}
	id, _ := strconv.ParseUint(guild, 10, 64) // Whatever is not a server belongs to the first shard.
	return (*shards)[shardIndex(id, len(*shards))]
}

func shardIndex(guild uint64, count int) int { return int((guild >> 22) % uint64(count)) }
