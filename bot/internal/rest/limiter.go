package rest

import (
	"context"
	"errors"
	"sync"
	"time"
)

// ErrInterrupted ends a wait for the global limit when the caller has something better to do.
var ErrInterrupted = errors.New("interrupted")

// longestTrip is how long a call is taken to need, at most, to reach Discord.
const longestTrip = 250 * time.Millisecond

// Priority says how much of the global limit a call may use.
type Priority int

// The priorities.
const (
	Urgent     Priority = iota // a person is waiting, so the call may use all of it
	Background                 // the call leaves a fifth for the urgent ones
)

// Limiter keeps calls below the global limit. Each call holds a slot until a second
// after it has arrived, so that no second on Discord's clock sees more calls than
// there are slots, however the network bunches them.
type Limiter struct {
	slots      chan struct{}
	background chan struct{} // a background call needs one of these too, and they are fewer

	mu     sync.Mutex
	paused time.Time // until when Discord has asked for silence
}

func newLimiter(limit int) *Limiter {
	return &Limiter{
		slots:      make(chan struct{}, max(limit*24/25, 1)),
		background: make(chan struct{}, max(limit*4/5, 1)),
	}
}

// Permit is the right to make one call now. Its holder gives it to a call, or releases it.
type Permit struct {
	limiter  *Limiter
	priority Priority
}

// Acquire waits for a permit, first come first served. A value from interrupt,
// which may be nil, ends the wait with [ErrInterrupted]. It is not read unless there is a wait.
func (l *Limiter) Acquire(ctx context.Context, priority Priority, interrupt <-chan struct{}) (*Permit, error) {
	if priority == Background {
		err := occupy(ctx, l.background, interrupt)
		if err != nil {
			return nil, err
		}
	}
	err := occupy(ctx, l.slots, interrupt)
	if err != nil {
		if priority == Background {
			<-l.background
		}
		return nil, err
	}
	permit := &Permit{l, priority}
	for wait := l.Paused(); wait > 0; wait = l.Paused() {
		select {
		case <-time.After(wait):
		case <-interrupt:
			permit.Release()
			return nil, ErrInterrupted
		case <-ctx.Done():
			permit.Release()
			return nil, ctx.Err()
		}
	}
	return permit, nil
}

// TryAcquire gives an urgent permit if that takes no wait. It gives nil when the limit runs short.
func (l *Limiter) TryAcquire() *Permit {
	if l.Paused() > 0 {
		return nil
	}
	select {
	case l.slots <- struct{}{}:
		return &Permit{l, Urgent}
	default:
		return nil
	}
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
		return ErrInterrupted
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Pause gives out no permits for a time.
func (l *Limiter) Pause(d time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if until := time.Now().Add(d); until.After(l.paused) {
		l.paused = until
	}
}

// Paused gives what is left of a pause.
func (l *Limiter) Paused() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(time.Until(l.paused), 0)
}

// Release gives an unused permit back. It does nothing to a nil one.
func (p *Permit) Release() {
	if p == nil {
		return
	}
	<-p.limiter.slots
	if p.priority == Background {
		<-p.limiter.background
	}
}

// spend marks the start of the call, and returns a function for its end. A call
// that hangs does not keep its slot.
func (p *Permit) spend() (ended func()) {
	start := time.Now()
	timer := time.AfterFunc(longestTrip+time.Second, p.Release)
	return func() {
		if time.Since(start) < longestTrip && timer.Stop() {
			timer.Reset(time.Second)
		}
	}
}
