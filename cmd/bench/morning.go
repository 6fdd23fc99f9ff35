package main

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/commands"
	"spelbord/commands/chat"
	"spelbord/commands/host"
)

// morning lets every server's morning post fall due at once, under Discord's
// limits, while people tap Play.
func (b *bench) morning() error {
	b.heading("The morning posts of %d servers, all due at once, under Discord's limits", b.mornings)
	return b.withDeployment(func(c *deployment) (err error) {
		const serversOnShard = 2500
		var posts atomic.Int64
		count := func(r sandbox.Request) error {
			if r.Method == http.MethodPost && r.Route == sandbox.RouteMessages {
				posts.Add(1)
			}
			return nil
		}
		if err := c.discord.Close(); err != nil {
			return err
		}
		c.discord, err = sandbox.Start(sandbox.Config{
			GlobalLimit: true, ChannelLimit: sandbox.Limit{Requests: 5, Per: 5 * time.Second},
			Shards: 1 + b.mornings/serversOnShard, AnswerWithin: patience, Hook: count,
		})
		if err != nil {
			return err
		}
		var channels []string
		err = c.prepare(func(s *offlineDB) (err error) {
			channels, err = s.playYesterday()
			return err
		})
		if err != nil {
			return err
		}
		// The morning comes once every shard is connected. Until then the stand-in stands
		// still for seconds at a time, and would count all that has queued up as one burst.
		if err := c.start(role{Name: "morning", Limited: true, Behind: 8 * time.Hour}); err != nil {
			return err
		}
		if err := c.bot.order(catchUp); err != nil {
			return err
		}
		return c.watchMornings(channels, &posts)
	})
}

// playYesterday makes the servers, turns their posts on, and gives each a podium.
// It is about noon there, so no midnight falls within the run.
func (s *offlineDB) playYesterday() (channels []string, _ error) {
	const players, serversOfPlayer, cards = 3, 50, 9
	yesterday := time.Now().Add(-24 * time.Hour)
	zone := fmt.Sprintf("UTC%+03d:00", 12-yesterday.UTC().Hour())
	h := host.New(s.store, host.Options{Now: func() time.Time { return yesterday }})
	service := commands.New(h, slog.Default())
	for i := range s.mornings {
		guild := s.discord.AddGuild("Friends", "en-US")
		channel := s.discord.AddChannel(guild, "daily")
		channels = append(channels, channel)
		run := func(player int, command string, options map[string]string) {
			service.Handle(s.ctx, chat.Request{
				Guild: guild, Channel: channel, Manages: true, Lacks: []chat.Permission{chat.AttachFiles}, Command: command, Options: options,
				User: chat.User{ID: snowflake(uint64(1 + i/serversOfPlayer*players + player)), Name: playerName(player)},
			})
		}
		run(0, "server", map[string]string{"daily": channel, "timezone": zone})
		for player := range players {
			run(player, "daily", nil)
			for card := 1; card < cards && i%serversOfPlayer == 0; card++ {
				run(player, "daily", map[string]string{"move": strconv.Itoa(1 + player*card/2)})
			}
		}
	}
	return channels, s.ctx.Err()
}

func (c *deployment) watchMornings(channels []string, posts *atomic.Int64) error {
	const slowestPace = 10 // posts a second, below which the row gives up
	ctx, cancel := context.WithTimeout(c.ctx, patience+time.Duration(len(channels))*time.Second/slowestPace)
	defer cancel()
	began, reader := time.Now(), c.discord.AddUser(sandbox.Profile{Name: "Reader"})
	post, err := reader.WaitMessage(ctx, channels[0], func(sandbox.Message) bool { return true })
	if err != nil {
		return err
	}
	// Each tap is a new player's, so it stores a run and draws a picture.
	tapWhile := func(more func(taps int) bool) (took timings, _ error) {
		for ; len(took) == 0 || more(len(took)); time.Sleep(100 * time.Millisecond) {
			answer, err := c.discord.AddUser(sandbox.Profile{Name: "Player"}).Click(post, "Play").Wait(ctx)
			if err != nil {
				return nil, err
			}
			took = append(took, answer.Took)
		}
		return took, nil
	}
	busy, err := tapWhile(func(int) bool { return int(posts.Load()) < len(channels) })
	if err != nil {
		return err
	}
	took := time.Since(began)
	idle, err := tapWhile(func(taps int) bool { return taps < c.turns })
	if err != nil {
		return err
	}
	wrong := 0
	for _, channel := range channels {
		if _, err := reader.WaitMessage(ctx, channel, func(sandbox.Message) bool { return true }); err != nil {
			return err
		}
		if len(reader.Messages(channel)) != 1 {
			wrong++
		}
	}
	c.atMost("servers without exactly one post", "%.0f", float64(wrong), 0,
		fmt.Sprintf("%d posts in %v, %.1f a second", posts.Load(), took.Round(time.Second), float64(posts.Load())/took.Seconds()))
	c.atMost("calls refused with a 429", "%.0f", float64(c.discord.Stats().RateLimited), 0, fmt.Sprintf("of %d calls", c.discord.Stats().Requests))
	c.within("a tap on Play meanwhile, against idle", busy.median(), idle.median(), 1.5)
	c.atMost("the slowest of those taps", "%.2f s", slices.Max(busy).Seconds(), 3,
		fmt.Sprintf("%d taps, 99th percentile %s", len(busy), ms(busy.percentile(99))))
	return nil
}
