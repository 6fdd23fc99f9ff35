package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"sync"
	"syscall"

	"spelbord/bot"
	"spelbord/commands"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/store"
)

// tables is everything on the games' side of the bot, wired together.
type tables struct {
	store   *store.Store
	host    *host.Host
	service chat.Service
	log     *slog.Logger
}

func openTables(dir string, log *slog.Logger) (*tables, error) {
	st, err := openStore(dir)
	if err != nil {
		return nil, err
	}
	h := host.New(st, host.Options{Log: log})
	return &tables{store: st, host: h, service: commands.New(h, log), log: log}, nil
}

// openStore opens the database, or says what to do about it.
func openStore(dir string) (*store.Store, error) {
	st, err := store.Open(dir, store.Options{})
	switch {
	case errors.Is(err, store.ErrLocked): // The other one may be on its way out, so a restart can help.
		return nil, fmt.Errorf("another process is using the database in %s: stop it, or choose another folder with --data-dir", dir)
	case errors.Is(err, store.ErrNewer):
		return nil, hopeless{fmt.Errorf("%s: %w: upgrade spelbord, or restore an older backup", dir, err)}
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.ENOTDIR), errors.Is(err, syscall.EROFS):
		return nil, hopeless{fmt.Errorf("%w: choose a folder that this user may write to, with --data-dir", err)}
	}
	return st, err
}

// play runs the bot and the host until ctx ends or the bot gives up, and waits for both.
func (t *tables) play(ctx context.Context, b *bot.Bot) error {
	ctx, stop := context.WithCancel(ctx)
	var hosting sync.WaitGroup
	hosting.Go(func() { t.host.Run(ctx) })
	err := b.Run(ctx)
	stop()
	hosting.Wait()
	if err == nil {
		t.log.Info("stopped")
	}
	return err
}

func (t *tables) close() error { return t.store.Close() }
