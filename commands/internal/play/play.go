// Package play is /play and the Rematch button, which open tables.
package play

import (
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/decks"
	"spelbord/commands/internal/gameclock"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/quiz"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// Command is /play.
func Command() router.Command {
	play := router.Command{Name: "play", Access: router.Access{Needs: place.Tables}, Clicks: router.Clicks{present.Rematch: rematch}}
	for _, entry := range catalog.All() {
		spec := entry.Spec()
		play.Subcommands = append(play.Subcommands, router.Command{
			Name: spec.Name, Title: router.Phrase(spec.Name + ".command"), About: router.Phrase(spec.Name + ".about"),
			Options: playOptions(entry),
			Run:     func(c *router.Call) (chat.Reply, error) { return runPlay(c, spec) },
			Suggest: func(c *router.Call) ([]chat.Suggestion, error) { return decks.SuggestOption(c, spec.Name) },
		})
	}
	return play
}

// opponentOptions are the options that invite somebody.
func opponentOptions(spec games.Spec) []string {
	return []string{"opponent", "opponent2", "opponent3"}[:min(spec.Seats-1, 3)]
}

func playOptions(entry catalog.Entry) []chat.Option {
	spec := entry.Spec()
	var options []chat.Option
	for _, name := range opponentOptions(spec) {
		options = append(options, router.Option("option.play."+name, chat.Option{Kind: chat.UserOption}))
	}
	if entry.Choose != nil {
		options = append(options, router.Option("option.play.computers", chat.Option{Kind: chat.NumberOption, Max: spec.Seats - 1}), router.LevelOption(entry))
	}
	for _, own := range spec.Options {
		options = append(options, OwnOption(spec, own))
	}
	if spec.Seats > 2 {
		options = append(options, router.Option("option.play.seats", chat.Option{Kind: chat.NumberOption, Min: 1, Max: spec.Seats}))
	}
	options = append(options, router.Option("option.play.pace", chat.Option{Min: 1, Max: 40}))
	return append(append(options, gameclock.Options(spec)...),
		router.Option("option.play.thread", chat.Option{Kind: chat.FlagOption}),
		router.Option("option.play.rated", chat.Option{Kind: chat.FlagOption}),
	)
}

// OwnOption describes one of a game's own options to Discord.
func OwnOption(spec games.Spec, own games.Option) chat.Option {
	key := spec.Name + ".option." + own.Name
	switch own.Kind {
	case games.Choice:
		return router.Option(key, chat.Option{}, own.Choices...)
	case games.Flag:
		return router.Option(key, chat.Option{Kind: chat.FlagOption})
	case games.Text:
		suggests := spec.Cards && (own.Name == host.DeckOption || own.Name == decks.CategoryOption)
		return router.Option(key, chat.Option{Max: own.Max, Suggests: suggests})
	}
	o := router.Option(key, chat.Option{Kind: chat.NumberOption, Min: own.Min, Max: own.Max})
	for _, n := range own.Choices {
		o.Choices = append(o.Choices, chat.Choice{Label: chat.Phrase{English: n, Swedish: n, Norwegian: n}, Value: n})
	}
	return o
}

func runPlay(c *router.Call, spec games.Spec) (chat.Reply, error) {
	o := DefaultOpening(c, spec.Name)
	for _, own := range spec.Options {
		if value, given := c.Options[own.Name]; given {
			o.Options[own.Name] = strings.TrimSpace(value)
		}
	}
	for _, name := range opponentOptions(spec) {
		switch user, given := c.Users[name]; {
		case !given:
		case user.Bot:
			return chat.Reply{}, games.Refuse("invited_bot")
		case user.ID == c.User.ID:
			return chat.Reply{}, games.Refuse("invited_self")
		default:
			o.Seating.Invited = append(o.Seating.Invited, table.Member{ID: user.ID, Name: render.Clean(user.Name)})
		}
	}
	computers, counted := c.Number("computers")
	if o.Level = games.Level(c.Options["level"]); o.Level != "" {
		entry, _ := catalog.Find(spec.Name)
		if err := entry.CheckLevel(o.Level); err != nil {
			return chat.Reply{}, err
		}
		if !counted && len(o.Seating.Invited) == 0 && c.Options["seats"] == "" {
			computers = 1 // naming only a level can mean nothing else
		}
	}
	o.Seating.Computers = max(computers, 0)
	o.Seating.Size, _ = c.Number("seats")
	o.Rated = c.Options["rated"] != "false"
	var err error
	if o.Seating.Clock, err = gameclock.Read(c); err != nil {
		return chat.Reply{}, err
	}
	if text, given := c.Options["pace"]; given {
		if o.Pace, err = table.ParsePace(text); err != nil {
			return chat.Reply{}, err
		}
	}
	o.Seating.Timed = o.Pace != 0
	leaveRoom(&o, spec)
	if reply, answered, err := quiz.Announce(c, o); answered {
		return reply, err
	}
	return Open(c, o, c.Options["thread"])
}

// leaveRoom keeps the other seats open at a table whose host has invited as many
// as /play can name, since they may well have wanted more.
func leaveRoom(o *host.Opening, spec games.Spec) {
	entry, _ := catalog.Find(spec.Name)
	_, seating, err := entry.Settle(o.Options)
	invited := len(o.Seating.Invited)
	if err == nil && invited == len(opponentOptions(spec)) && seating.Max > invited+1 && o.Seating.Size+o.Seating.Computers == 0 {
		o.Seating.Size = seating.Max
	}
}
