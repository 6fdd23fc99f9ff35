package host

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

const (
	// usualThinkingTime leaves room within the promised two seconds for a search
	// to notice that its time is up.
	usualThinkingTime = 1500 * time.Millisecond

	// leastThinkingShare is how far the time shrinks when many tables wait.
	leastThinkingShare = 20
)

// thinkers is the bounded pool in which computers, hints and reviews think.
type thinkers struct {
	slots  chan struct{}
	time   time.Duration
	ctx    context.Context
	cancel context.CancelFunc

	mu      sync.Mutex
	idle    *sync.Cond
	waiting map[uint64]bool // the tables being served; true if one changed meanwhile
}

func newThinkers(size int, thinkingTime time.Duration) *thinkers {
	p := &thinkers{slots: make(chan struct{}, size), time: cmp.Or(thinkingTime, usualThinkingTime), waiting: map[uint64]bool{}}
	p.ctx, p.cancel = context.WithCancel(context.Background())
	p.idle = sync.NewCond(&p.mu)
	return p
}

// serve runs a table's job in a goroutine of its own. If the table is already
// being served, the job runs once more afterwards.
func (p *thinkers) serve(id uint64, job func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ctx.Err() != nil {
		return
	}
	_, served := p.waiting[id]
	if p.waiting[id] = served; served {
		return
	}
	go func() {
		for again := true; again; again = p.finish(id) {
			job()
		}
	}()
}

func (p *thinkers) finish(id uint64) (again bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if again = p.waiting[id] && p.ctx.Err() == nil; again {
		p.waiting[id] = false
	} else {
		delete(p.waiting, id)
		p.idle.Broadcast()
	}
	return again
}

// think waits for a free slot, and then gives a thought its time. The more
// tables wait, the less each gets, so that a queue makes play weaker, not slow.
func (p *thinkers) think(ctx context.Context, thought func(context.Context)) (err error) {
	select {
	case p.slots <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() {
		<-p.slots
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	p.mu.Lock()
	share := min(max(len(p.waiting)/cap(p.slots), 1), leastThinkingShare)
	p.mu.Unlock()
	limited, cancel := context.WithTimeout(ctx, p.time/time.Duration(share))
	defer cancel()
	thought(limited)
	return ctx.Err()
}

func (p *thinkers) wait() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for len(p.waiting) > 0 {
		p.idle.Wait()
	}
}

// stop drops what is being thought. Those turns are stored, so none is lost.
func (p *thinkers) stop() {
	p.cancel()
	p.wait()
}

// Labour does heavy work for a request in the computers' pool, so that it too
// leaves a core for people's turns.
func (h *Host) Labour(ctx context.Context, work func()) error {
	return h.thinkers.think(ctx, func(context.Context) { work() })
}
