package gateway

import (
	"sync"

	"spelbord/bot/internal/telemetry"
)

// maxQueued is how many calls may wait before those about channels are dropped.
const maxQueued = 10_000

// queue makes the listener's calls one at a time and in order, on a goroutine of
// its own. The listener writes to the store, and a connection's reader must not wait for that.
type queue struct {
	recorder *telemetry.Recorder
	worker   sync.WaitGroup

	mu       sync.Mutex
	calls    []queuedCall
	working  bool
	dropping bool // the queue has overflowed since it was last empty
}

type queuedCall struct {
	name string
	call func()
}

// add queues a call that must not be lost. Such calls come only when a shard or a
// server comes or goes, so they cannot pile up fast.
func (q *queue) add(name string, call func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.push(name, call)
}

// offer queues a call unless the queue is full. It is for news that Discord may
// lose anyway, and that the next delivery to that channel finds out by itself.
func (q *queue) offer(name string, call func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.calls) < maxQueued {
		q.push(name, call)
		return
	}
	if !q.dropping {
		q.dropping = true
		q.recorder.Log.Warn("events about channels come faster than they can be stored, so some are dropped", "waiting", len(q.calls))
	}
}

func (q *queue) push(name string, call func()) {
	q.calls = append(q.calls, queuedCall{name, call})
	if !q.working {
		q.working = true
		q.worker.Go(q.work)
	}
}

func (q *queue) work() {
	for next, ok := q.pop(); ok; next, ok = q.pop() {
		q.recorder.Guard(next.name, next.call)
	}
}

func (q *queue) pop() (next queuedCall, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.calls) == 0 {
		q.calls, q.working, q.dropping = nil, false, false
		return next, false
	}
	next = q.calls[0]
	q.calls[0], q.calls = queuedCall{}, q.calls[1:]
	return next, true
}
