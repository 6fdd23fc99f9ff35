package main

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"runtime"
	"slices"
	"sync"
	"time"
)

func (b *bench) throughput() error {
	b.heading("Turns a second with %d tables of all games at once, against the baseline's encodes on the same cores", b.tables)
	for _, posted := range []bool{false, true} {
		for _, how := range []way{onBoard, typed} {
			if err := b.withDeployment(func(c *deployment) error { return c.throughput(how, posted) }); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *deployment) throughput(how way, posted bool) error {
	tables, err := c.seatAll(c.rounds * c.stretch)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%s, %s", how, placement(posted))
	if err := c.start(role{Name: fmt.Sprint("throughput ", how == typed, " ", placement(posted)), Away: posted}, tables...); err != nil {
		return err
	}
	var turns, encodes int
	var playing, encoding time.Duration
	for round := range c.rounds {
		began := time.Now()
		played, err := tables.playAtOnce(how, c.stretch)
		if err != nil {
			return err
		}
		turns, playing = turns+played, playing+time.Since(began)
		time.Sleep(10 * rest)

		// Neighbours play different games, so any run of tables is a fair mix.
		share := len(tables) / c.rounds
		took, err := tables[round*share:][:share].encodeAtOnce()
		if err != nil {
			return err
		}
		encodes, encoding = encodes+share, encoding+took
	}
	used, err := c.stop()
	if err != nil {
		return err
	}
	rate, baseline := float64(turns)/playing.Seconds(), float64(encodes)/encoding.Seconds()
	c.atLeast(name, "%.1f×", rate/baseline, 6,
		fmt.Sprintf("%.0f against %.0f a second; %s of the bot's processor time each", rate, baseline, ms(used/time.Duration(turns))))
	return nil
}

// seatAll opens the tables that play at once, with so many moves to make at each.
func (c *deployment) seatAll(moves int) (tables series, err error) {
	err = c.prepare(func(s *offlineDB) error {
		for i := range c.tables {
			f := busyGames()[i%len(busyGames())]
			t, err := s.seat(f, f.skip, moves)
			if tables = append(tables, t); err != nil {
				return err
			}
		}
		return nil
	})
	return tables, err
}

// playAtOnce makes at most so many moves at every table, each as soon as its
// board is there, and counts them.
func (s series) playAtOnce(how way, moves int) (played int, _ error) {
	var players sync.WaitGroup
	errs := make([]error, len(s))
	for i, t := range s {
		left := min(moves, len(t.script))
		played += left
		players.Go(func() {
			for ; left > 0 && errs[i] == nil; left-- {
				_, errs[i] = t.play(how)
			}
		})
	}
	players.Wait()
	if i := slices.IndexFunc(errs, func(err error) bool { return err != nil }); i >= 0 {
		return 0, errs[i]
	}
	return played, nil
}

// encodeAtOnce times the baseline for the tables' boards on all cores. It gives the
// cores' mean time, so that one which finishes last does not count against the baseline.
func (s series) encodeAtOnce() (time.Duration, error) {
	boards := make(chan *image.RGBA, len(s))
	for _, t := range s {
		pixels, err := toRGBA(t.board.Files[0].Data)
		if err != nil {
			return 0, err
		}
		boards <- pixels
	}
	close(boards)
	cores := runtime.GOMAXPROCS(0)
	var encoders sync.WaitGroup
	errs, took := make([]error, cores), make(timings, cores)
	began := time.Now()
	for core := range cores {
		encoders.Go(func() {
			for pixels := range boards {
				errs[core] = errors.Join(errs[core], png.Encode(io.Discard, pixels))
			}
			took[core] = time.Since(began)
		})
	}
	encoders.Wait()
	var mean time.Duration
	for _, t := range took {
		mean += t / time.Duration(cores)
	}
	return mean, errors.Join(errs...)
}
