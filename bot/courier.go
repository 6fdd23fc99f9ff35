package bot

import (
	"context"
	"slices"
	"sync"
	"time"

	"spelbord/commands/chat"
)

// courier decides when each lane is served. A lane has a goroutine only while it
// is being served: one that waits, for its turn or for a retry, is a small record
// with no board drawn.
type courier struct {
	*Bot
	work    context.Context
	serving sync.WaitGroup
	queued  chan struct{} // tells dispatch that the queue has grown

	mu       sync.Mutex
	lanes    map[chat.Lane]*lane
	queue    []*lane                    // those waiting for the global limit, and some that have since jumped it
	expected map[string][]chan struct{} // by channel, the requests that have not yet handed over their tokens
	closed   bool
}

type laneState int

const (
	parked laneState = iota // new, or waiting for a retry
	queued
	served
	finished
)

func newCourier(b *Bot) *courier {
	return &courier{Bot: b, queued: make(chan struct{}, 1), lanes: map[chat.Lane]*lane{}, expected: map[string][]chan struct{}{}}
}

// open takes on what is owed. Nothing is sent before dispatch runs.
func (c *courier) open(work context.Context) error {
	c.work = work
	c.service.Watch(c.notify)
	owed, err := c.service.Owed()
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, id := range owed {
		l := c.lane(id)
		// The last run may have been killed with its post on the way.
		l.boardInDoubt, l.noticeInDoubt = true, &doubt{}
		c.enqueue(l)
	}
	return err
}

// close waits for the lanes that are being served. The others stay owed.
func (c *courier) close() {
	c.mu.Lock()
	c.closed = true
	c.mu.Unlock()
	c.serving.Wait()
}

// notify is told of a delivery that no request caused.
func (c *courier) notify(id chat.Lane) {
	c.mu.Lock()
	defer c.mu.Unlock()
	l := c.lane(id)
	signal(l.news)
	c.enqueue(l)
}

// expect notes a request under way in a channel. The function ends it: its lanes
// go ahead of the queue, by its token if it has one to lend, and answered is closed.
func (c *courier) expect(channel string) (answered <-chan struct{}, handOver func([]chat.Lane, *pass)) {
	done := make(chan struct{})
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expected[channel] = append(c.expected[channel], done)
	return done, func(lanes []chat.Lane, p *pass) {
		c.mu.Lock()
		defer c.mu.Unlock()
		for _, id := range lanes {
			l := c.lane(id)
			if l.awaited = true; p != nil {
				l.offered = new(*p)
			}
			if l.early != done { // A lane that waits for this very answer has seen its change.
				signal(l.news)
				signal(l.hurry)
			}
			if l.state != served {
				c.start(l, nil)
			}
		}
		close(done)
		c.expected[channel] = slices.DeleteFunc(c.expected[channel], func(other chan struct{}) bool { return other == done })
		if len(c.expected[channel]) == 0 {
			delete(c.expected, channel)
		}
	}
}

// startEarly lets idle lanes make their delivery ready while the request that
// caused it is being answered.
func (c *courier) startEarly(lanes []chat.Lane, answered <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, id := range lanes {
		if c.lanes[id] == nil {
			l := c.lane(id)
			l.early = answered
			c.start(l, nil)
		}
	}
}

// awaitAnswer holds a lane that started early until its request is answered. It
// reports false if there is news, since what the lane has ready may then be old.
func (c *courier) awaitAnswer(l *lane) (fresh bool) {
	if l.early == nil {
		return true
	}
	select {
	case <-l.early:
		fresh = len(l.news) == 0
	case <-l.news:
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	l.early = nil
	return fresh
}

// awaitRequests gives the requests under way in a channel a moment to hand over.
// A busy lane can see a move before the move is answered, and its board should
// neither come first nor spend the global limit.
func (c *courier) awaitRequests(channel string) {
	c.mu.Lock()
	requests := slices.Clone(c.expected[channel])
	c.mu.Unlock()
	if len(requests) == 0 {
		return
	}
	timeout := time.After(c.timing.handover)
	for _, done := range requests {
		select {
		case <-done:
		case <-timeout:
			return
		}
	}
}

// collect gives a lane what requests have left for it.
func (c *courier) collect(l *lane) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if l.offered != nil {
		l.pass, l.offered = l.offered, nil
	}
	l.urgent, l.awaited = l.urgent || l.awaited, false
}

// dispatch starts the queued lanes as fast as the global limit lets them make their first call.
func (c *courier) dispatch(ctx context.Context) {
	for ctx.Err() == nil {
		t, err := c.rest.pacer.take(ctx, true, nil)
		if err != nil {
			return
		}
		if !c.startNext(t) {
			t.release()
			select {
			case <-c.queued:
			case <-ctx.Done():
			}
		}
	}
}

func (c *courier) startNext(t *ticket) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.queue) > 0 {
		l := c.queue[0]
		c.queue[0], c.queue = nil, c.queue[1:]
		if l.state == queued {
			c.start(l, t)
			return true
		}
	}
	c.queue = nil
	return false
}

// retire ends a lane's turn: for good, or to be served again after a wait. It
// refuses if there is news that the lane has not seen.
func (c *courier) retire(l *lane, again bool, wait time.Duration) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case l.awaited || !again && len(l.news) > 0:
		return false
	case again:
		l.state = parked
		if len(l.news) > 0 && l.failures == 0 {
			wait = 0
		}
		l.alarm = time.AfterFunc(wait, func() { c.wake(l) })
	default:
		l.state = finished
		delete(c.lanes, l.id)
		c.metrics.lanes.Dec()
	}
	return true
}

// wake ends a lane's wait. One that somebody is waiting for does not queue.
func (c *courier) wake(l *lane) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if l.state == parked && l.urgent {
		c.start(l, nil)
	} else {
		c.enqueue(l)
	}
}

// The methods below are called with the lock held.

func (c *courier) lane(id chat.Lane) *lane {
	l := c.lanes[id]
	if l == nil {
		l = &lane{courier: c, id: id, news: make(chan struct{}, 1), hurry: make(chan struct{}, 1)}
		c.lanes[id] = l
		c.metrics.lanes.Inc()
	}
	return l
}

func (c *courier) enqueue(l *lane) {
	if l.state == parked {
		l.state = queued
		c.queue = append(c.queue, l)
		signal(c.queued)
	}
}

func (c *courier) start(l *lane, t *ticket) {
	if c.closed {
		return
	}
	if l.alarm != nil {
		l.alarm.Stop()
	}
	l.state, l.ticket = served, t
	c.serving.Go(l.serve)
}

func unsignal(c <-chan struct{}) {
	select {
	case <-c:
	default:
	}
}

// signal leaves a mark in a channel with room for one, unless one is there.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
