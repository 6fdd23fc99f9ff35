package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/commands"
	"spelbord/commands/chat"
)

// swiss is a tournament that is run on the offline database, without Discord.
type swiss struct {
	*offlineDB
	service        chat.Service
	guild, channel string
	organiser      *sandbox.User
}

func (b *bench) tournament() error {
	players, threads := 256, sandbox.Limit{Requests: 50, Per: 10 * time.Second}
	if b.sizes == quickSizes {
		players, threads = 8, sandbox.Limit{Requests: 2, Per: 200 * time.Millisecond}
	}
	b.heading("A Swiss of %d players", players)
	err := b.withDeployment(func(c *deployment) error {
		return c.prepare(func(s *offlineDB) error { return s.signUp(players).timePairing() })
	})
	if err != nil {
		return err
	}
	return b.withDeployment(func(c *deployment) error { return c.timeOpening(players, threads) })
}

func (s *offlineDB) signUp(players int) *swiss {
	t := &swiss{offlineDB: s, service: commands.New(s.host, slog.New(slog.DiscardHandler)), guild: s.discord.AddGuild("Club", "en-US")}
	t.channel, t.organiser = s.discord.AddChannel(t.guild, "winter"), s.discord.AddUser(sandbox.Profile{Name: "Organiser"})
	t.run(t.organiser.ID, "tournament new chess", map[string]string{"name": "Winter", "format": "swiss"})
	for i := range players {
		t.run(s.discord.AddUser(sandbox.Profile{Name: playerName(i % 4)}).ID, "tournament join", nil)
	}
	return t
}

// run makes a request, and gives what it took.
func (t *swiss) run(user, command string, options map[string]string) time.Duration {
	began := time.Now()
	t.service.Handle(t.ctx, chat.Request{
		Guild: t.guild, Channel: t.channel, User: chat.User{ID: user, Name: playerName(0)}, Command: command, Options: options,
	})
	return time.Since(began)
}

// timePairing has the organiser set every result. The slowest of those requests is
// one that ends a round, and so also pairs and stores the next.
func (t *swiss) timePairing() error {
	took := timings{t.run(t.organiser.ID, "tournament start", nil)}
	for {
		open, err := t.host.OpenTablesIn(t.guild, "")
		if err != nil {
			return err
		}
		if len(open) == 0 {
			break
		}
		result := map[string]string{"table": strconv.FormatUint(open[0].ID, 10), "winner": []string{"1-0", "0-1", "draw"}[t.random.IntN(3)]}
		took = append(took, t.run(t.organiser.ID, "tournament result", result))
		if len(took) > 2000 {
			return errors.New("the results are not taken")
		}
	}
	t.atMost("pairing a round, at worst", "%.0f ms", slices.Max(took).Seconds()*1000, 100,
		fmt.Sprintf("any other of %d results takes %s", len(took)-1, ms(took.median())))
	return nil
}

// timeOpening opens a round under Discord's limits, while other tables are played.
func (c *deployment) timeOpening(players int, threads sandbox.Limit) error {
	const between = 100 * time.Millisecond // The clicks must stay within the limits by themselves.
	err := c.discord.Close()
	if err != nil {
		return err
	}
	c.discord, err = sandbox.Start(sandbox.Config{History: 4, AnswerWithin: patience, Hook: c.countCall, GlobalLimit: true, ThreadLimit: threads})
	if err != nil {
		return err
	}
	var (
		t      *swiss
		others series
	)
	err = c.prepare(func(s *offlineDB) (err error) {
		t = s.signUp(players)
		others, err = s.seatFor(busyGames()[0], 0, c.turns+2*players)
		return err
	})
	if err != nil {
		return err
	}
	if err := c.start(role{Name: "tournament", Limited: true}, others...); err != nil {
		return err
	}
	var idle, busy timings
	for len(idle) < c.turns && err == nil {
		time.Sleep(between)
		err = others.timeNext(onBoard, &idle)
	}
	began := time.Now()
	t.organiser.Run(t.channel, "tournament start", nil)
	for err == nil && others.next() != nil && (len(busy) == 0 || t.boards() < players/2) {
		time.Sleep(between)
		err = others.timeNext(onBoard, &busy)
	}
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	if err := errors.Join(err, c.discord.Wait(ctx, func() bool { return t.boards() == players/2 })); err != nil {
		return fmt.Errorf("opening the round: %w", err)
	}
	c.atMost("429s while its threads open", "%.0f", float64(c.discord.Stats().RateLimited), 0,
		fmt.Sprintf("%d threads in %v, where %d may open in %v", players/2, time.Since(began).Round(time.Second), threads.Requests, threads.Per))
	c.within("another table's turn, median", busy.median(), idle.median(), 1.5)
	c.within("the same, 95th percentile", busy.percentile(95), idle.percentile(95), 3)
	return nil
}

// boards counts the threads that have their board.
func (t *swiss) boards() (count int) {
	for _, thread := range t.discord.Threads(t.channel) {
		count += min(len(t.organiser.Messages(thread.ID)), 1)
	}
	return count
}
