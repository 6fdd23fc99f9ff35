package gateway

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/rest"
)

// spareIdentifies are never used: reaching the daily limit resets the bot's token.
const spareIdentifies = 5

// awaitIdentifies asks Discord for its terms, and returns them once the day's
// budget allows so many identifies. 0 stands for one to each shard.
func awaitIdentifies(ctx context.Context, client *rest.Client, count int) (discordgo.GatewayBotResponse, error) {
	for {
		var terms discordgo.GatewayBotResponse
		err := client.Retry(ctx, rest.NewCall(http.MethodGet, rest.RouteGateway).Into(&terms), client.LogRetry)
		if err != nil {
			return terms, fmt.Errorf("asking Discord for its gateway: %w", err)
		}
		limit := &terms.SessionStartLimit
		terms.Shards, limit.MaxConcurrency = max(terms.Shards, 1), max(limit.MaxConcurrency, 1)
		needed := count
		if count == 0 {
			needed = terms.Shards
		}
		wait, enough := identifyWait(*limit, needed)
		if wait > time.Second {
			client.Recorder.Log.Warn("the bot has logged in so often today that it waits before the next time; look for a crash loop",
				"logins_left", limit.Remaining, "wait", wait.Round(time.Second).String())
		}
		err = rest.Sleep(ctx, wait)
		if err != nil || enough {
			return terms, err
		}
	}
}

// identifyWait spreads the day's remaining identifies over the time until they
// are renewed. The first half is free, so that ordinary restarts never wait. The
// count is Discord's and the wait comes before the identify, so a crash loop is
// slowed without any record on disk.
func identifyWait(limit discordgo.SessionInformation, needed int) (wait time.Duration, enough bool) {
	untilReset := time.Duration(limit.ResetAfter) * time.Millisecond
	usable, half := limit.Remaining-spareIdentifies, limit.Total/2
	switch {
	case limit.Total == 0: // A proxy that keeps the count itself.
		return 0, true
	case usable < needed:
		return min(untilReset+time.Second, 10*time.Minute), false
	case limit.Remaining >= half:
		return 0, true
	}
	share := float64(untilReset) * float64(needed) / float64(usable)
	return time.Duration(share * float64(half-limit.Remaining) / float64(half)), true
}

// turns lets one shard at a time identify in each of Discord's concurrency buckets.
type turns struct {
	buckets []chan struct{} // each is full while a shard has the turn
	gap     time.Duration
}

func newTurns(concurrency int, gap time.Duration) *turns {
	t := &turns{gap: gap}
	for range concurrency {
		t.buckets = append(t.buckets, make(chan struct{}, 1))
	}
	return t
}

// take waits until a shard may identify. The shard must then end its turn.
func (t *turns) take(ctx context.Context, shard int) error {
	select {
	case t.buckets[shard%len(t.buckets)] <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// end passes the turn on: after the gap if the shard may have identified, and otherwise at once.
func (t *turns) end(shard int, identified bool) {
	bucket := t.buckets[shard%len(t.buckets)]
	if identified {
		time.AfterFunc(t.gap, func() { <-bucket })
	} else {
		<-bucket
	}
}
