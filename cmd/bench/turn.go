package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"spelbord/commands/catalog"
	"spelbord/store"
)

func placement(posted bool) string {
	if posted {
		return "posted anew"
	}
	return "edited in place"
}

// turn times whole turns in every game and by every way, and counts their calls.
func (b *bench) turn() error {
	ways := []way{onBoard, inPanel, typed}
	for _, posted := range []bool{false, true} {
		most, mostWithHands := map[way]*mostCalls{onBoard: {}, inPanel: {}, typed: {}}, new(mostCalls)
		b.heading("A whole turn, median, with the board %s", placement(posted))
		err := b.withDeployment(func(c *deployment) error {
			var sets []series
			err := c.prepare(func(s *offlineDB) error {
				for _, f := range busyGames() {
					for range ways {
						// Some moves leave the board in its place, whoever is away.
						tables, err := s.seatFor(f, f.skip, 4*b.turns)
						if sets = append(sets, tables); err != nil {
							return err
						}
					}
				}
				return nil
			})
			if err != nil {
				return err
			}
			if err := c.noteBareCommit(); err != nil {
				return err
			}
			if err := c.start(role{Name: "turn " + placement(posted), Away: posted}, slices.Concat(sets...)...); err != nil {
				return err
			}
			for i, tables := range sets {
				game, how := busyGames()[i/len(ways)].game, ways[i%len(ways)]
				counted := most[how]
				if hasHands(game) && how != onBoard {
					counted = mostWithHands
				}
				took, baseline, err := b.timeTurns(tables, how, posted, counted)
				if err != nil {
					return err
				}
				if len(took) > 0 {
					b.fraction(game+", "+string(how), took, baseline, 6)
				} else {
					b.note("%s, %s: no such turn came up", game, how)
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		b.heading("REST calls, the most for any of those turns")
		for _, how := range ways {
			b.atMost(string(how), "%.0f", float64(most[how].all), 3, "")
			b.atMost(string(how)+", under the global limit", "%.0f", float64(most[how].global), globalCalls(how, posted), "")
		}
		b.atMost("with hands, under the global limit", "%.0f", float64(mostWithHands.global), globalCalls(typed, posted),
			fmt.Sprintf("%d in all, since four hands follow the game", mostWithHands.all))
	}
	return nil
}

func hasHands(game string) bool {
	entry, _ := catalog.Find(game)
	return entry.Spec().Hands
}

// globalCalls is how many of a turn's calls may count towards the global limit. A new board is
// posted to the channel, and only a click on the old board lends a token that can edit or delete it.
func globalCalls(how way, posted bool) (calls float64) {
	if posted {
		calls++
	}
	if how != onBoard {
		calls++
	}
	return calls
}

// noteBareCommit prints the part of a turn that is the disk's.
func (c *deployment) noteBareCommit() error {
	st, err := store.Open(c.dir, store.Options{})
	if err != nil {
		return err
	}
	var took timings
	for len(took) < c.turns && err == nil {
		time.Sleep(rest)
		began := time.Now()
		err = commitOnce(st)
		took = append(took, time.Since(began))
	}
	c.note("The smallest synced commit takes %s on this disk.", ms(took.median()))
	return errors.Join(err, st.Close())
}

type mostCalls struct{ all, global int32 }

// timeTurns times the turns whose board is placed as asked, and after each its baseline.
func (b *bench) timeTurns(tables series, how way, posted bool, most *mostCalls) (took, baseline timings, _ error) {
	for t := tables.next(); t != nil && len(took) < b.turns; t = tables.next() {
		played, err := t.play(how)
		otherWay := errors.Is(err, errNoPanel)
		if otherWay {
			_, err = t.play(onBoard)
		}
		if err != nil {
			return nil, nil, err
		}
		time.Sleep(rest) // What the bot has left to do must be counted, and must not slow the baseline.
		if otherWay || played.posted != posted {
			continue
		}
		most.all, most.global = max(most.all, t.calls.all.Load()), max(most.global, t.calls.global.Load())
		if len(took)%b.baselineEvery == 0 {
			if err := baseline.addBaseline(t.board.Files[0].Data); err != nil {
				return nil, nil, err
			}
		}
		took = append(took, played.took)
	}
	return took, baseline, nil
}

// late compares the last turns of a long game with the first of another.
func (b *bench) late() error {
	b.heading("A turn late in a long game, against an early one")
	return b.withDeployment(func(c *deployment) error {
		var early, late []series
		err := c.prepare(func(s *offlineDB) error {
			for _, f := range longGames() {
				first, err := s.seatFor(f, 0, b.turns)
				if err != nil {
					return err
				}
				last, err := s.seatFor(f, b.lengthFactor*f.skip, b.turns)
				if early, late = append(early, first), append(late, last); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		if err := c.start(role{Name: "late"}, slices.Concat(slices.Concat(early, late)...)...); err != nil {
			return err
		}
		for i, f := range longGames() {
			var first, last timings
			for range b.turns {
				if err := errors.Join(early[i].timeNext(onBoard, &first), late[i].timeNext(onBoard, &last)); err != nil {
					return err
				}
			}
			made := late[i][0].made
			for _, t := range late[i] {
				made = min(made, t.made)
			}
			b.within(fmt.Sprintf("%s, from move %d (usual: %d)", f.game, made, f.skip), last.median(), first.median(), 2)
		}
		return nil
	})
}

// thinking compares the slowest turns with and without the computers at work.
func (b *bench) thinking() error {
	b.heading("The 99th percentile of a turn while every computer worker thinks, against the idle one")
	return b.withDeployment(func(c *deployment) error {
		var pondered *scripted
		var sets []series
		rounds := 3 * b.rounds
		err := c.prepare(func(s *offlineDB) (err error) {
			chess := busyGames()[0]
			if pondered, err = s.seat(chess, chess.skip, 1); err != nil {
				return err
			}
			for _, f := range busyGames() {
				tables, err := s.seatFor(f, f.skip, 2*b.tailTurns/len(busyGames())+2*rounds)
				if sets = append(sets, tables); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		if err := c.start(role{Name: "thinking", Ponder: pondered.id}, slices.Concat(sets...)...); err != nil {
			return err
		}
		took := map[string]*timings{idle: {}, think: {}}
		for range rounds {
			for _, order := range []string{idle, think} {
				if err := c.bot.order(order); err != nil {
					return err
				}
				for i := range b.tailTurns / rounds {
					if err := sets[i%len(sets)].timeNext(onBoard, took[order]); err != nil {
						return err
					}
				}
			}
		}
		b.within("all games", took[think].percentile(99), took[idle].percentile(99), 3)
		b.note("The medians are %s and %s.", ms(took[think].median()), ms(took[idle].median()))
		return nil
	})
}
