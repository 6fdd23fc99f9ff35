package gateway

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"spelbord/bot/internal/telemetry"
	"spelbord/commands/chat"
)

func TestAFullQueueKeepsItsOrderAndWhatMustNotBeLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, goOn := &queue{recorder: telemetry.New(nil)}, make(chan struct{})
		q.add("stuck", func() { <-goOn })
		synctest.Wait()
		var got []int
		for i := range 2 * maxQueued {
			q.offer("channel", func() { got = append(got, i) })
		}
		q.add("server", func() { got = append(got, 2*maxQueued) })
		close(goOn)
		q.worker.Wait()
		if len(got) != maxQueued+1 || !slices.IsSorted(got) || got[maxQueued] != 2*maxQueued {
			t.Errorf("%d calls were made, the last of them number %d", len(got), got[len(got)-1])
		}
	})
}

// slowListener takes a minute to store that it is connected.
type slowListener struct{ chat.Listener }

func (slowListener) Connected() { time.Sleep(time.Minute) }

// Until then the listener has not given back the time of the outage before.
func TestTheProbeWaitsUntilTheListenerIsUpToDate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := New(Config{Listener: slowListener{}, Recorder: telemetry.New(nil)})
		s, c := &shard{}, &connection{toldUp: make(chan struct{})}
		c.socket, _ = new(quietDiscord).connect(t)
		s.lastReady.Store(c)
		g.shards.Store(&[]*shard{s})
		g.status.expect(1)
		start := time.Now()
		g.status.up(chat.Shard{Count: 1}, c.toldUp)
		if g.Healthy() || !g.Probe(t.Context(), "") || time.Since(start) != time.Minute+roundTrip || !g.Healthy() {
			t.Errorf("the probe answered after %v, and the gateway is healthy: %v", time.Since(start), g.Healthy())
		}
	})
}
