package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime"
	"runtime/pprof"
	"sync"
	"sync/atomic"
	"time"

	"spelbord/bot"
	"spelbord/commands"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/games/table"
	"spelbord/store"
)

const roleVariable = "SPELBORD_BENCH_ROLE"

// role is what a process that the benchmark starts is to be. It takes orders, a
// line each, and stops at the end of its input.
type role struct {
	Name, Dir, Profile string
	API, Token         string // without them it plays the marathon

	// Away makes every request come so long after the last that the next player
	// has stopped watching, and must be sent a new board.
	Away bool

	Limited bool          // the bot keeps to Discord's global limit
	Behind  time.Duration // its clock is so far behind, until it is ordered to catch up

	Ponder uint64 // the table that computers think about, when ordered to
}

// The orders.
const (
	think   = "think"
	idle    = "idle"
	catchUp = "catch up"
)

// playRole plays the role that this process was started in, if it has one.
func playRole() bool {
	described, has := os.LookupEnv(roleVariable)
	if !has {
		return false
	}
	var r role
	err := json.Unmarshal([]byte(described), &r)
	if err == nil {
		err = r.play()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench: in the bot's process:", err)
		os.Exit(1)
	}
	return true
}

// play wires the parts together as spelbord serve does.
func (r role) play() (err error) {
	host.TuneRuntime()
	if r.Profile != "" {
		file, err := os.Create(r.Profile)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	st, err := store.Open(r.Dir, store.Options{})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, st.Close()) }()
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
	late := new(latecomers)
	late.skipped.Store(-int64(r.Behind))
	h := host.New(st, host.Options{Log: log, Now: late.now})
	service := commands.New(h, log)

	ctx, stop := context.WithCancel(context.Background())
	var parts sync.WaitGroup
	defer parts.Wait()
	defer stop()
	parts.Go(func() { st.Tend(ctx, store.Upkeep{Log: log}) })
	if r.Away { // The loop of due work would take the skipped time for an outage.
		late.Service, service = service, late
	} else {
		parts.Go(func() { h.Run(ctx) })
	}
	if r.API == "" {
		return runMarathon(h, service)
	}
	options := bot.Options{Token: r.Token, APIURL: r.API, StandIn: true, Log: log}
	if !r.Limited { // Discord's global limit would be all that is measured, so it is lifted.
		options.GlobalLimit = 1_000_000
	}
	b, err := bot.New(service, options)
	if err != nil {
		return err
	}
	go func() { r.obey(ctx, h, late, log); stop() }()
	return b.Run(ctx)
}

// latecomers moves the host's clock on at each request.
type latecomers struct {
	chat.Service
	skipped atomic.Int64
}

func (l *latecomers) now() time.Time { return time.Now().Add(time.Duration(l.skipped.Load())) }

func (l *latecomers) Handle(ctx context.Context, request chat.Request) chat.Reply {
	l.skipped.Add(int64(2 * time.Minute))
	return l.Service.Handle(ctx, request)
}

func (r role) obey(ctx context.Context, h *host.Host, late *latecomers, log *slog.Logger) {
	var thinkers sync.WaitGroup
	stop := func() {}
	for orders := bufio.NewScanner(os.Stdin); orders.Scan(); fmt.Println() {
		stop()
		thinkers.Wait()
		if orders.Text() == catchUp {
			late.skipped.Store(0)
			h.Connected() // which wakes the loop of due work
		}
		if orders.Text() == think {
			thinking, cancel := context.WithCancel(ctx)
			stop = cancel
			for range runtime.GOMAXPROCS(0) { // More than there are workers, so that none is ever free.
				thinkers.Go(func() {
					if err := r.ponder(thinking, h); thinking.Err() == nil {
						log.Error("a computer has stopped thinking", "error", err)
						os.Exit(1)
					}
				})
			}
		}
	}
	stop()
}

// ponder asks for hints, which are the hardest computer's moves, until ctx ends.
func (r role) ponder(ctx context.Context, h *host.Host) error {
	var t *table.Table
	err := h.View(func(tx *store.Tx) (err error) {
		t, err = tx.Table(r.Ponder)
		return err
	})
	for err == nil {
		_, err = h.Hint(ctx, t, t.ToMove[0])
	}
	return err
}
