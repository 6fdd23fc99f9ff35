package rest

import (
	"context"
	"math/rand/v2"
	"time"
)

// Retry repeats a call that is harmless to repeat, while its failure is temporary
// and ctx leaves time. It asks again, which may be nil, before each new attempt.
func (c *Client) Retry(ctx context.Context, call Call, again func(error) bool) error {
	return c.Backoff.Retry(ctx, func() error { return c.Do(ctx, call) }, again)
}

// LogRetry logs a failure that the bot will outwait. It suits [Client.Retry], and always says yes.
func (c *Client) LogRetry(err error) bool {
	if !AsError(err).Throttled() {
		c.Recorder.Log.Warn("a call to Discord failed, and will be tried again", "error", err)
	}
	return true
}

// Attempts ends the retries after so many attempts in all. It suits [Client.Retry].
func Attempts(most int) func(error) bool {
	made := 0
	return func(error) bool {
		made++
		return made < most
	}
}

// Backoff is a wait that doubles with each failure in a row.
type Backoff struct{ First, Most time.Duration }

// After gives the wait after so many failures. It is up to a quarter shorter by
// chance, so that calls that failed together do not come back together.
func (b Backoff) After(failures int) time.Duration {
	if failures < 1 {
		return 0
	}
	wait := min(b.First<<min(failures-1, 20), b.Most)
	return wait - rand.N(wait/4+1)
}

// Retry is [Client.Retry] for an attempt that is made of several calls. It returns
// at once if the wait would outlast ctx.
func (b Backoff) Retry(ctx context.Context, attempt func() error, again func(error) bool) error {
	for failures := 1; ; failures++ {
		err := attempt()
		if !Temporary(err) || ctx.Err() != nil || again != nil && !again(err) {
			return err
		}
		wait := max(AsError(err).Wait, b.After(failures))
		if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < wait {
			return err
		}
		err = Sleep(ctx, wait)
		if err != nil {
			return err
		}
	}
}

// Sleep waits for a time, or until ctx ends. It returns the context's error.
func Sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
