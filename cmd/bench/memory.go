package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/store"
)

const (
	marathonLegs    = 20
	marathonPlayers = 200
	picturedOneIn   = 25 // of the marathon's tables
)

// memory weighs the whole bot under load, and then its games' side through a marathon.
func (b *bench) memory() error {
	b.heading("The process's own memory with %d games: its anonymous resident pages", b.large)
	c, err := b.crowd()
	if err != nil {
		return err
	}
	moves := 2 * b.rounds * b.stretch
	tables, err := c.seatAll(moves)
	if err != nil {
		return err
	}
	if err := c.start(role{Name: "memory"}, tables...); err != nil {
		return err
	}
	if _, known := c.bot.megabytes(); !known {
		b.note("Not measured: only Linux tells it.")
		return nil
	}
	var turns int
	samples, err := c.bot.weighDuring(func() (err error) {
		turns, err = tables.playAtOnce(onBoard, moves)
		return err
	})
	if _, stopping := c.stop(); err != nil || stopping != nil {
		return errors.Join(err, stopping)
	}
	b.atMost(fmt.Sprintf("peak, %d tables at once", b.tables), "%.0f MB", slices.Max(samples), 100, fmt.Sprintf("%d whole turns", turns))
	return c.marathonRow()
}

func (c *deployment) marathonRow() error {
	runner, err := c.spawn(role{Name: "marathon"})
	if err != nil {
		return err
	}
	began := time.Now()
	var legs [][]float64
	for len(legs) < marathonLegs && err == nil {
		var samples []float64
		samples, err = runner.weighDuring(func() error { return runner.order(strconv.Itoa(c.marathon / marathonLegs)) })
		legs = append(legs, samples)
	}
	if _, ending := runner.end(); err != nil || ending != nil {
		return errors.Join(err, ending)
	}
	middle := func(legs [][]float64) float64 {
		samples := slices.Sorted(slices.Values(slices.Concat(legs...)))
		return samples[len(samples)/2]
	}
	first, last := middle(legs[:marathonLegs/4]), middle(legs[marathonLegs*3/4:])
	c.atMost(fmt.Sprintf("peak, %d turns", c.marathon), "%.0f MB", slices.Max(slices.Concat(legs...)), 100,
		"in "+time.Since(began).Round(time.Second).String())
	c.atMost("their last quarter against the first", "%.2f×", last/first, 1.1, fmt.Sprintf("medians of %.0f and %.0f MB", last, first))
	c.note("Those turns go through the commands, the synced commit and the outbox, but not through package bot or HTTP.")
	c.note("One table in %d gets pictures, and the others text boards.", picturedOneIn)
	return nil
}

// weighDuring samples the process's memory while work goes on, and once afterwards.
func (p *process) weighDuring(work func() error) (samples []float64, err error) {
	done := make(chan error)
	go func() { done <- work() }()
	for working := true; working; {
		select {
		case err = <-done:
			working = false
		case <-time.After(50 * time.Millisecond):
		}
		size, _ := p.megabytes()
		samples = append(samples, size)
	}
	return samples, err
}

// marathon plays the running games of a filled database, in the bot's place.
type marathon struct {
	host    *host.Host
	service chat.Service
	running []uint64
	visited atomic.Uint64
	lanes   [1024]sync.Mutex // by number, since a lane is served by one goroutine at a time
}

// runMarathon plays as many turns as each order says.
func runMarathon(h *host.Host, service chat.Service) error {
	m := &marathon{host: h, service: service}
	err := h.View(func(tx *store.Tx) error {
		for _, guild := range tx.Guilds() {
			m.running = append(m.running, tx.OpenTablesOn(guild.ID)...)
		}
		// The tables of other rows, which are in the stand-in's channels, are left alone.
		m.running = slices.DeleteFunc(m.running, func(id uint64) bool { return tx.OpenTableIn(snowflake(id)) != id })
		return nil
	})
	for orders := bufio.NewScanner(os.Stdin); err == nil && orders.Scan(); {
		var left atomic.Int64
		turns, _ := strconv.ParseInt(orders.Text(), 10, 64)
		left.Store(turns)
		players, ctx := errgroup.WithContext(context.Background())
		for range marathonPlayers {
			players.Go(func() (err error) {
				for err == nil && ctx.Err() == nil && left.Add(-1) >= 0 {
					err = m.playSomewhere(ctx)
				}
				return err
			})
		}
		if err = players.Wait(); err == nil {
			fmt.Println()
		}
	}
	return err
}

// playSomewhere plays one turn, at the next running table.
func (m *marathon) playSomewhere(ctx context.Context) error {
	for range m.running {
		if played, err := m.play(ctx, m.running[m.visited.Add(1)%uint64(len(m.running))]); played || err != nil {
			return err
		}
	}
	return errors.New("no game is left running")
}

func (m *marathon) play(ctx context.Context, id uint64) (played bool, _ error) {
	lane := &m.lanes[id%uint64(len(m.lanes))]
	lane.Lock()
	defer lane.Unlock()
	var t *table.Table
	err := m.host.View(func(tx *store.Tx) (err error) {
		t, err = tx.Table(id)
		return err
	})
	if err != nil || t.Phase != table.Playing {
		return false, err
	}
	_, state, err := host.Position(t)
	if err != nil {
		return false, err
	}
	mover, legal := t.Seats[t.ToMove[0]].Members[0], state.Legal(t.ToMove[0])
	request := chat.Request{
		Kind: chat.Click, Guild: t.Guild, Channel: t.Channel, User: chat.User{ID: mover.ID, Name: mover.Name}, Message: t.Board.Message,
		Control: present.Control{Verb: present.Move, Table: id, Number: t.Revision, Text: legal[rand.IntN(len(legal))]}.ID(),
	}
	if id/runningOneIn/5%picturedOneIn != 0 { // Five in a row are one of each game.
		request.Lacks = []chat.Permission{chat.AttachFiles}
	}
	if reply := m.service.Handle(ctx, request); reply.Message != nil || len(reply.Lanes) == 0 {
		return false, fmt.Errorf("table %d did not take %s: %v", id, request.Control, reply.Message)
	}
	for {
		delivery, err := m.service.Next(chat.Lane(id))
		if delivery == nil {
			return true, err
		}
		if err := m.service.Done(delivery, chat.Receipt{Message: t.Board.Message}); err != nil {
			return false, err
		}
	}
}
