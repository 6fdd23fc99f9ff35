package sandbox

import (
	"cmp"
	"io"
	"net/http"
	"slices"
	"time"
)

// FaultKind is a way in which a REST request can go wrong.
type FaultKind int

// The faults. Only Slow, Stuck, LostReply and LateReply let the request take effect.
const (
	RouteLimited  FaultKind = 1 + iota // 429 with the scope "user"
	GlobalLimited                      // 429 with the scope "global"
	SharedLimited                      // 429 with the scope "shared"
	EdgeLimited                        // 429 whose body is HTML, as from Discord's proxy
	EditLimited                        // 429 with code 30046: too many edits of old messages
	ServerError                        // Status, by default 502, with a body that is not JSON
	Refused                            // Status, by default 400, with the JSON error Code
	LostReply                          // it takes effect, and then the connection is cut, or Status is sent if set
	Slow                               // it is served after Wait, even if the bot has given up
	Stuck                              // it is served when the fault is lifted, unless the bot has given up
	LateReply                          // it takes effect at once, and is answered after Wait
)

// Fault says which requests go wrong, and how. An empty Method, Route or Channel matches all.
type Fault struct {
	Kind    FaultKind
	Method  string
	Route   string
	Channel string
	Skip    int           // how many matching requests pass first
	Times   int           // how many it then hits; 0 is all, until it is lifted
	Wait    time.Duration // the delay of Slow or LateReply, or a 429's retry_after; 50 ms unless set
	Status  int
	Code    int
}

// Injected is a fault in force.
type Injected struct {
	fault  Fault
	server *Server
	lifted chan struct{}
	seen   int
	hits   int
}

// Inject adds a fault. A request suffers the oldest one that hits it.
func (s *Server) Inject(f Fault) *Injected {
	defer s.lock()()
	f.Wait = cmp.Or(f.Wait, 50*time.Millisecond)
	in := &Injected{fault: f, server: s, lifted: make(chan struct{})}
	s.faults = append(s.faults, in)
	return in
}

// Hits is how many requests the fault has hit.
func (in *Injected) Hits() int {
	defer in.server.lock()()
	return in.hits
}

// Lift ends the fault, and frees the requests that it holds.
func (in *Injected) Lift() {
	s := in.server
	defer s.lock()()
	if i := slices.Index(s.faults, in); i >= 0 {
		s.faults = slices.Delete(s.faults, i, i+1)
		close(in.lifted)
	}
}

// hit is a fault that has caught a request.
type hit struct {
	Fault
	lifted <-chan struct{}
}

func (s *Server) matchFault(c *call) *hit {
	for _, in := range s.faults {
		f := in.fault
		if cmp.Or(f.Method, c.Method) != c.Method || cmp.Or(f.Route, c.Route) != c.Route || cmp.Or(f.Channel, c.Channel) != c.Channel {
			continue
		}
		in.seen++
		if in.seen <= f.Skip || f.Times > 0 && in.hits >= f.Times {
			continue
		}
		in.hits++
		if c.grant != nil {
			c.grant.excused = true
		}
		s.changed.fire()
		return &hit{f, in.lifted}
	}
	return nil
}

// sufferFault delays a request or answers it with an error, and tells whether it did the latter.
func (s *Server) sufferFault(w http.ResponseWriter, c *call, f *hit) (answered bool) {
	if f == nil {
		return false
	}
	switch f.Kind {
	case RouteLimited:
		setLimitHeaders(w, c, 5, 0, f.Wait)
		c.tooMany(w, "user", f.Wait, f.Code)
	case GlobalLimited:
		c.tooMany(w, "global", f.Wait, f.Code)
	case SharedLimited:
		c.tooMany(w, "shared", f.Wait, f.Code)
	case EditLimited:
		c.tooMany(w, "shared", f.Wait, 30046)
	case EdgeLimited:
		setRetryAfter(w, f.Wait)
		c.errorPage(w, http.StatusTooManyRequests)
	case ServerError:
		c.errorPage(w, cmp.Or(f.Status, http.StatusBadGateway))
	case Refused:
		c.reply(w, cmp.Or(f.Status, http.StatusBadRequest), object{"code": f.Code, "message": "Injected refusal"})
	case Slow:
		s.delay(f)
	case Stuck:
		select {
		case <-f.lifted:
		case <-c.web.Context().Done():
			panic(http.ErrAbortHandler)
		}
	case LostReply, LateReply: // These strike after the request is served.
	}
	return c.Status != 0
}

func (s *Server) delay(f *hit) {
	select {
	case <-time.After(f.Wait):
	case <-f.lifted:
	case <-s.closing:
	}
}

func (c *call) errorPage(w http.ResponseWriter, status int) {
	c.Status = status
	w.Header().Set("Content-Type", "text/html")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, "<html><body>"+http.StatusText(status)+"</body></html>")
}
