package bot

import (
	"time"

	"spelbord/bot/internal/gateway"
	"spelbord/bot/internal/rest"
)

// timing holds every wait and time limit, so that tests can shorten them.
type timing struct {
	deferAfter  time.Duration // how long Handle, and drawing the board, may take before the interaction is deferred
	call        time.Duration // the limit on a REST call, apart from its upload
	retry       rest.Backoff  // between attempts at a call or a delivery
	handover    time.Duration // how long a delivery waits for a request that is being handled
	lateLanding time.Duration // after which a call that was given up on is taken to have landed, or not
	finish      time.Duration // for work under way when the bot is stopped
	gateway     gateway.Timing
}

func defaultTiming() timing {
	return timing{
		deferAfter:  1500 * time.Millisecond,
		call:        10 * time.Second,
		retry:       rest.Backoff{First: 200 * time.Millisecond, Most: 30 * time.Second},
		handover:    250 * time.Millisecond,
		lateLanding: 30 * time.Second,
		finish:      10 * time.Second,
		gateway: gateway.Timing{
			Opening:     15 * time.Second,
			AckGrace:    time.Second,
			Reconnect:   rest.Backoff{First: 250 * time.Millisecond, Most: time.Minute},
			IdentifyGap: 5 * time.Second,
			ProbeFresh:  time.Second,
			ProbeWait:   4 * time.Second,
		},
	}
}
