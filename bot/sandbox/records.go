package sandbox

import (
	"fmt"
	"slices"
	"time"
)

const (
	maxViolations = 1000
	maxPings      = 10000
)

// Violation is something that the bot did against Discord's documents. What a bot cannot foresee, such
// as a deleted message, a missing permission or a rate limit, is refused but is no violation.
type Violation struct {
	Where   string // the method and route, or "gateway"
	Problem string
}

func (v Violation) String() string { return v.Where + ": " + v.Problem }

// Request is one REST request.
type Request struct {
	Method  string
	Route   string    // as in Discord's OpenAPI description: see the Route constants
	Channel string    // the channel that it concerns, also on an interaction's routes
	Global  bool      // whether it counts towards the global rate limit
	At      time.Time // its arrival, by the wall clock
	Body    []byte    // for the hook only: the JSON, or a form's payload_json
	Status  int       // in the log only; 0 if no reply was sent
}

// Ping is a notification. Only a new message causes one, and only from its content.
type Ping struct {
	Target  string // a user's id, "&" and a role's id, or "everyone"
	Channel string
	Message string
	Silent  bool // the message asked for no push
}

// Stats counts what the bot has done since the stand-in started.
type Stats struct {
	Requests    int // REST requests
	RateLimited int // 429s from the enforced limits, not the injected ones
	Connections int // gateway sockets opened
	Identifies  int
	Resumes     int // successful ones
	Heartbeats  int
}

type records struct {
	Stats
	violations []Violation
	requests   []Request
	pings      []Ping
}

// Violations lists the first thousand violations. A test ends by asserting that there are none.
func (s *Server) Violations() []Violation {
	defer s.lock()()
	return slices.Clone(s.records.violations)
}

// Requests lists the latest [Config.RequestLog] requests, in the order in which they were finished.
func (s *Server) Requests() []Request {
	defer s.lock()()
	return slices.Clone(s.records.requests)
}

// Pings lists the latest ten thousand pings, oldest first, also those of messages since deleted.
func (s *Server) Pings() []Ping {
	defer s.lock()()
	return slices.Clone(s.records.pings)
}

// Stats returns the counters.
func (s *Server) Stats() Stats {
	defer s.lock()()
	return s.records.Stats
}

func (s *Server) violate(where, format string, args ...any) {
	v := Violation{where, fmt.Sprintf(format, args...)}
	if len(s.records.violations) < maxViolations {
		s.records.violations = append(s.records.violations, v)
	}
	if s.config.Log != nil {
		s.config.Log.Warn("Discord would not accept this", "where", v.Where, "problem", v.Problem)
	}
	s.changed.fire()
}

// appendLatest appends to a list that keeps only its latest items.
func appendLatest[T any](list []T, item T, limit int) []T {
	list = append(list, item)
	if len(list) > limit {
		return dropFirst(list)
	}
	return list
}

func dropFirst[T any](list []T) []T {
	clear(list[:1])
	return list[1:]
}
