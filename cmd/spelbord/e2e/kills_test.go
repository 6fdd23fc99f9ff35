package e2e

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"spelbord/store"
)

// ordeal is a room of tables whose bot is killed again and again.
type ordeal struct {
	*world
	random  *rand.Rand
	playing []*table
	all     []*table // also those that have ended

	kills                int
	doubts, landed, owed int // summed over the kills
}

func TestKillsLoseNothing(t *testing.T) {
	t.Parallel()
	o := &ordeal{world: running(t), random: rand.New(rand.NewPCG(*seed, 0))}
	kinds := everyGame()
	for i := range sized(len(kinds), 2*len(kinds), 50) {
		o.playing = append(o.playing, o.open(t, kinds[i%len(kinds)], typing))
	}
	o.all = append(o.all, o.playing...)

	kills, early := sized(4, 20, 200), 0
	// Little is shown until a kill has caught both a move and a board on their way.
	for o.kills < kills || o.doubts == 0 || o.owed == 0 {
		if o.kills > kills+50 {
			t.Fatal("no kill catches the bot at work")
		}
		o.killInPlay()
		// Some kills come while the bot is still starting, or mending what the last one left.
		for o.kills < kills && o.random.IntN(4) == 0 {
			o.killInRecovery()
			early++
		}
		o.start()
		o.takeStock()
	}

	o.idle()
	moves := 0
	for _, tb := range o.all {
		tb.shown(t)
		tb.verified(t)
		moves += len(tb.made)
		if left := o.public(tb.channel); tb.name != "chess" && len(left) != 2 || tb.name == "chess" && len(left) != 1 {
			t.Errorf("%s, table %d, has %d public messages", tb.name, tb.number, len(left))
		}
	}
	o.kill()
	o.audit(o.all...)
	o.checkDatabase()
	t.Logf("%d kills (%d during recovery) at %d tables: %d moves in %d games; %d moves were unanswered at a kill, of which %d were on disk; %d deliveries were owed",
		o.kills, early, len(o.playing), moves, len(o.all), o.doubts, o.landed, o.owed)
}

// takeStock expects every table's latest board, though nobody has asked for it
// since the start, and opens a new table for each that has ended.
func (o *ordeal) takeStock() {
	for _, tb := range o.playing {
		tb.shown(o.t)
	}
	for i, tb := range o.playing {
		if tb.shown(o.t).over {
			o.playing[i] = o.open(o.t, tb.game, typing)
			o.all = append(o.all, o.playing[i])
		}
	}
}

// killInPlay lets all tables play as fast as they can, and kills the bot after a random number of moves.
func (o *ordeal) killInPlay() {
	ctx, stop := context.WithCancel(o.t.Context())
	var (
		players sync.WaitGroup
		left    atomic.Int64
		playing atomic.Int64
		dead    atomic.Bool
	)
	left.Store(1 + o.random.Int64N(3*int64(len(o.playing))))
	playing.Store(int64(len(o.playing)))
	moment := make(chan struct{})
	strike := sync.OnceFunc(func() { close(moment) })
	for _, tb := range o.playing {
		players.Go(func() {
			var err error
			for err == nil {
				if err = tb.anyhow(ctx); left.Add(-1) == 0 {
					strike()
				}
			}
			if !errors.Is(err, errOver) && (!dead.Load() || errors.Is(err, errRefused)) {
				o.t.Error(err)
				strike()
			}
			if playing.Add(-1) == 0 {
				strike()
			}
		})
	}
	<-moment
	time.Sleep(time.Duration(o.random.Int64N(int64(10 * time.Millisecond))))
	dead.Store(true)
	o.kill()
	stop()
	players.Wait()
	if o.t.Failed() {
		o.t.FailNow()
	}
	o.examine()
}

// anyhow makes a move in either way. Now and then it first asks for the board,
// since players this quick mostly have theirs edited, and never replaced.
func (tb *table) anyhow(ctx context.Context) error {
	if tb.random.IntN(4) == 0 {
		before, err := tb.latest(ctx)
		if err != nil {
			return err
		}
		if before.over {
			return errOver
		}
		if _, err := tb.people[0].Run(tb.channel, "board", nil).Wait(ctx); err != nil {
			return err
		}
		if _, err := tb.await(ctx, "the board again", func(b board) bool { return b.ID != before.ID }); err != nil {
			return err
		}
	}
	return tb.step(ctx, []way{tapping, typing}[tb.random.IntN(2)])
}

// killInRecovery kills a bot within its first calls, or before it has made any.
func (o *ordeal) killInRecovery() {
	calls := o.Stats().Requests + o.random.IntN(len(o.playing))
	o.launch()
	ctx, cancel := context.WithTimeout(o.t.Context(), time.Second)
	defer cancel()
	_ = o.Wait(ctx, func() bool { return o.Stats().Requests >= calls }) // It may have fewer to make.
	time.Sleep(time.Duration(o.random.Int64N(int64(20 * time.Millisecond))))
	o.kill()
	o.examine()
}

// examine goes through what a kill has left on disk.
func (o *ordeal) examine() {
	o.kills++
	o.read(func(tx *store.Tx) (err error) {
		o.owed += len(tx.OwedLanes())
		for _, tb := range o.playing {
			if tb.doubt != nil {
				o.doubts++
			}
			acknowledged := len(tb.made)
			err = errors.Join(err, tb.audit(tx))
			o.landed += len(tb.made) - acknowledged
		}
		return err
	})
	o.checkDatabase()
}
