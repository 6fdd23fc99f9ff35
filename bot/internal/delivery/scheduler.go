package delivery

import (
	"context"
	"sync"
	"time"

	"spelbord/bot/internal/rest"
	"spelbord/bot/internal/telemetry"
	"spelbord/commands/chat"
)

// Config is what a [Scheduler] and its lanes work with. It never changes.
type Config struct {
	Outbox   chat.Outbox
	Client   *rest.Client
	Threads  *Threads
	Self     rest.Identity
	Recorder *telemetry.Recorder

	// Now is Discord's time, by which tokens and nonces expire.
	Now func() time.Time
	// Handover is how long a delivery waits for a request that is under way in its channel.
	Handover time.Duration
	// LateLanding is how long after the bot has given up on a call it may still take effect.
	LateLanding time.Duration
}

// State is where a lane stands with the scheduler.
//
//	Idle, Sleeping    → Queued    the outbox has more, or the sleep is over
//	Queued            → Running   the global limit has room
//	any               → Running   a person is waiting for the lane
//	Running           → Sleeping  a call failed, or a later check is due
//	Running           → Idle      nothing is left to do
type State int

// The states. Only a running lane has a goroutine and a drawn board, and an idle one takes no memory.
const (
	Idle State = iota
	Queued
	Running
	Sleeping
)

// Scheduler decides when each lane runs.
type Scheduler struct {
	config  Config
	ctx     context.Context // under which lanes run
	running sync.WaitGroup
	grown   signal // tells Run that the queue has grown

	mu       sync.Mutex
	entries  map[chat.Lane]*entry  // the lanes that are not idle
	queue    []*entry              // the queued lanes, and some that have since been started ahead of it
	requests map[string][]*Request // those under way, by channel
	closed   bool
}

// entry is the scheduler's record of one lane.
type entry struct {
	id      chat.Lane
	state   State
	timer   *time.Timer // ends a sleep
	mailbox *mailbox
	lane    *lane // only the goroutine that runs the lane looks inside it
}

// NewScheduler takes on what the outbox owes, and what it comes to owe. Nothing is
// sent before [Scheduler.Run]. When ctx ends, lanes abandon their calls.
func NewScheduler(ctx context.Context, config Config) (*Scheduler, error) {
	s := &Scheduler{
		config: config, ctx: ctx, grown: newSignal(),
		entries: map[chat.Lane]*entry{}, requests: map[string][]*Request{},
	}
	config.Outbox.Watch(s.notify)
	owed, err := config.Outbox.Owed()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, id := range owed {
		e := s.entry(id)
		e.lane.sender.unconfirmed = afterRestart() // No lane runs yet.
		s.enqueue(e)
	}
	return s, err
}

// Run starts the queued lanes, as fast as the global limit lets them make their
// first call, until ctx ends.
func (s *Scheduler) Run(ctx context.Context) {
	for ctx.Err() == nil {
		permit, err := s.config.Client.Limiter.Acquire(ctx, rest.Background, nil)
		if err != nil {
			return
		}
		if s.startNext(permit) {
			continue
		}
		permit.Release()
		select {
		case <-s.grown:
		case <-ctx.Done():
		}
	}
}

// Close waits for the running lanes, and starts no more. The others stay owed in the outbox.
func (s *Scheduler) Close() {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	s.running.Wait()
}

// State tells where a lane stands.
func (s *Scheduler) State(id chat.Lane) State {
	s.mu.Lock()
	defer s.mu.Unlock()
	if e := s.entries[id]; e != nil {
		return e.state
	}
	return Idle
}

// Busy tells whether any lane has work, or any request is under way.
func (s *Scheduler) Busy() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.entries)+len(s.requests) > 0
}

// notify is told of a delivery that no request caused.
func (s *Scheduler) notify(id chat.Lane) {
	s.mu.Lock()
	defer s.mu.Unlock()
	e := s.entry(id)
	e.mailbox.changed.raise()
	s.enqueue(e)
}

func (s *Scheduler) startNext(permit *rest.Permit) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.queue) > 0 {
		e := s.queue[0]
		s.queue[0], s.queue = nil, s.queue[1:]
		if e.state == Queued {
			s.start(e, permit)
			return true
		}
	}
	s.queue = nil
	return false
}

// serve is the goroutine of a running lane.
func (s *Scheduler) serve(e *entry, permit *rest.Permit) {
	p := e.lane.run(s.ctx, permit)
	for s.ctx.Err() == nil && !s.park(e, p) {
		p = e.lane.run(s.ctx, nil)
	}
}

// park takes a lane out of the Running state, as its pause asks. It refuses if the
// mailbox has something that the lane should act on first.
func (s *Scheduler) park(e *entry, p pause) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	changed, requested := e.mailbox.changed.raised(), e.mailbox.requested.raised()
	switch {
	case p.finished && changed, p.endsOnRequest && requested:
		return false
	case p.finished:
		e.state = Idle
		delete(s.entries, e.id)
		s.config.Recorder.Lanes.Dec()
		return true
	case p.endsOnChange && changed:
		p.wait = 0
	}
	e.state = Sleeping
	e.timer = time.AfterFunc(p.wait, func() { s.wake(e, p.priority) })
	return true
}

// wake ends a lane's sleep. A lane that a person is waiting for does not queue.
func (s *Scheduler) wake(e *entry, priority rest.Priority) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case e.state != Sleeping:
	case priority == rest.Urgent:
		s.start(e, nil)
	default:
		s.enqueue(e)
	}
}

// The methods below are called with the lock held.

// entry finds a lane's record, or makes one. The caller then takes it out of the Idle state.
func (s *Scheduler) entry(id chat.Lane) *entry {
	e := s.entries[id]
	if e == nil {
		e = &entry{id: id, mailbox: newMailbox()}
		e.lane = newLane(&s.config, id, e.mailbox, s.underWay)
		s.entries[id] = e
		s.config.Recorder.Lanes.Inc()
	}
	return e
}

func (s *Scheduler) enqueue(e *entry) {
	if e.state == Idle || e.state == Sleeping {
		e.state = Queued
		s.queue = append(s.queue, e)
		s.grown.raise()
	}
}

// start gives a lane a goroutine, unless it has one. The permit may be nil.
func (s *Scheduler) start(e *entry, permit *rest.Permit) {
	if s.closed || e.state == Running {
		permit.Release()
		return
	}
	if e.timer != nil {
		e.timer.Stop()
	}
	e.state = Running
	s.running.Go(func() { s.config.Recorder.Guard("lane", func() { s.serve(e, permit) }) })
}
