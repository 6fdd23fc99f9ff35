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

// Request is an interaction that is being served. Lanes wait a moment for it, so
// that its private answer comes before the board, and so that they get its token.
type Request struct {
	scheduler *Scheduler
	channel   string
	answered  chan struct{}
}

// Begin notes a request in a channel. The caller must end it with [Request.End].
func (s *Scheduler) Begin(channel string) *Request {
	r := &Request{scheduler: s, channel: channel, answered: make(chan struct{})}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests[channel] = append(s.requests[channel], r)
	return r
}

// Prepare lets the idle ones among the request's lanes draw their boards while
// the request is being answered.
func (r *Request) Prepare(lanes []chat.Lane) {
	s := r.scheduler
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, id := range lanes {
		if s.entries[id] == nil {
			e := s.entry(id)
			e.mailbox.holdFor(r)
			s.start(e, nil)
		}
	}
}

// End says that the request is answered. Its lanes run at once, ahead of the
// queue, and may use the token if that is not nil.
func (r *Request) End(lanes []chat.Lane, token *Token) {
	s := r.scheduler
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, id := range lanes {
		e := s.entry(id)
		e.mailbox.handOver(r, token)
		s.start(e, nil)
	}
	close(r.answered)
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
	return func() { awaitAll(requests, s.config.Handover) }
}
