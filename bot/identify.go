package bot

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// spareIdentifies are never used: reaching the daily limit resets the bot's token.
const spareIdentifies = 5

// awaitIdentifies asks Discord for its terms, and returns them once the day's
// budget allows so many identifies. 0 stands for one to each shard.
func (g *gateway) awaitIdentifies(ctx context.Context, count int) (discordgo.GatewayBotResponse, error) {
	for {
		var terms discordgo.GatewayBotResponse
		if err := g.rest.insist(ctx, botCall(http.MethodGet, routeGateway).reading(&terms), g.unreachable); err != nil {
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
			g.log.Warn("the bot has logged in so often today that it waits before the next time; look for a crash loop",
				"logins_left", limit.Remaining, "wait", wait.Round(time.Second).String())
		}
		if err := sleep(ctx, wait); err != nil || enough {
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

// awaitTurn holds a shard back until its concurrency bucket may identify. The
// function ends the turn, and is told whether an identify may have been sent.
func (g *gateway) awaitTurn(ctx context.Context, shard int) (func(identified bool), error) {
	turn := g.turns[shard%len(g.turns)]
	if err := occupy(ctx, turn, nil); err != nil {
		return nil, err
	}
	return func(identified bool) {
		if identified {
			time.AfterFunc(g.timing.identifyGap, func() { <-turn })
		} else {
			<-turn
		}
	}, nil
}
