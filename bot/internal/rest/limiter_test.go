package rest

import (
	"net/http"
	"net/url"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"spelbord/bot/internal/telemetry"
	"spelbord/bot/sandbox"
)

func newClient(t *testing.T, address, token string) *Client {
	t.Helper()
	api, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	return New(Config{API: api, Token: token, GlobalLimit: 50, Timeout: time.Minute, Recorder: telemetry.New(nil)})
}

func TestCallsStopBeforeRefusalsBringABan(t *testing.T) {
	discord, err := sandbox.Start(sandbox.Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer discord.Close()
	channel := discord.AddChannel(discord.AddGuild("Friends", ""), "games")
	for name, c := range map[string]struct {
		fault  sandbox.Fault
		counts bool
	}{
		"forbidden":    {sandbox.Fault{Kind: sandbox.Refused, Status: http.StatusForbidden, Code: 50013}, true},
		"limited":      {sandbox.Fault{Kind: sandbox.RouteLimited}, true},
		"shared limit": {sandbox.Fault{Kind: sandbox.SharedLimited}, false},
		"server error": {sandbox.Fault{Kind: sandbox.ServerError}, false},
	} {
		client := newClient(t, discord.APIURL(), discord.Token())
		for range mostInvalid - 1 {
			client.invalidRequests.add()
		}
		c.fault.Route, c.fault.Times = sandbox.RouteChannel, 1
		discord.Inject(c.fault)
		if client.Do(t.Context(), NewCall(http.MethodGet, RouteChannel, channel)) == nil {
			t.Fatalf("%s: the call was not refused", name)
		}
		if left := client.Limiter.Paused(); left > invalidPeriod-time.Minute != c.counts {
			t.Errorf("%s: the calls pause for %v", name, left)
		}
	}
}

func TestAPauseHoldsEveryCallUntilItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter, start := newLimiter(50), time.Now()
		limiter.Pause(time.Hour)
		limiter.Pause(time.Second) // A shorter pause does not end a longer one.
		if limiter.TryAcquire() != nil {
			t.Error("a permit was given out during the pause")
		}
		_, err := limiter.Acquire(t.Context(), Urgent, nil)
		if waited := time.Since(start); err != nil || waited != time.Hour {
			t.Errorf("the permit came after %v, with the error %v", waited, err)
		}
	})
}

func TestABacklogLeavesRoomForPeople(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := newLimiter(50)
		var made atomic.Int32
		for range 100 {
			go func() {
				permit, _ := limiter.Acquire(t.Context(), Background, nil)
				permit.spend()()
				made.Add(1)
			}()
		}
		synctest.Wait()
		urgent := 0
		for permit := limiter.TryAcquire(); permit != nil; permit = limiter.TryAcquire() {
			permit.spend()()
			urgent++
		}
		time.Sleep(time.Second - 1)
		synctest.Wait()
		if made.Load() != 40 || urgent != 8 {
			t.Errorf("the first second had %d calls in the background and %d urgent ones, want 40 and 8", made.Load(), urgent)
		}
		time.Sleep(time.Second + 1)
		synctest.Wait()
		if made.Load() != 100 {
			t.Errorf("%d calls were made when the third second began", made.Load())
		}
	})
}
