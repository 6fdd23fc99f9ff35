package host

import (
	"testing"
	"time"

	"spelbord/store"
)

func TestLostTimeCountsOnce(t *testing.T) {
	s, err := store.Open(t.TempDir(), store.Options{Unsynced: true})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	now := time.Unix(1e9, 0)
	h := New(s, Options{Now: func() time.Time { return now }})
	expect := func(after string, want time.Duration) {
		t.Helper()
		h.beat()
		got, _ := Ask(h, func(tx *store.Tx) (time.Duration, error) { return Downtime(tx, "1", h.Now()), nil })
		if got.Round(time.Minute) != want {
			t.Errorf("after %s the downtime is %v, want %v", after, got, want)
		}
	}
	h.Connected()
	expect("the first start", 0)

	// The process was frozen for ten minutes, which its pulse shows and its beat too.
	began := now
	now, h.outages.pulse = now.Add(10*time.Minute), time.Now().Add(-10*time.Minute)
	expect("a stall", 10*time.Minute)
	h.outages.pulse = time.Time{}

	// Then it finds that the gateway had been silent since before the stall.
	h.Disconnected(began.Add(-5 * time.Minute))
	now = now.Add(time.Minute)
	h.Connected()
	expect("a silence around the stall", 16*time.Minute)
}
