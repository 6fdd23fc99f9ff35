// Arena measures how well the computers play. Each row is a series of seeded
// games between two players, who swap seats after every game.
//
//	go run ./cmd/arena [-rows REGEXP] [-games N] [-seed N] [-workers N] [-think TIME] [-list]
//
// Each game has a file with its rows, and an entry in allRows.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"time"
)

func allRows() []row {
	return slices.Concat(chessRows(), backgammonRows(), fiaRows(), dominoRows(), timelineRows(), evenRows())
}

// settings are the flags that bear on play.
type settings struct {
	games   int
	seed    uint64
	workers int
	think   time.Duration
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, allRows(), os.Args[1:], os.Stdout)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "arena:", err)
		os.Exit(1)
	}
}

// run plays every chosen row, also after one has failed or missed its target.
func run(ctx context.Context, rows []row, args []string, out io.Writer) error {
	var set settings
	flags := flag.NewFlagSet("arena", flag.ContinueOnError)
	flags.SetOutput(out)
	filter := flags.String("rows", "", "play the rows whose names match this regular expression")
	list := flags.Bool("list", false, "list the rows without playing")
	flags.IntVar(&set.games, "games", 0, "games in each row (default: the row's own number)")
	flags.Uint64Var(&set.seed, "seed", 1, "the seed of all dice, deals and openings")
	flags.IntVar(&set.workers, "workers", 1, "games played at once")
	flags.DurationVar(&set.think, "think", 0, "time for each move (default: the row's own, or the bot's 2s)")
	if err := flags.Parse(args); err != nil {
		return err
	}
	pattern, err := regexp.Compile(*filter)
	switch {
	case err != nil:
		return fmt.Errorf("-rows: %w", err)
	case flags.NArg() > 0:
		return fmt.Errorf("unexpected %q; rows are chosen with -rows", flags.Arg(0))
	case set.workers < 1 || set.games < 0 || set.think < 0:
		return errors.New("-workers must be at least 1, and -games and -think cannot be negative")
	}
	rows = slices.DeleteFunc(rows, func(r row) bool { return !pattern.MatchString(r.name) })
	if len(rows) == 0 {
		return fmt.Errorf("no row matches %q; -list shows them all", *filter)
	}
	var failures []error
	for _, r := range rows {
		if *list {
			fmt.Fprintf(out, "%-36s %6d games, target %s\n", r.name, r.games, r.goal())
		} else if err := r.report(ctx, set, out); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", r.name, err))
		}
	}
	return errors.Join(failures...)
}

var errMissed = errors.New("the target was missed")

func (r row) report(ctx context.Context, set settings, out io.Writer) error {
	began := time.Now()
	t, err := r.play(ctx, set)
	if err != nil {
		return err
	}
	if r.mostError > 0 {
		fmt.Fprintf(out, "%-36s %s  target %s  seed %d, %v\n", r.name, t.errors, r.goal(), set.seed, time.Since(began).Round(time.Second))
		if t.errors.rate() > r.mostError {
			return errMissed
		}
		return nil
	}
	low, high := t.interval()
	results := fmt.Sprintf("+%d =%d -%d", t.won, t.drawn, t.lost)
	if r.adapts != nil {
		results += fmt.Sprintf("  mean strength %.0f", float64(t.strength)/t.games())
	}
	fmt.Fprintf(out, "%-36s %5.1f%% (95%%: %.1f to %.1f)  target %s  %s  seed %d, %v\n",
		r.name, 100*t.score(), 100*low, 100*high, r.goal(), results,
		set.seed, time.Since(began).Round(time.Second))
	if t.score() < r.target || r.ceiling > 0 && t.score() > r.ceiling {
		return errMissed
	}
	return nil
}

func (r row) goal() string {
	if r.mostError > 0 {
		return fmt.Sprintf("%g or less", r.mostError)
	}
	if r.ceiling > 0 {
		return fmt.Sprintf("%.0f to %.0f%%", 100*r.target, 100*r.ceiling)
	}
	return fmt.Sprintf("%.0f%%", 100*r.target)
}
