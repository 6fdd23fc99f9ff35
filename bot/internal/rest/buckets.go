package rest

import (
	"sync"
	"time"
)

// Discord bans an address that gets 10,000 answers of 401, 403 or 429 in ten
// minutes. Any ten minutes touch at most two of these periods.
const (
	invalidPeriod = 10 * time.Minute
	mostInvalid   = 4000
)

// invalidRequests counts the answers that lead to a ban.
type invalidRequests struct {
	mu    sync.Mutex
	count int
	ends  time.Time
}

// add counts one such answer. If that uses up the period's share, it gives what is left of the period.
func (s *invalidRequests) add() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if now := time.Now(); !now.Before(s.ends) {
		s.count, s.ends = 0, now.Add(invalidPeriod)
	}
	s.count++
	if s.count != mostInvalid {
		return 0
	}
	return time.Until(s.ends)
}

// bucket is what Discord counts a route's calls by.
type bucket struct{ method, route, major string }

// buckets remembers the buckets that are used up, until they are free again.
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
