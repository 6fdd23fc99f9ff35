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

	doubts, landed, owed int // summed over the kills
}

func TestKillsLoseNothing(t *testing.T) {
	t.Parallel()
	m := &ordeal{world: running(t), random: rand.New(rand.NewPCG(*seed, 0))}
	kinds := everyGame()
	for i := range sized(len(kinds), 2*len(kinds), 50) {
		m.playing = append(m.playing, m.open(t, kinds[i%len(kinds)], typing))
	}
	m.all = append(m.all, m.playing...)

	kills, early := sized(4, 20, 200), 0
	for left := kills; left > 0; left-- {
		m.killInPlay()
		// Some kills come while the bot is still starting, or mending what the last one left.
		for ; left > 1 && m.random.IntN(4) == 0; left-- {
			m.killInRecovery()
			early++
		}
		m.start()
		m.takeStock()
	}

	m.idle()
	moves := 0
	for _, tb := range m.all {
		tb.shown(t)
		tb.verified(t)
		moves += len(tb.made)
		if left := m.public(tb.channel); tb.name != "chess" && len(left) != 2 || tb.name == "chess" && len(left) != 1 {
			t.Errorf("%s, table %d, has %d public messages", tb.name, tb.number, len(left))
		}
	}
	m.kill()
	m.audit(m.all...)
	m.checkDatabase()
	if m.doubts == 0 || m.owed == 0 {
		t.Error("no kill caught a move or a board on its way, so little is shown")
	}
	t.Logf("%d kills (%d during recovery) at %d tables: %d moves in %d games; %d moves were unanswered at a kill, of which %d were on disk; %d deliveries were owed",
		kills, early, len(m.playing), moves, len(m.all), m.doubts, m.landed, m.owed)
}

// takeStock expects every table's latest board, though nobody has asked for it
// since the start, and opens a new table for each that has ended.
func (m *ordeal) takeStock() {
	for _, tb := range m.playing {
		tb.shown(m.t)
	}
	for i, tb := range m.playing {
		if tb.shown(m.t).over {
			m.playing[i] = m.open(m.t, tb.game, typing)
			m.all = append(m.all, m.playing[i])
		}
	}
}

// killInPlay lets all tables play as fast as they can, and kills the bot after a random number of moves.
func (m *ordeal) killInPlay() {
	ctx, stop := context.WithCancel(m.t.Context())
	var (
		players sync.WaitGroup
		left    atomic.Int64
		playing atomic.Int64
		dead    atomic.Bool
	)
	left.Store(1 + m.random.Int64N(3*int64(len(m.playing))))
	playing.Store(int64(len(m.playing)))
	moment := make(chan struct{})
	strike := sync.OnceFunc(func() { close(moment) })
	for _, tb := range m.playing {
		players.Go(func() {
			var err error
			for err == nil {
				if err = tb.anyhow(ctx); left.Add(-1) == 0 {
					strike()
				}
			}
			if !errors.Is(err, errOver) && (!dead.Load() || errors.Is(err, errRefused)) {
				m.t.Error(err)
				strike()
			}
			if playing.Add(-1) == 0 {
				strike()
			}
		})
	}
	<-moment
	time.Sleep(time.Duration(m.random.Int64N(int64(10 * time.Millisecond))))
	dead.Store(true)
	m.kill()
	stop()
	players.Wait()
	if m.t.Failed() {
		m.t.FailNow()
	}
	m.examine()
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
func (m *ordeal) killInRecovery() {
	calls := m.Stats().Requests + m.random.IntN(len(m.playing))
	m.launch()
	ctx, cancel := context.WithTimeout(m.t.Context(), time.Second)
	defer cancel()
	_ = m.Wait(ctx, func() bool { return m.Stats().Requests >= calls }) // It may have fewer to make.
	time.Sleep(time.Duration(m.random.Int64N(int64(20 * time.Millisecond))))
	m.kill()
	m.examine()
}

func (m *ordeal) examine() {
	for _, tb := range m.playing {
		if tb.doubt != nil {
			m.doubts++
		}
	}
	m.landed += m.audit(m.all...)
	m.read(func(tx *store.Tx) error {
		m.owed += len(tx.OwedLanes())
		return nil
	})
	m.checkDatabase()
}
