package table

import "time"

// Instant is a time in Unix milliseconds. Zero is never.
type Instant int64

// At gives the instant of a time.
func At(t time.Time) Instant { return Instant(t.UnixMilli()) }

// Time gives the time of an instant.
func (i Instant) Time() time.Time { return time.UnixMilli(int64(i)).UTC() }

// Add gives a later instant.
func (i Instant) Add(d time.Duration) Instant { return i + Instant(d.Milliseconds()) }

// Sub gives the time since an earlier instant.
func (i Instant) Sub(earlier Instant) time.Duration {
	return time.Duration(i-earlier) * time.Millisecond
}
