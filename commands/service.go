// Package commands answers slash commands and clicks: a request in, a reply
// out. Each command is one file, which also holds the buttons that belong to it.
package commands

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games"
)

// service is the commands' side of the boundary with Discord.
type service struct {
	chat.Listener
	host     *host.Host
	log      *slog.Logger
	commands []command
	byName   map[string]command
	clicks   clicks
	costs    *allowances
	easel    *easel
}

// New makes the service that the bot drives.
func New(h *host.Host, log *slog.Logger) chat.Service {
	s := &service{Listener: h, host: h, log: log, byName: map[string]command{}, clicks: clicks{}, costs: newAllowances(), easel: newEasel()}
	s.commands = []command{
		playCommand(), joinCommand(), startCommand(), moveCommand(), boardCommand(), handCommand(),
		resignCommand(), offerCommand(), planCommand(), gamesCommand(), historyCommand(), statsCommand(),
		rulesCommand(), helpCommand(), settingsCommand(), serverCommand(), deckCommand(), privacyCommand(),
	}
	for _, c := range s.commands {
		s.byName[c.name] = c
		for _, sub := range c.subcommands {
			sub.managers, sub.direct = c.managers, c.direct
			s.byName[c.name+" "+sub.name] = sub
		}
		for verb, click := range c.clicks {
			s.clicks[verb] = click
		}
	}
	return s
}

func (s *service) Commands() []chat.Command { return describe(s.commands, "") }

func (s *service) Handle(ctx context.Context, request chat.Request) (reply chat.Reply) {
	c := &call{ctx: ctx, Request: request, service: s}
	defer func() {
		if cause := recover(); cause != nil {
			reply = c.failure(fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
		reply.Lanes, reply.Discard = c.lanes, reply.Discard || c.leftover
	}()
	reply, err := c.answer()
	if err != nil {
		return c.refusal(err)
	}
	return reply
}

func (c *call) answer() (chat.Reply, error) {
	if err := c.readSettings(); err != nil {
		return chat.Reply{}, err
	}
	if c.Kind == chat.Click {
		control, ok := present.Clicked(c.Control, c.Picked)
		if click := c.clicks[control.Verb]; ok && click != nil {
			return click(c, control)
		}
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	command := c.byName[c.Command]
	switch {
	case command.run == nil:
		return chat.Reply{}, games.Refuse("unknown_command")
	case c.Guild == "" && !command.direct:
		return chat.Reply{}, games.Refuse("servers_only")
	case command.managers && !c.Manages:
		// Registration only hides the command, and an admin can show it again.
		return chat.Reply{}, games.Refuse("managers_only")
	case c.Kind == chat.Run:
		return command.run(c)
	case command.suggest == nil:
		return chat.Reply{}, nil
	}
	suggestions, err := command.suggest(c)
	return chat.Reply{Suggestions: suggestions}, err
}
