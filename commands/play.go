package commands

import (
	"errors"
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
	"spelbord/store"
)

func playCommand() command {
	play := command{name: "play", clicks: clicks{present.Rematch: rematch}}
	for _, entry := range catalog.All() {
		spec := entry.Spec()
		play.subcommands = append(play.subcommands, command{
			name: spec.Name, title: phrase(spec.Name + ".command"), about: phrase(spec.Name + ".about"),
			options: playOptions(entry),
			run:     func(c *call) (chat.Reply, error) { return runPlay(c, spec) },
			suggest: func(c *call) ([]chat.Suggestion, error) { return suggestCards(c, spec.Name) },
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
		options = append(options, option("option.play."+name, chat.Option{Kind: chat.UserOption}))
	}
	if entry.Choose != nil {
		level := option("option.play.level", chat.Option{})
		for _, l := range games.Levels() {
			level.Choices = append(level.Choices, chat.Choice{Label: phrase("level." + string(l)), Value: string(l)})
		}
		options = append(options, option("option.play.computers", chat.Option{Kind: chat.NumberOption, Max: spec.Seats - 1}), level)
	}
	for _, own := range spec.Options {
		options = append(options, ownOption(spec, own))
	}
	if spec.Seats > 2 {
		options = append(options, option("option.play.seats", chat.Option{Kind: chat.NumberOption, Min: 1, Max: spec.Seats}))
	}
	return append(options,
		option("option.play.pace", chat.Option{Min: 1, Max: 40}),
		option("option.play.thread", chat.Option{Kind: chat.FlagOption}),
		option("option.play.rated", chat.Option{Kind: chat.FlagOption}),
	)
}

func ownOption(spec games.Spec, own games.Option) chat.Option {
	key := spec.Name + ".option." + own.Name
	switch own.Kind {
	case games.Choice:
		return option(key, chat.Option{}, own.Choices...)
	case games.Flag:
		return option(key, chat.Option{Kind: chat.FlagOption})
	case games.Text:
		suggests := spec.Cards && (own.Name == host.DeckOption || own.Name == categoryOption)
		return option(key, chat.Option{Min: 1, Max: own.Max, Suggests: suggests})
	}
	o := option(key, chat.Option{Kind: chat.NumberOption, Min: own.Min, Max: own.Max})
	for _, n := range own.Choices {
		o.Choices = append(o.Choices, chat.Choice{Label: chat.Phrase{English: n, Swedish: n, Norwegian: n}, Value: n})
	}
	return o
}

func runPlay(c *call, spec games.Spec) (chat.Reply, error) {
	o := c.opening(spec.Name)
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
	computers, counted := c.number("computers")
	if level := games.Level(c.Options["level"]); slices.Contains(games.Levels(), level) {
		o.Level = level
		if !counted && len(o.Seating.Invited) == 0 && c.Options["seats"] == "" {
			computers = 1 // naming only a level can mean nothing else
		}
	}
	o.Seating.Computers = max(computers, 0)
	o.Seating.Size, _ = c.number("seats")
	o.Rated = c.Options["rated"] != "false"
	if text, given := c.Options["pace"]; given {
		var err error
		if o.Pace, err = table.ParsePace(text); err != nil {
			return chat.Reply{}, err
		}
	}
	return c.open(o, c.Options["thread"])
}

// opening is a table for the caller alone, with every default. Its language is
// the server's if we speak that, since a server that has never chosen one says
// English, and otherwise the caller's.
func (c *call) opening(game string) host.Opening {
	c.game = game
	language := words.Match(c.GuildLocale)
	if language == words.English {
		language = c.language
	}
	return host.Opening{
		Guild: c.Guild, Channel: c.Channel, Parent: c.Parent, Language: string(language), Plain: c.noPictures(),
		Game: game, Options: games.Options{}, Rated: true, Seating: table.Seating{Host: c.person()},
	}
}

// open opens a table here, or in a thread if one is asked for or the channel is busy.
func (c *call) open(o host.Opening, thread string) (chat.Reply, error) {
	if err := c.mayOpen(); err != nil {
		return chat.Reply{}, err
	}
	if thread != "true" {
		t, lanes, err := c.host.Open(o)
		c.owe(lanes)
		switch {
		case err == nil:
			return c.tell("play.opened", "Number", t.ID)
		case !errors.Is(err, host.ErrBusy):
			return chat.Reply{}, err
		case thread == "false":
			return chat.Reply{}, games.Refuse("channel_busy")
		}
	}
	return c.openInThread(o)
}

// home is the channel that the caller is in, or that their thread belongs to.
func (c *call) home() string {
	if c.Parent != "" {
		return c.Parent
	}
	return c.Channel
}

func (c *call) mayOpen() error {
	if c.Guild == "" {
		return games.Refuse("servers_only")
	}
	var guild store.Guild
	if err := c.host.View(func(tx *store.Tx) error { guild, _ = tx.Guild(c.Guild); return nil }); err != nil {
		return err
	}
	if len(guild.Channels) > 0 && !slices.Contains(guild.Channels, c.Channel) && !slices.Contains(guild.Channels, c.Parent) {
		return games.Refuse("wrong_channel", "Channels", channelList(c.language, guild.Channels))
	}
	if err := c.mayPost(); err != nil {
		return err
	}
	return c.spend(tableCost)
}

func (c *call) openInThread(o host.Opening) (chat.Reply, error) {
	if err := c.host.Try(o); err != nil {
		return chat.Reply{}, err
	}
	thread, err := "", error(chat.ThreadForbidden)
	if c.needs(chat.CreateThreads) == nil {
		name := words.Language(o.Language).Say(o.Game+".name") + " · " + o.Seating.Host.Name
		thread, err = c.Discord.OpenThread(c.ctx, c.home(), render.Clip(name, 100))
	}
	if why := chat.NoThread(""); errors.As(err, &why) {
		return chat.Reply{}, games.Refuse("no_thread", "Why", games.Term("thread."+string(why)))
	} else if err != nil {
		return chat.Reply{}, err
	}
	o.Channel, o.Parent = thread, c.home()
	t, lanes, err := c.host.Open(o)
	if err != nil {
		return chat.Reply{}, err
	}
	c.owe(lanes)
	return c.tell("play.opened_in", "Number", t.ID, "Channel", "<#"+thread+">")
}

// rematch opens the same game for the same players, or accepts the rematch that
// one of them has already asked for.
func rematch(c *call, control present.Control) (chat.Reply, error) {
	old, _, err := c.look(c.here(control.Table))
	if err != nil {
		return chat.Reply{}, err
	}
	if _, member := old.Find(c.User.ID); old.Phase != table.Over || old.Began == 0 || member == nil && !old.Open {
		return chat.Reply{}, games.Refuse("rematch_players")
	}
	if old.Rematch != 0 {
		t, lanes, err := c.host.Join(host.Ref{Guild: c.Guild, ID: old.Rematch}, c.person(), table.AnyTeam)
		if err == nil {
			c.owe(lanes)
			return c.tell("play.rematch_joined", "Channel", "<#"+t.Channel+">")
		}
	}
	o := c.opening(old.Game)
	o.Language, o.Options, o.Pace, o.Level = old.Language, old.Options, old.Pace, old.Level
	o.Rated, o.RematchOf = old.Rated || old.Voided, old.ID
	if !old.Open {
		o.Seating.Again = old.Again(c.User.ID)
	}
	return c.open(o, "")
}
