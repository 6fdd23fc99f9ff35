package bot

import (
	"context"
	"errors"
	"sync"
	"time"
)

// errInterrupted ends a wait for the global limit when there is something better to do.
var errInterrupted = errors.New("interrupted")

// longestTrip is how long a call is taken to need, at most, to reach Discord.
const longestTrip = 250 * time.Millisecond

// pacer keeps calls below the global limit. Each call holds a slot until a second
// after it has arrived, so that no second on Discord's clock sees more calls than
// there are slots, however the network bunches them.
type pacer struct {
	slots      chan struct{}
	background chan struct{} // fewer, so that some slots are always left for people who are waiting

	mu     sync.Mutex
	paused time.Time // until when Discord has asked for silence
}

func newPacer(limit int) *pacer {
	return &pacer{
		slots:      make(chan struct{}, max(limit*24/25, 1)),
		background: make(chan struct{}, max(limit*4/5, 1)),
	}
}

// ticket is the right to make one call now.
type ticket struct {
	pacer      *pacer
	background bool
}

// take waits for a ticket, first come first served. The interrupt, which may be
// nil, counts only when there is a wait.
func (p *pacer) take(ctx context.Context, background bool, interrupt <-chan struct{}) (*ticket, error) {
	if background {
		if err := occupy(ctx, p.background, interrupt); err != nil {
			return nil, err
		}
	}
	if err := occupy(ctx, p.slots, interrupt); err != nil {
		if background {
			<-p.background
		}
		return nil, err
	}
	t := &ticket{p, background}
	for wait := p.pauseLeft(); wait > 0; wait = p.pauseLeft() {
		select {
		case <-time.After(wait):
		case <-interrupt:
			t.release()
			return nil, errInterrupted
		case <-ctx.Done():
			t.release()
			return nil, ctx.Err()
		}
	}
	return t, nil
}

func occupy(ctx context.Context, slots chan<- struct{}, interrupt <-chan struct{}) error {
	select {
	case slots <- struct{}{}:
		return nil
	default:
	}
	select {
	case slots <- struct{}{}:
		return nil
	case <-interrupt:
		return errInterrupted
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t *ticket) release() {
	<-t.pacer.slots
	if t.background {
		<-t.pacer.background
	}
}

// spend marks the start of the call, and returns a function for its end. A call
// that hangs does not keep its slot.
func (t *ticket) spend() (ended func()) {
	start := time.Now()
	timer := time.AfterFunc(longestTrip+time.Second, t.release)
	return func() {
		if time.Since(start) < longestTrip && timer.Stop() {
			timer.Reset(time.Second)
		}
	}
}

func (p *pacer) pause(d time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if until := time.Now().Add(d); until.After(p.paused) {
		p.paused = until
	}
}

func (p *pacer) pauseLeft() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	return time.Until(p.paused)
}

// Discord bans an address that gets 10,000 answers of 401, 403 or 429 in ten
// minutes. Any ten minutes touch at most two of these periods.
const (
	strikePeriod = 10 * time.Minute
	mostStrikes  = 4000
)

// strikes counts the answers that lead to a ban.
type strikes struct {
	mu    sync.Mutex
	count int
	ends  time.Time
}

// add counts one. If that uses up the period's share, it gives what is left of the period.
func (s *strikes) add() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if now := time.Now(); !now.Before(s.ends) {
		s.count, s.ends = 0, now.Add(strikePeriod)
	}
	if s.count++; s.count != mostStrikes {
		return 0
	}
	return time.Until(s.ends)
}

// bucket is what Discord counts a route's calls by.
type bucket struct{ method, route, major string }

// buckets remembers only those that are used up, and only while they are.
type buckets struct {
	mu    sync.Mutex
	until map[bucket]time.Time
}

func (b *buckets) wait(key bucket) time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	return max(time.Until(b.until[key]), 0)
}

func (b *buckets) block(key bucket, d time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	until := time.Now().Add(d)
	if !until.After(b.until[key]) {
		return
	}
	b.until[key] = until
	time.AfterFunc(d, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		if b.until[key].Equal(until) {
			delete(b.until, key)
		}
	})
}
