package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"spelbord/games/table"
)

// bytesOnDisk is the size of the deployment's data folder.
func (c *deployment) bytesOnDisk() (size int64, err error) {
	err = filepath.WalkDir(c.dir, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			size += info.Size()
		}
		return err
	})
	return size, err
}

// disk weighs a database that holds only finished games of chess.
func (b *bench) disk() error {
	const plies, onServer = 80, 500
	b.heading("A finished game of chess of %d plies on disk, with its indexes and its share of the standings", plies)
	return b.withDeployment(func(c *deployment) error {
		err := c.prepare(func(s *offlineDB) error {
			var played []*table.Table
			for len(played) < 4*b.rounds {
				t, err := s.original(usualGames()[0], plies, true)
				if err != nil {
					return err
				}
				if t.Log.Len() == plies+2 { // The start and the resignation are entries too.
					played = append(played, t)
				}
			}
			pick := func(i int) *table.Table { return played[i%len(played)] }
			for from := 0; from < b.stored; from += onServer {
				server := uint64(from/onServer + 1)
				if err := s.copyGames(snowflake(server), strangers(server, peopleOnServer), from, min(from+onServer, b.stored), pick); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		size, err := c.bytesOnDisk()
		b.atMost("the file's size for each", "%.2f KB", float64(size)/float64(b.stored)/1000, 4, fmt.Sprintf("%d games", b.stored))
		return err
	})
}

// crowd gives the deployment with the large database, and fills that the first time.
func (b *bench) crowd() (_ *deployment, err error) {
	if b.crowded != nil {
		return b.crowded, nil
	}
	began := time.Now()
	if b.crowded, err = b.newDeployment(); err != nil {
		b.crowded = nil
		return nil, err
	}
	if err := b.crowded.prepare(func(s *offlineDB) error { return s.fill(b.large) }); err != nil {
		return nil, err
	}
	size, err := b.crowded.bytesOnDisk()
	running := b.large / runningOneIn
	b.note("Filled %.2f GB with %d running and %d finished games on %d servers, in %v.",
		float64(size)/1e9, running, b.large-running, b.servers, time.Since(began).Round(time.Second))
	return b.crowded, err
}

// scale compares two bots, which take turns, on a small database and a large one.
func (b *bench) scale() error {
	b.heading("With %d games against with %d, medians", b.large, b.small)
	large, err := b.crowd()
	if err != nil {
		return err
	}
	return b.withDeployment(func(small *deployment) error {
		if err := small.prepare(func(s *offlineDB) error { return s.fill(b.small) }); err != nil {
			return err
		}
		sides := []*side{{deployment: small, name: "small"}, {deployment: large, name: "large"}}
		for _, s := range sides {
			if err := s.begin(); err != nil {
				return err
			}
		}
		for _, measure := range []struct {
			what  string
			times int
			once  func(s *side, i int) (time.Duration, error)
		}{
			{"a turn", len(busyGames()) * b.turns, (*side).turn},
			{"/games", 5 * b.turns, func(s *side, _ int) (time.Duration, error) { time.Sleep(rest); return s.ask("games") }},
			{"/stats", 5 * b.turns, func(s *side, _ int) (time.Duration, error) { time.Sleep(rest); return s.ask("stats") }},
			{"start-up, to the first answer", 3*b.rounds - 2, (*side).restart},
		} {
			var took [2]timings
			for i := range measure.times {
				for n, s := range sides {
					once, err := measure.once(s, i)
					if took[n] = append(took[n], once); err != nil {
						return err
					}
				}
			}
			b.within(measure.what, took[1].median(), took[0].median(), 1.5)
		}
		_, err := large.stop()
		return err
	})
}

// side is one of the two bots that are compared.
type side struct {
	*deployment
	name string
	sets []series // by game
}

func (s *side) begin() error {
	s.reseed()
	err := s.prepare(func(stage *offlineDB) error {
		for _, f := range busyGames() {
			tables, err := stage.seatFor(f, f.skip, s.turns)
			if s.sets = append(s.sets, tables); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return s.start(role{Name: "scale " + s.name}, slices.Concat(s.sets...)...)
}

func (s *side) turn(i int) (time.Duration, error) {
	var took timings
	err := s.sets[i%len(s.sets)].timeNext(onBoard, &took)
	return took[0], err
}

// ask times a command of the sample player's, whose answer must name a game.
func (s *side) ask(command string) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(s.ctx, patience)
	defer cancel()
	answer, err := s.samplePlayer.Run(s.samplePlayer.channel, command, nil).Wait(ctx)
	if err == nil && !namesGame(answer.Message.Text()) {
		err = fmt.Errorf("/%s answered %q", command, answer.Message.Text())
	}
	return answer.Took, err
}

func (s *side) restart(int) (time.Duration, error) {
	_, stopping := s.stop()
	began := time.Now()
	if err := errors.Join(stopping, s.start(role{Name: "start " + s.name})); err != nil {
		return 0, err
	}
	_, err := s.ask("games")
	return time.Since(began), err
}

func namesGame(text string) bool {
	return slices.ContainsFunc(usualGames(), func(f fixture) bool { return strings.Contains(strings.ToLower(text), f.game) })
}
