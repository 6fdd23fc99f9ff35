package sandbox

import (
	"fmt"
	"hash/crc32"
	"math"
	"net/http"
	"strconv"
	"time"
)

const globalPerSecond = 50

// Limit allows a number of requests in each period. A period starts with its first request.
type Limit struct {
	Requests int
	Per      time.Duration
}

type window struct {
	used int
	ends time.Time
}

// take counts a request. It returns how many more are allowed, which is negative if this one is not.
func (w *window) take(limit Limit, now time.Time) (remaining int, resetsIn time.Duration) {
	if !now.Before(w.ends) {
		*w = window{ends: now.Add(limit.Per)}
	}
	w.used++
	return limit.Requests - w.used, w.ends.Sub(now)
}

// throttle enforces the configured limits, and tells whether it answered with a 429.
func (s *Server) throttle(w http.ResponseWriter, c *call) bool {
	scope, wait := s.countRequest(w, c)
	if scope != "" {
		c.tooMany(w, scope, wait, 0)
	}
	return scope != ""
}

func (s *Server) countRequest(w http.ResponseWriter, c *call) (exceeded string, wait time.Duration) {
	if !c.Global {
		return "", 0
	}
	defer s.lock()()
	now := time.Now()
	if s.config.GlobalLimit {
		if remaining, wait := s.global.take(Limit{globalPerSecond, time.Second}, now); remaining < 0 {
			s.records.RateLimited++
			return "global", wait
		}
	}
	limit, counted := s.routeLimit(c)
	if counted == nil {
		return "", 0
	}
	remaining, wait := counted.take(limit, now)
	setLimitHeaders(w, c, limit.Requests, max(remaining, 0), wait)
	if remaining < 0 {
		s.records.RateLimited++
		return "user", wait
	}
	return "", 0
}

// routeLimit finds the limit on a request's route, and the window that counts it. That is nil if there is no limit.
func (s *Server) routeLimit(c *call) (Limit, *window) {
	ch := s.channels[c.Channel]
	switch {
	case ch == nil:
		return Limit{}, nil
	case c.opensThread() && ch.guild != nil && s.config.ThreadLimit.Requests > 0:
		return s.config.ThreadLimit, &ch.guild.threadWindow
	case s.config.ChannelLimit.Requests == 0:
		return Limit{}, nil
	}
	if ch.windows == nil {
		ch.windows = map[string]*window{}
	}
	if ch.windows[c.where()] == nil {
		ch.windows[c.where()] = &window{}
	}
	return s.config.ChannelLimit, ch.windows[c.where()]
}

// seconds rounds up to a millisecond, so that a bot that waits so long is not early.
func seconds(d time.Duration) float64 { return math.Ceil(d.Seconds()*1000) / 1000 }

func setLimitHeaders(w http.ResponseWriter, c *call, limit, remaining int, resetsIn time.Duration) {
	h := w.Header()
	h.Set("X-RateLimit-Limit", strconv.Itoa(limit))
	h.Set("X-RateLimit-Remaining", strconv.Itoa(remaining))
	h.Set("X-RateLimit-Reset", fmt.Sprintf("%.3f", float64(time.Now().Add(resetsIn).UnixMilli()+1)/1000))
	h.Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", seconds(resetsIn)))
	h.Set("X-RateLimit-Bucket", fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(c.where()))))
}

func setRetryAfter(w http.ResponseWriter, wait time.Duration) {
	w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
}

func (c *call) tooMany(w http.ResponseWriter, scope string, wait time.Duration, code int) {
	setRetryAfter(w, wait)
	w.Header().Set("X-RateLimit-Scope", scope)
	if scope == "global" {
		w.Header().Set("X-RateLimit-Global", "true")
	}
	body := object{"message": "You are being rate limited.", "retry_after": seconds(wait), "global": scope == "global"}
	if code != 0 {
		body["code"] = code
	}
	c.reply(w, http.StatusTooManyRequests, body)
}
