package delivery

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"spelbord/bot/internal/telemetry"
	"spelbord/commands/chat"
)

const handover = 250 * time.Millisecond

// emptyOutbox owes nothing, and counts how often a lane reads it.
type emptyOutbox struct{ reads atomic.Int32 }

func (*emptyOutbox) Owed() ([]chat.Lane, error)              { return nil, nil }
func (*emptyOutbox) Watch(func(chat.Lane))                   {}
func (*emptyOutbox) Done(*chat.Delivery, chat.Receipt) error { return nil }

func (o *emptyOutbox) Next(chat.Lane) (*chat.Delivery, error) {
	o.reads.Add(1)
	return nil, nil
}

func TestAfterABoardALaneLetsRequestsNameItBeforeItReads(t *testing.T) {
	type requests struct{ first, second *Request }
	for name, c := range map[string]struct {
		happens func(*Scheduler, requests)
		waited  time.Duration
	}{
		"one of them names the lane": {func(_ *Scheduler, r requests) { r.second.Start([]chat.Lane{1}, nil) }, 0},
		"a later one names the lane": {func(s *Scheduler, _ requests) { s.Begin("here").Start([]chat.Lane{1}, nil) }, 0},
		"both end without it":        {func(_ *Scheduler, r requests) { r.first.End(nil, nil); r.second.End(nil, nil) }, 0},
		"one of them is slow":        {func(_ *Scheduler, r requests) { r.first.End(nil, nil) }, handover},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				outbox := new(emptyOutbox)
				s, err := NewScheduler(t.Context(), Config{Outbox: outbox, Recorder: telemetry.New(nil), Now: time.Now, Handover: handover})
				if err != nil {
					t.Fatal(err)
				}
				began, underWay := time.Now(), requests{s.Begin("here"), s.Begin("here")}
				s.Begin("elsewhere")

				s.mu.Lock()
				e := s.entry(1)
				e.lane.phase, e.lane.delivery = reporting, &chat.Delivery{Lane: 1, Channel: "here", Board: &chat.Board{}}
				s.start(e, nil)
				s.mu.Unlock()
				synctest.Wait()
				if reads := outbox.reads.Load(); reads != 0 {
					t.Errorf("the lane read %d times while the requests were under way", reads)
				}

				c.happens(s, underWay)
				s.running.Wait()
				if reads, waited := outbox.reads.Load(), time.Since(began); reads != 1 || waited != c.waited {
					t.Errorf("the lane read %d times after %v, want once after %v", reads, waited, c.waited)
				}
			})
		})
	}
}
