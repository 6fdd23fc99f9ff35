package delivery

import (
	"slices"
	"time"

	"spelbord/commands/chat"
)

// Token is an answered interaction's token. Calls by it reach only its own
// channel, and are free of the global limit.
type Token struct {
	Interaction, Secret string
	Channel             string
	Original            string // the clicked message, if the token can edit and delete it
	Expires             time.Time
}

// Request is an interaction that is being served. Its lanes send while it is being
// answered, and wait for the answer only where they need its token.
type Request struct {
	scheduler *Scheduler
	channel   string

	started chan struct{} // closed when its lanes have been told
	offer   *offer        // set before that

	answered chan struct{}
	token    *Token // set before that; may be nil
}

// Begin notes a request in a channel. The caller must end it with [Request.End].
func (s *Scheduler) Begin(channel string) *Request {
	r := &Request{scheduler: s, channel: channel, started: make(chan struct{}), answered: make(chan struct{})}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests[channel] = append(s.requests[channel], r)
	return r
}

// Start runs the lanes of a request whose change is on disk, at once and ahead of the
// queue. If the click is not nil, a lane may answer it with the board, and Start
// returns when that is settled.
func (r *Request) Start(lanes []chat.Lane, click *Click) {
	r.scheduler.mu.Lock()
	r.start(lanes, click)
	r.scheduler.mu.Unlock()
	r.offer.wait()
}

// start is called with the scheduler's lock held.
func (r *Request) start(lanes []chat.Lane, click *Click) {
	if closed(r.started) {
		return
	}
	lanes = slices.Compact(slices.Sorted(slices.Values(lanes)))
	r.offer = newOffer(click, len(lanes))
	for _, id := range lanes {
		e := r.scheduler.entry(id)
		e.mailbox.put(r)
		r.scheduler.start(e, nil)
	}
	close(r.started)
}

// End says that the request is answered, and lends its lanes the token if that is
// not nil. It starts them unless [Request.Start] has.
func (r *Request) End(lanes []chat.Lane, token *Token) {
	s := r.scheduler
	s.mu.Lock()
	defer s.mu.Unlock()
	r.token = token
	close(r.answered)
	r.start(lanes, nil)
	s.requests[r.channel] = slices.DeleteFunc(s.requests[r.channel], func(other *Request) bool { return other == r })
	if len(s.requests[r.channel]) == 0 {
		delete(s.requests, r.channel)
	}
}

// underWay lists the requests in a channel that have not ended.
func (s *Scheduler) underWay(channel string) []*Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests[channel])
}

// UnderWay gives a function that waits a moment for the requests that are being
// served in a channel, or nil if there are none.
func (s *Scheduler) UnderWay(channel string) (wait func()) {
	requests := s.underWay(channel)
	if len(requests) == 0 {
		return nil
	}
	return func() { awaitAll(requests, answered, s.config.Handover, nil) }
}

func started(r *Request) <-chan struct{}  { return r.started }
func answered(r *Request) <-chan struct{} { return r.answered }

// awaitAll waits until some requests have all come to a point, or for a limited time.
// The interrupt, which may be nil, ends the wait as well.
func awaitAll(requests []*Request, point func(*Request) <-chan struct{}, limit time.Duration, interrupt signal) (interrupted bool) {
	if len(requests) == 0 {
		return false
	}
	timeout := time.After(limit)
	for _, r := range requests {
		select {
		case <-point(r):
		case <-timeout:
			return false
		case <-interrupt:
			return true
		}
	}
	return false
}

func closed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
