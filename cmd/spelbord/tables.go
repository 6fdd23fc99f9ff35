package main

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"spelbord/bot"
	"spelbord/commands"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/store"
)

// tables is everything on the games' side of the bot, wired together.
type tables struct {
	store   *store.Store
	upkeep  store.Upkeep
	host    *host.Host
	service chat.Service
	log     *slog.Logger
}

func openTables(data dataSettings, keeping keepingSettings, now func() time.Time, log *slog.Logger) (*tables, error) {
	st, err := data.open()
	if err != nil {
		return nil, err
	}
	h := host.New(st, host.Options{Now: now, Log: log, Policy: keeping.policy()})
	return &tables{store: st, upkeep: keeping.upkeep(log), host: h, service: commands.New(h, log), log: log}, nil
}

// play runs the bot, the host and the upkeep until ctx ends or the bot gives up, and waits for all.
func (t *tables) play(ctx context.Context, b *bot.Bot) error {
	ctx, stop := context.WithCancel(ctx)
	var hosting sync.WaitGroup
	hosting.Go(func() { t.host.Run(ctx) })
	hosting.Go(func() { t.store.Tend(ctx, t.upkeep) })
	err := b.Run(ctx)
	stop()
	hosting.Wait()
	if err == nil {
		t.log.Info("stopped")
	}
	return err
}

func (t *tables) close() error { return t.store.Close() }
