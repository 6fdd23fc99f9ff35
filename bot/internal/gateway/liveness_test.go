package gateway

import (
	"context"
	"errors"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"spelbord/bot/internal/telemetry"
)

// quietDiscord acknowledges each frame after a round trip, until it goes silent, and sends nothing else.
type quietDiscord struct {
	heartbeats atomic.Int32
	silent     atomic.Bool
}

const roundTrip = 100 * time.Millisecond

func (d *quietDiscord) connect(t *testing.T) (*socket, context.Context) {
	near, far := net.Pipe()
	ctx, cancel := context.WithCancelCause(t.Context())
	s := newSocket(ctx, context.Background(), near, cancel, Timing{ProbeFresh: time.Second, ProbeWait: 4 * time.Second}, telemetry.New(nil))
	s.upgraded = true
	go func() { _, _ = io.Copy(io.Discard, s) }()
	go func() {
		for frame := make([]byte, shortFrame); ; {
			if _, err := far.Read(frame); err != nil {
				return
			}
			d.heartbeats.Add(1)
			if !d.silent.Load() {
				time.Sleep(roundTrip)
				_, _ = io.WriteString(far, "\x81\x09"+`{"op":11}`)
			}
		}
	}()
	return s, ctx
}

func TestManyProbesShareFewHeartbeats(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var discord quietDiscord
		s, _ := discord.connect(t)
		start := time.Now()
		if !s.alive(t.Context(), 1) || time.Since(start) != 0 || discord.heartbeats.Load() != 0 {
			t.Error("a socket that was just heard did not pass at once")
		}
		var probes sync.WaitGroup
		for range 20 {
			probes.Go(func() {
				for ; time.Since(start) < time.Minute; time.Sleep(50 * time.Millisecond) {
					if !s.alive(t.Context(), 1) {
						t.Error("a socket that answers was taken for silent")
					}
				}
			})
		}
		probes.Wait()
		if n := discord.heartbeats.Load(); n < 50 || n > 60 {
			t.Errorf("%d heartbeats in a minute, want about one a second and at most 60", n)
		}
	})
}

func TestSilenceEndsTheConnectionWithinSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var discord quietDiscord
		s, connection := discord.connect(t)
		heard := time.Now()
		discord.silent.Store(true)
		time.Sleep(30 * time.Second)

		impatient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if s.alive(impatient, 1) || connection.Err() != nil {
			t.Error("a probe that gave up said yes, or ended the connection")
		}
		if s.alive(t.Context(), 1) || time.Since(heard) != 34*time.Second || !errors.Is(context.Cause(connection), errSilent) {
			t.Errorf("after %v the connection's cause is %v", time.Since(heard), context.Cause(connection))
		}
		if !s.lastHeard().Equal(heard) || discord.heartbeats.Load() != 1 {
			t.Errorf("last heard %v after the silence began, with %d heartbeats", s.lastHeard().Sub(heard), discord.heartbeats.Load())
		}
	})
}
