// Package router takes a request to the command or button that it is for, and
// holds what every feature needs in order to answer one: the caller's language,
// the check of who may do what, the limits on costly requests, and refusals.
package router

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/render/words"
)

// Router answers requests. It may be used from several goroutines at once.
type Router struct {
	host       *host.Host
	log        *slog.Logger
	commands   []Command
	byName     map[string]Command
	byVerb     map[present.Verb]Command
	allowances *allowances
	taps       *taps
}

// New makes a router. Two commands with one name or one verb are a bug.
func New(h *host.Host, log *slog.Logger, commands []Command) *Router {
	r := &Router{
		host: h, log: log, commands: commands, byName: map[string]Command{}, byVerb: map[present.Verb]Command{},
		allowances: newAllowances(), taps: newTaps(h.Now),
	}
	for _, command := range commands {
		r.add(command.Name, command)
	}
	return r
}

func (r *Router) add(name string, command Command) {
	if _, taken := r.byName[name]; taken && name != "" {
		panic("two commands are called " + name)
	}
	r.byName[name] = command
	for verb := range command.Clicks {
		if _, taken := r.byVerb[verb]; taken {
			panic("two commands answer the verb " + verb)
		}
		r.byVerb[verb] = command
	}
	for _, sub := range command.Subcommands {
		sub.Access = cmp.Or(sub.Access, command.Access)
		r.add(name+" "+sub.Name, sub)
	}
}

// Commands lists the slash commands to register.
func (r *Router) Commands() []chat.Command { return describe(r.commands, "") }

// Runs reports whether there is code for a command, by its English name: "deck add".
func (r *Router) Runs(name string) bool { return r.byName[name].Run != nil }

// Handle answers a request. What it changes is on disk when it returns.
func (r *Router) Handle(ctx context.Context, request chat.Request) (reply chat.Reply) {
	c := &Call{Ctx: ctx, Request: request, Place: place.Of(request), Host: r.host, Log: r.log, router: r}
	c.Language = words.Match(request.Locale)
	defer func() {
		if cause := recover(); cause != nil {
			reply = c.failure(fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
		reply.Lanes, reply.Discard = c.lanes, reply.Discard || c.leftover
	}()
	reply, err := r.route(c)
	if err != nil {
		reply = c.refusal(err)
	}
	reply.Board = c.boardToAnswerWith()
	return reply
}

func (r *Router) route(c *Call) (chat.Reply, error) {
	settings, err := r.host.User(c.User.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	c.UseSettings(settings)
	if c.Kind == chat.Click {
		return r.click(c)
	}
	command := r.byName[c.Command]
	if !r.Runs(c.Command) {
		return chat.Reply{}, games.Refuse("unknown_command")
	}
	if err := c.admit(command.Access, 0); err != nil {
		return chat.Reply{}, err
	}
	switch {
	case c.Kind == chat.Run:
		return command.Run(c)
	case command.Suggest == nil:
		return chat.Reply{}, nil
	}
	suggestions, err := command.Suggest(c)
	return chat.Reply{Suggestions: suggestions}, err
}

func (r *Router) click(c *Call) (chat.Reply, error) {
	control, readable := present.Clicked(c.Control, c.Picked)
	command, known := r.byVerb[control.Verb]
	if !readable || !known {
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	if err := c.admit(command.Access, control.Table); err != nil {
		return chat.Reply{}, err
	}
	c.clicked = control
	answer := command.Clicks[control.Verb]
	if !c.Private {
		return answer(c, control)
	}
	return c.once(c.Control+" "+c.Picked, repeatWindow, func() (chat.Reply, error) { return answer(c, control) })
}
