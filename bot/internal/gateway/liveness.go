package gateway

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"time"
)

var errSilent = errors.New("the connection went silent")

// liveness is when a socket last heard from Discord, and who is waiting for it to hear more.
type liveness struct {
	mu      sync.Mutex
	heard   time.Time
	next    chan struct{} // closed by the next frame; nil unless a sign of life has been asked for
	timeout *time.Timer   // ends the connection if that frame does not come
}

// hear notes that a frame has arrived.
func (l *liveness) hear() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.heard = time.Now()
	if l.next != nil {
		l.timeout.Stop()
		close(l.next)
		l.next = nil
	}
}

// lastHeard is when the connection was last known to work.
func (l *liveness) lastHeard() time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.heard
}

// expect gives a channel that the next frame closes, or nil if the last one is
// fresh enough. It tells the first caller in each silence to ask for that frame.
func (l *liveness) expect(timing Timing, giveUp func()) (next <-chan struct{}, ask bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.heard) < timing.ProbeFresh {
		return nil, false
	}
	ask = l.next == nil
	if ask {
		l.next = make(chan struct{})
		l.timeout = time.AfterFunc(timing.ProbeWait, giveUp)
	}
	return l.next, ask
}

// alive tells whether Discord can be heard now. If it has been quiet, alive sends a
// heartbeat out of turn, and ends the connection unless some frame follows. All
// callers share that heartbeat, and its answer is good for a second, so at most 60
// of the 120 frames that Discord allows in a minute are spent on this.
func (s *socket) alive(ctx context.Context, sequence int64) bool {
	select {
	case <-s.ended:
		return false
	default:
	}
	next, ask := s.expect(s.timing, func() { s.cancel(errSilent) })
	if next == nil {
		return true
	}
	if ask {
		_, _ = s.Write(heartbeat(sequence)) // A failure ends the connection.
	}
	select {
	case <-next:
		return true
	case <-s.ended:
	case <-ctx.Done():
	}
	return false
}

// heartbeat makes a whole WebSocket frame, masked as a client's must be. discordgo
// has no way to send one on demand.
func heartbeat(sequence int64) []byte {
	payload := fmt.Appendf(nil, `{"op":%d,"d":%d}`, opHeartbeat, sequence)
	var mask [4]byte
	_, _ = rand.Read(mask[:]) // It never fails.
	frame := append([]byte{textFrame, maskedFrame | byte(len(payload))}, mask[:]...)
	for i, b := range payload {
		frame = append(frame, b^mask[i%len(mask)])
	}
	return frame
}
