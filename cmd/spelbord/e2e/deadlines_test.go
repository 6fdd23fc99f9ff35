package e2e

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/store"
)

// overdue fills the database with games whose hour ran out at one instant, a minute ago.
func (w *world) overdue(count int) (tables []*table) {
	const perGuild, perPair = 500, 50 // within the limits on open tables
	w.earlier(time.Hour+time.Minute, func(p past) {
		var guild string
		var pair []*sandbox.User
		for i := range count {
			if i%perGuild == 0 {
				guild = w.AddGuild("Club", "en-US")
			}
			if i%perPair == 0 {
				pair = []*sandbox.User{w.person("White"), w.person("Black")}
			}
			tb := &table{game: chess(), w: w, channel: w.AddChannel(guild, "game"), people: pair, random: rand.New(rand.NewPCG(*seed, 0))}
			p.begin(tb, "1h")
			// Every fifth has an old board to delete. Discord has lost it, which costs the same call.
			old := ""
			if i%5 == 0 {
				old = fmt.Sprint(1_000_000_000_000_000_000 + i)
			}
			var serial uint64
			w.must(p.host.View(func(tx *store.Tx) error {
				stored, err := tx.Table(tb.number)
				if err == nil {
					serial = stored.Board.Serial
				}
				return err
			}))
			w.must(p.host.Shown(tb.number, serial, old))
			tables = append(tables, tb)
		}
	})
	return tables
}

// This test is not parallel: a stand-in that is starved of time sees calls in
// bunches that the bot never sent.
func TestDeadlinesThatFallDueTogetherKeepTheLimits(t *testing.T) {
	w := newWorld(t, sandbox.Config{GlobalLimit: true, ChannelLimit: sandbox.Limit{Requests: 5, Per: 5 * time.Second}})
	players := w.unwatched(slices.Repeat([]game{{"fia", "play fia", 2, sandbox.Options{"seats": 2}}}, 4)...)
	late := w.overdue(sized(100, 200, 10_000))

	ctx, stop := context.WithCancel(t.Context())
	var background sync.WaitGroup
	defer background.Wait()
	defer stop()
	var stalls int
	background.Go(func() { stalls = countStalls(ctx) })
	started := time.Now()
	w.start()
	waits := make([][]time.Duration, len(players))
	for i, tb := range players {
		background.Go(func() { waits[i] = tb.keepClicking(ctx, t) })
	}
	for _, tb := range late {
		tb.showing(t, "is out of time")
	}
	took := time.Since(started)
	stop()
	background.Wait()
	w.idle()

	for _, tb := range late {
		if left := w.public(tb.channel); len(left) != 1 || len(left[0].Pinged) != 2 {
			t.Fatalf("table %d has %d messages, and the first pinged %v", tb.number, len(left), left[0].Pinged)
		}
	}
	stats, clicks := w.Stats(), slices.Sorted(slices.Values(slices.Concat(waits...)))
	if len(clicks) == 0 {
		t.Fatal("nobody could click until the backlog was gone")
	}
	slowest := clicks[len(clicks)-1]
	t.Logf("%d deadlines in %v, %d calls, %d refused as too fast, %d stalls of the stand-in; %d clicks, median %v, 99th percentile %v, slowest %v",
		len(late), took.Round(time.Second), stats.Requests, stats.RateLimited, stalls, len(clicks), clicks[len(clicks)/2], clicks[len(clicks)*99/100], slowest)
	// One stall can push at most one second's calls into the next.
	if excused := sized(50*stalls, 50*stalls, 0); stats.RateLimited > excused {
		t.Errorf("%d calls broke a rate limit", stats.RateLimited)
	}
	if *long && slowest >= 3*time.Second {
		t.Errorf("a click waited %v, and Discord allows three seconds", slowest)
	}
	if strings.Contains(w.log(), "an answer did not get through") && *long {
		t.Error("an answer was lost")
	}
}

// keepClicking plays by the board's buttons at a brisk person's pace, and once
// the game is over asks for More. It gives the time that each answer took.
func (tb *table) keepClicking(ctx context.Context, t *testing.T) (waits []time.Duration) {
	for ; ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
		b, err := tb.latest(ctx)
		if err != nil {
			if ctx.Err() == nil {
				t.Error(err)
			}
			break
		}
		var in *sandbox.Interaction
		if b.over {
			in = tb.people[0].Click(b.Message, "More…")
		} else {
			in = choicesOn(b.Message)[0].tap(b.movers[0])
		}
		if in.Err() != nil {
			continue // The board was just replaced.
		}
		answer, err := in.Ack(t.Context())
		if err != nil {
			t.Error(err)
			break
		}
		waits = append(waits, answer.Took)
		tb.revision++
	}
	if _, err := tb.latest(t.Context()); err != nil {
		t.Errorf("table %d fell behind: %v", tb.number, err)
	}
	return waits
}

// countStalls counts the times that this process stood still for longer than the
// bot allows a call to be on its way.
func countStalls(ctx context.Context) (stalls int) {
	for ctx.Err() == nil {
		before := time.Now()
		if time.Sleep(10 * time.Millisecond); time.Since(before) > 200*time.Millisecond {
			stalls++
		}
	}
	return stalls
}
