// Package workerpool bounds how many heavy jobs run at once, and lets urgent
// ones go first.
package workerpool

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"
)

// Pool runs each job on its caller's goroutine, when a slot is free.
type Pool struct {
	size int

	mu      sync.Mutex
	running int
	queue   []*waiter // in the order that they will run
}

type waiter struct {
	rank  time.Time
	ready chan struct{} // closed when the waiter has been handed a slot
}

// New makes a pool with some slots, and at least one.
func New(size int) *Pool { return &Pool{size: max(size, 1)} }

// Do runs a job. It queues as if it had arrived a handicap later, so more urgent
// jobs overtake it, but not for ever. A panic in the job comes back as an error.
func (p *Pool) Do(ctx context.Context, handicap time.Duration, job func()) error {
	if err := p.acquire(ctx, handicap); err != nil {
		return err
	}
	defer p.release()
	return Recovered(job)
}

// Backlog is how many jobs wait for each slot.
func (p *Pool) Backlog() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.queue) / p.size
}

func (p *Pool) acquire(ctx context.Context, handicap time.Duration) error {
	p.mu.Lock()
	if p.running < p.size {
		p.running++
		p.mu.Unlock()
		return nil
	}
	w := &waiter{rank: time.Now().Add(handicap), ready: make(chan struct{})}
	at := len(p.queue)
	for at > 0 && p.queue[at-1].rank.After(w.rank) {
		at--
	}
	p.queue = slices.Insert(p.queue, at, w)
	p.mu.Unlock()

	select {
	case <-w.ready:
		return nil
	case <-ctx.Done():
	}
	p.mu.Lock()
	at = slices.Index(p.queue, w)
	if at >= 0 {
		p.queue = slices.Delete(p.queue, at, at+1)
	}
	p.mu.Unlock()
	if at < 0 { // The slot came as the context ended.
		p.release()
	}
	return ctx.Err()
}

func (p *Pool) release() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.queue) == 0 {
		p.running--
		return
	}
	close(p.queue[0].ready)
	p.queue = p.queue[1:]
}

// Recovered runs a job, and gives its panic as an error. Every goroutine must do
// its work through it, since a panic that gets out ends the process.
func Recovered(job func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	job()
	return nil
}
