package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"spelbord/bot"
)

const (
	doctorPatience = 15 * time.Second
	// startPatience is shorter, because games wait while the bot starts.
	startPatience = 3 * time.Second
	firstRecheck  = 2 * time.Second
	lastRecheck   = time.Minute
)

type doctorCommand struct {
	Settings settings `embed:""`
}

func (d *doctorCommand) Run(ctx context.Context, c *console) error {
	findings := slices.Concat(examineDiscord(ctx, d.Settings, doctorPatience), examineData(d.Settings, time.Now()))
	labels := map[bot.Verdict]string{bot.Fine: "ok", bot.Unchecked: "--", bot.Warning: "warn", bot.NoAnswer: "FAIL", bot.Fault: "FAIL"}
	for _, f := range findings {
		fmt.Fprintf(c.out, "%-4s  %-10s  %s\n", labels[f.Verdict], f.Check, strings.ReplaceAll(f.Text, "\n", "; "))
	}
	switch worst(findings).Verdict {
	case bot.Fault, bot.NoAnswer:
		return errors.New("the bot cannot work until the lines marked FAIL are mended")
	case bot.Warning:
		fmt.Fprintln(c.out, "The bot can work, but see the lines marked warn.")
	default:
		fmt.Fprintln(c.out, "The bot can work.")
	}
	return nil
}

func examineDiscord(ctx context.Context, set settings, patience time.Duration) []bot.Finding {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return bot.Examine(ctx, bot.Options{Token: set.Token, APIURL: set.DiscordAPIURL})
}

// worst gives the first of the findings with the worst verdict.
func worst(findings []bot.Finding) bot.Finding {
	return slices.MaxFunc(findings, func(a, b bot.Finding) int { return int(a.Verdict - b.Verdict) })
}

// checkDiscord makes the doctor's checks for a bot that is starting. Its error
// is a fault that would leave the bot deaf, and it logs the other findings.
func checkDiscord(ctx context.Context, set settings, log *slog.Logger) (answered bool, err error) {
	findings := examineDiscord(ctx, set, startPatience)
	gravest := worst(findings)
	if gravest.Verdict == bot.Fault {
		return true, fatalError{errors.New(gravest.Text)}
	}
	if ctx.Err() == nil {
		warnOf(findings, log)
	}
	return gravest.Verdict != bot.NoAnswer, nil
}

// recheckDiscord repeats the checks until Discord answers, so that an outage at the start hides no fault.
func recheckDiscord(ctx context.Context, set settings, log *slog.Logger) error {
	for wait := firstRecheck; ; wait = min(2*wait, lastRecheck) {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(wait):
		}
		if answered, err := checkDiscord(ctx, set, log); answered {
			return err
		}
	}
}

func warnOf(findings []bot.Finding, log *slog.Logger) {
	for _, f := range findings {
		switch f.Verdict {
		case bot.Fine, bot.Unchecked:
			log.Debug(f.Text, "check", f.Check)
		case bot.NoAnswer:
			log.Warn("Discord did not answer the checks, so the bot goes on and will make them again", "check", f.Check, "finding", f.Text)
		default:
			log.Warn(f.Text, "check", f.Check)
		}
	}
}
