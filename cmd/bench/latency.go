package main

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"spelbord/bot/sandbox"
)

// roundTrips counts how many calls wait for each other before a player sees their
// move, in every game and by every way. The stand-in holds each call for the latency.
func (b *bench) roundTrips() error {
	for _, posted := range []bool{false, true} {
		b.heading("Round trips from a move to its board at %v of latency, median, with the board %s", latency, placement(posted))
		err := b.withDeployment(func(c *deployment) error { return c.roundTrips(posted) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *deployment) roundTrips(posted bool) error {
	ways := []way{onBoard, inPanel, typed}
	var sets []series
	err := c.prepare(func(s *offlineDB) error {
		for _, f := range busyGames() {
			for range ways {
				tables, err := s.seatFor(f, f.skip, 4*c.distantTurns())
				if err != nil {
					return err
				}
				sets = append(sets, tables)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	err = c.start(role{Name: "latency " + placement(posted), Away: posted}, slices.Concat(sets...)...)
	if err != nil {
		return err
	}
	c.discord.Inject(sandbox.Fault{Kind: sandbox.Slow, Wait: latency})

	// Nearly all of a turn is waiting, so the series play at once, a little apart.
	took, errs := make([]timings, len(sets)), make([]error, len(sets))
	var playing sync.WaitGroup
	for i, tables := range sets {
		playing.Go(func() { took[i], errs[i] = c.timeDistantTurns(tables, ways[i%len(ways)], posted) })
		time.Sleep(latency / time.Duration(len(sets)))
	}
	playing.Wait()
	for i, turns := range took {
		what := fmt.Sprint(busyGames()[i/len(ways)].game, ", ", ways[i%len(ways)])
		if len(turns) == 0 {
			c.note("%s: no such turn came up", what)
			continue
		}
		c.atMost(what, "%.2f", ratio(turns.median(), latency), 1.1, fmt.Sprintf("%s, of %d turns", ms(turns.median()), len(turns)))
	}
	return errors.Join(errs...)
}

// distantTurns is how many turns a median is of, when each takes a second.
func (b *bench) distantTurns() int { return max(b.turns/4, 1) }

// timeDistantTurns times the turns whose board is placed as asked, until it can be seen.
func (b *bench) timeDistantTurns(tables series, how way, posted bool) (took timings, _ error) {
	for t := tables.next(); t != nil && len(took) < b.distantTurns(); t = tables.next() {
		played, err := t.play(how)
		if errors.Is(err, errNoPanel) {
			_, err = t.play(onBoard)
		} else if played.posted == posted {
			took = append(took, played.seen)
		}
		if err != nil {
			return nil, err
		}
		time.Sleep(rest)
	}
	return took, nil
}
