package main

import (
	"context"
	"errors"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"spelbord/bot"
)

type serveCommand struct {
	Settings settings `embed:""`
}

func (s *serveCommand) Run(ctx context.Context, c *console) (err error) {
	set := s.Settings
	if strings.TrimSpace(set.Token) == "" {
		return fatalError{errors.New(`no token: set DISCORD_TOKEN to the one on the Bot page of Discord's Developer Portal, or try "spelbord sandbox", which needs none`)}
	}
	log := set.Log.logger(c.err)
	dataFindings := examineData(set, time.Now()) // Opening the database may make it, and stops on the faults that matter.
	tables, err := openTables(set.Data, set.Keeping, time.Now, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, tables.close()) }()
	b, err := bot.New(tables.service, bot.Options{Token: set.Token, APIURL: set.DiscordAPIURL, GlobalLimit: int(set.GlobalLimit), Log: log})
	if err != nil {
		return err
	}
	if set.MetricsListen != "" {
		monitor, err := startMonitor(set.MetricsListen, b, log)
		if err != nil {
			return err
		}
		defer monitor.Close()
	}
	answered, err := checkDiscord(ctx, set, log)
	if err != nil {
		return err
	}
	warnOf(dataFindings, log)

	parts, ctx := errgroup.WithContext(ctx)
	if !answered {
		parts.Go(func() error { return recheckDiscord(ctx, set, log) })
	}
	parts.Go(func() error { return tables.play(ctx, b) })
	return parts.Wait()
}
