package bot

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// gateway runs the shards, and tells the service whether all of them are up.
type gateway struct {
	*Bot
	shards    int
	turns     []chan struct{} // one for each concurrency bucket, held while a shard identifies
	connected atomic.Bool

	mu    sync.Mutex
	ready int
}

// run returns when ctx ends, or with a fatal error. Requests are served under work.
func (g *gateway) run(ctx, work context.Context) error {
	terms, err := g.awaitIdentifies(ctx, 0)
	if err != nil {
		return err
	}
	g.shards = terms.Shards
	g.metrics.shards.Set(float64(g.shards))
	for range terms.SessionStartLimit.MaxConcurrency {
		g.turns = append(g.turns, make(chan struct{}, 1))
	}
	shards, ctx := errgroup.WithContext(ctx)
	for id := range g.shards {
		s := &shard{gateway: g, id: id, work: work}
		shards.Go(func() error { return s.run(ctx, terms.URL) })
	}
	return shards.Wait()
}

func (g *gateway) shardUp() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.metrics.shardsReady.Inc()
	if g.ready++; g.ready == g.shards {
		g.tell("Connected", g.service.Connected)
		g.connected.Store(true)
		g.log.Info("connected to Discord", "shards", g.shards)
	}
}

func (g *gateway) shardDown(since time.Time) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.metrics.shardsReady.Dec()
	if g.ready--; g.connected.Swap(false) {
		g.tell("Disconnected", func() { g.service.Disconnected(since) })
	}
}

func (g *gateway) tell(what string, f func()) {
	_ = g.guard(what, f) // A panic is logged, and there is nobody to answer.
}
