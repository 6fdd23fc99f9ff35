package bot

import (
	"net/http"
	"testing"
	"time"

	"spelbord/bot/sandbox"
)

func TestCallsStopBeforeRefusalsBringABan(t *testing.T) {
	type answer struct {
		fault  sandbox.Fault
		counts bool
	}
	together(t, map[string]answer{
		"forbidden":    {sandbox.Fault{Kind: sandbox.Refused, Status: http.StatusForbidden, Code: 50013}, true},
		"limited":      {sandbox.Fault{Kind: sandbox.RouteLimited}, true},
		"shared limit": {sandbox.Fault{Kind: sandbox.SharedLimited}, false},
		"server error": {sandbox.Fault{Kind: sandbox.ServerError}, false},
	}, func(t *testing.T, c answer) {
		w := playing(t)
		rest := w.bot.rest
		for range mostStrikes - 1 {
			rest.strikes.add()
		}
		c.fault.Route, c.fault.Times = sandbox.RouteChannel, 1
		w.Inject(c.fault)
		if rest.do(w.ctx, botCall(http.MethodGet, routeChannel, w.channel)) == nil {
			t.Fatal("the call was not refused")
		}
		if left := rest.pacer.pauseLeft(); left > strikePeriod-time.Minute != c.counts {
			t.Errorf("the calls pause for %v", left)
		}
		w.answer(w.ann.Click(w.board(), "Move"))
		w.wantBoard(w.channel, 2)
	})
}
