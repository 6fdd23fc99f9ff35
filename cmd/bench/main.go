// Bench measures what a turn costs, and prints each figure beside its target.
// Most are ratios to the baseline B: the time that image/png takes to encode the
// same board as RGBA, in the same run. docs/performance.md gives the method.
//
//	go run ./cmd/bench
//	go run ./cmd/bench -rows turn,throughput
//	go run ./cmd/bench -quick
//
// The bot runs in a process of its own, which is this program started again.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"
)

// sizes is how much work the rows do.
type sizes struct {
	pictures      int // of each game
	turns         int // for each median
	tailTurns     int // for each 99th percentile
	tables        int // that play at once
	rounds        int // of measuring in turn, where a row compares two things
	stretch       int // moves at each table in a round
	small, large  int // games in the databases that are compared
	servers       int
	members       int // of the large leaderboard
	mornings      int // servers whose daily post falls due at once
	marathon      int // turns
	stored        int // finished games of chess
	lengthFactor  int
	perftDepth    int
	guests        int // at a quiz
	baselineEvery int // turns
}

var (
	fullSizes = sizes{
		pictures: 150, turns: 60, tailTurns: 1500, tables: 200, rounds: 5, stretch: 6, small: 1000, large: 1_100_000, servers: 500, mornings: 10_000,
		members: 100_000, marathon: 1_000_000, stored: 100_000, lengthFactor: 10, perftDepth: 6, guests: 1000, baselineEvery: 1,
	}
	quickSizes = sizes{
		pictures: 1, turns: 2, tailTurns: 5, tables: 5, rounds: 1, stretch: 2, small: 130, large: 220, servers: 3, mornings: 5,
		members: 300, marathon: 40, stored: 200, lengthFactor: 1, perftDepth: 3, guests: 12, baselineEvery: 1000,
	}
)

// bench is one run.
type bench struct {
	sizes
	*report
	ctx      context.Context
	dir      string // holds the databases, and is removed afterwards
	profiles string
	crowded  *deployment // the large database, which two rows share
}

type row struct {
	name    string
	measure func(*bench) error
}

func allRows() []row {
	return []row{
		{"picture", (*bench).picture}, {"turn", (*bench).turn}, {"throughput", (*bench).throughput},
		{"late", (*bench).late}, {"thinking", (*bench).thinking}, {"perft", (*bench).perft},
		{"leaderboard", (*bench).leaderboard}, {"disk", (*bench).disk}, {"scale", (*bench).scale}, {"memory", (*bench).memory},
		{"quiz", (*bench).quiz},
		{"latency", (*bench).roundTrips},
		{"morning", (*bench).morning},
		{"tournament", (*bench).tournament},
	}
}

func main() {
	if playRole() {
		return
	}
	// The stand-in shares the cores with the bot, so it should collect seldom.
	debug.SetGCPercent(400)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) (err error) {
	var names []string
	for _, r := range allRows() {
		names = append(names, r.name)
	}
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	picked := flags.String("rows", strings.Join(names, ","), "the rows to measure; turn also counts the REST calls")
	quick := flags.Bool("quick", false, "run for a few seconds, to see that it works; the figures then mean nothing")
	parent := flags.String("dir", "", "the `folder` to keep databases in meanwhile, on the disk to be measured (default: the temporary one)")
	profiles := flags.String("profiles", "", "a `folder` for a CPU profile of each bot process")
	if err := flags.Parse(args); err != nil {
		return err
	}
	wanted := strings.Split(*picked, ",")
	for _, name := range append(flags.Args(), wanted...) {
		if flags.NArg() > 0 || !slices.Contains(names, name) {
			return fmt.Errorf("cannot use %q: -rows takes any of %s", name, strings.Join(names, ","))
		}
	}

	b := &bench{sizes: fullSizes, report: &report{out: out}, ctx: ctx, profiles: *profiles}
	if *quick {
		b.sizes = quickSizes
		b.note("A quick run, at sizes too small for the figures to mean anything.")
	}
	if b.dir, err = os.MkdirTemp(*parent, "spelbord-bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.crowded.close(), os.RemoveAll(b.dir)) }()
	began := time.Now()
	b.note("%s, %s/%s, %d cores", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0))
	for _, r := range allRows() {
		if slices.Contains(wanted, r.name) {
			if err := errors.Join(r.measure(b), ctx.Err()); err != nil {
				return fmt.Errorf("%s: %w", r.name, err)
			}
		}
	}
	b.heading("%d targets met and %d missed, in %v", b.met, b.missed, time.Since(began).Round(time.Second))
	return nil
}
