package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"path/filepath"
	"sync"
	"time"

	"spelbord/bot"
	"spelbord/bot/sandbox/chat"
)

// usualAddress is tried first, so that an open page finds the sandbox again after a restart.
const usualAddress = "127.0.0.1:7420"

// sandboxCommand takes none of the real bot's settings but the log's, so their games never mix.
type sandboxCommand struct {
	Listen  string      `placeholder:"ADDR" help:"The page's address, on loopback. Default: 127.0.0.1:7420, or a free port if that is taken."`
	DataDir string      `default:"data" placeholder:"DIR" help:"Games and chat are kept in a folder named sandbox inside this one."`
	Log     logSettings `embed:""`
}

func (s *sandboxCommand) Run(ctx context.Context, c *console) (err error) {
	log, dir := s.Log.logger(c.err), filepath.Join(s.DataDir, "sandbox")
	room, err := s.openRoom(dir, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, room.Close()) }()
	return playInRoom(ctx, room, dir, c.out, log)
}

// playInRoom runs the bot against a room's stand-in until ctx ends.
func playInRoom(ctx context.Context, room *chat.Room, dir string, out io.Writer, log *slog.Logger) (err error) {
	// The games go by the stand-in's clock, which is saved with the chat, so skipped time outlives a restart.
	tables, err := openTables(dataSettings{DataDir: dir}, keepingSettings{BackupKeep: 1, BackupDays: 1}, room.Discord.Now, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, tables.close()) }()
	b, err := bot.New(tables.service, bot.Options{Token: room.Discord.Token(), APIURL: room.Discord.APIURL(), StandIn: true, Clock: room.Discord, Log: log})
	if err != nil {
		return err
	}

	ctx, stop := context.WithCancel(ctx)
	var announcing sync.WaitGroup
	defer announcing.Wait()
	room.OnSkip(func(by time.Duration, moveClock func(time.Duration)) error {
		return tables.host.Advance(ctx, by, moveClock)
	})
	defer room.OnSkip(nil) // No skip may be under way when the database is closed.
	defer stop()
	announcing.Go(func() {
		if room.Discord.WaitReady(ctx) == nil {
			fmt.Fprintf(out, "Open %s in a browser, and type /help. Games are kept in %s. Ctrl+C stops.\n", room.URL, dir)
		}
	})
	return tables.play(ctx, b)
}

func (s *sandboxCommand) openRoom(dir string, log *slog.Logger) (*chat.Room, error) {
	config := chat.Config{Listen: cmp.Or(s.Listen, usualAddress), DataDir: dir, Log: log}
	room, err := chat.Start(config)
	if !errors.As(err, new(*net.OpError)) {
		return room, err
	}
	if s.Listen != "" {
		return nil, fmt.Errorf("%w: choose another address with --listen", err)
	}
	config.Listen = ""
	return chat.Start(config)
}
