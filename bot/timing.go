package bot

import (
	"context"
	"math/rand/v2"
	"time"
)

// timing holds every wait and time limit, so that tests can shorten them.
type timing struct {
	deferAfter  time.Duration // how long Handle may take before the interaction is deferred
	call        time.Duration // the limit on a REST call, apart from its upload
	retry       backoff       // between attempts at a call or a delivery
	handover    time.Duration // how long a delivery waits for the token of a request under way
	audit       time.Duration // after which a post that was given up on is taken to have landed, or not
	opening     time.Duration // from dialling the gateway to being ready
	ackGrace    time.Duration // added to the two heartbeat intervals in which an acknowledgement is due
	reconnect   backoff
	identifyGap time.Duration // between the identifies of one concurrency bucket
	finish      time.Duration // for work under way when the bot is stopped
}

func defaultTiming() timing {
	return timing{
		deferAfter:  1500 * time.Millisecond,
		call:        10 * time.Second,
		retry:       backoff{200 * time.Millisecond, 30 * time.Second},
		handover:    250 * time.Millisecond,
		audit:       30 * time.Second,
		opening:     15 * time.Second,
		ackGrace:    time.Second,
		reconnect:   backoff{250 * time.Millisecond, time.Minute},
		identifyGap: 5 * time.Second,
		finish:      10 * time.Second,
	}
}

// backoff is a wait that doubles with each failure in a row.
type backoff struct{ first, most time.Duration }

// after gives the wait after so many failures. It is up to a quarter shorter by
// chance, so that what failed together does not come back together.
func (b backoff) after(failures int) time.Duration {
	if failures < 1 {
		return 0
	}
	wait := min(b.first<<min(failures-1, 20), b.most)
	return wait - rand.N(wait/4+1)
}

func sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
