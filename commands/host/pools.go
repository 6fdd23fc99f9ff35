package host

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"spelbord/commands/internal/workerpool"
	"spelbord/games"
)

const (
	// usualThinkingTime leaves room within the promised two seconds for a search
	// to notice that its time is up.
	usualThinkingTime = 1500 * time.Millisecond

	// leastThinkingShare is how far the time shrinks when many tables wait.
	leastThinkingShare = 20

	// playOutShare is how far it shrinks in a game between computers.
	playOutShare = 50

	// hardHandicap lets medium computers go before hard ones, which think longer.
	hardHandicap = 10 * time.Second

	// expertHandicap lets those, and hints, go before an expert, which thinks longest.
	expertHandicap = 15 * time.Second

	// queuedHandicap is added for each job that a user already has, so that
	// everybody's first job goes before anybody's second.
	queuedHandicap = time.Minute
)

// pools is where all heavy work runs. The three are apart, so that neither a
// long search nor an export ever holds up a move that takes a millisecond.
type pools struct {
	quick      *workerpool.Pool // easy computers
	deep       *workerpool.Pool // other computers, and hints
	background *workerpool.Pool // GIFs, reviews, uploads and exports

	thinkingTime time.Duration

	mu   sync.Mutex
	jobs map[string]int // how many each user has in the background
}

func newPools(thinkingTime time.Duration) *pools {
	cores := runtime.GOMAXPROCS(0)
	return &pools{
		quick: workerpool.New(cores / 4), deep: workerpool.New(cores - 1 - cores/4), background: workerpool.New(cores / 4),
		thinkingTime: cmp.Or(thinkingTime, usualThinkingTime), jobs: map[string]int{},
	}
}

// think gives a search its time. The more that wait, the less each gets, so that
// a queue makes play weaker rather than slow.
func (p *pools) think(ctx context.Context, level games.Level, search func(context.Context)) error {
	pool, handicap := p.deep, hardHandicap
	switch level {
	case games.Easy:
		pool = p.quick
	case games.Medium:
		handicap = 0
	case games.Expert:
		handicap = expertHandicap
	}
	err := pool.Do(ctx, handicap, func() {
		share := min(1+pool.Backlog(), leastThinkingShare)
		within(ctx, p.thinkingTime/time.Duration(share), search)
	})
	return cmp.Or(err, ctx.Err())
}

// playOut is think for a game between computers. Nobody watches it, so it is
// played quickly, and in the pool that no person's move waits for.
func (p *pools) playOut(ctx context.Context, _ games.Level, search func(context.Context)) error {
	err := p.background.Do(ctx, queuedHandicap, func() { within(ctx, p.thinkingTime/playOutShare, search) })
	return cmp.Or(err, ctx.Err())
}

// Background does heavy work for a user's request, apart from the computers'
// moves. The context that the work gets ends after one thinking time, which only
// a search need heed.
func (h *Host) Background(ctx context.Context, user string, work func(context.Context)) error {
	p := h.pools
	queued := p.countJob(user, 1) - 1
	defer p.countJob(user, -1)
	err := p.background.Do(ctx, time.Duration(queued)*queuedHandicap, func() { within(ctx, p.thinkingTime, work) })
	return cmp.Or(err, ctx.Err())
}

// within runs a job with a context that ends after a time.
func within(ctx context.Context, limit time.Duration, job func(context.Context)) {
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	job(limited)
}

func (p *pools) countJob(user string, change int) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.jobs[user] += change
	count := p.jobs[user]
	if count == 0 {
		delete(p.jobs, user)
	}
	return count
}
