package commands

import (
	"cmp"
	"slices"
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render/words"
	"spelbord/store"
)

const mostAllowedChannels = 50

func serverCommand() command {
	return command{
		name: "server", managers: true,
		options: []chat.Option{
			languageOption("option.server.language"),
			option("option.server.pace", chat.Option{Min: 1, Max: 40}),
			option("option.server.allow", chat.Option{Kind: chat.ChannelOption}),
			option("option.server.disallow", chat.Option{Kind: chat.ChannelOption}),
			option("option.server.everywhere", chat.Option{Kind: chat.FlagOption}),
			option("option.server.end", chat.Option{Kind: chat.NumberOption, Suggests: true}),
		},
		run: runServer, suggest: suggestOpenTables,
	}
}

func runServer(c *call) (chat.Reply, error) {
	guild, err := c.host.ChangeGuild(c.Guild, c.applyServer)
	if err != nil {
		return chat.Reply{}, err
	}
	if text, given := c.Options["end"]; given {
		return c.endTable(text)
	}
	channels := c.say("server.anywhere")
	if len(guild.Channels) > 0 {
		channels = string(channelList(c.language, guild.Channels))
	}
	return c.tell("server.text", "Language", c.say("language."+cmp.Or(guild.Language, "auto")),
		"Pace", present.Span(c.language, cmp.Or(guild.Pace, table.DefaultPace)), "Channels", channels)
}

func (c *call) applyServer(guild *store.Guild) (err error) {
	if value, given := c.Options["language"]; given {
		guild.Language = chosenLanguage(value)
	}
	if value, given := c.Options["pace"]; given {
		if guild.Pace, err = table.ParsePace(value); err != nil {
			return err
		}
	}
	if c.Options["everywhere"] == "true" {
		guild.Channels = nil
	}
	if channel := c.Options["allow"]; channel != "" && !slices.Contains(guild.Channels, channel) {
		guild.Channels = append(guild.Channels, channel)
	}
	if channel, given := c.Options["disallow"]; given {
		if !slices.Contains(guild.Channels, channel) {
			return games.Refuse("not_listed")
		}
		guild.Channels = slices.DeleteFunc(guild.Channels, func(other string) bool { return other == channel })
	}
	if len(guild.Channels) > mostAllowedChannels {
		return games.Refuse("too_many_channels", "Max", mostAllowedChannels)
	}
	return nil
}

// mentions is text that we wrote ourselves, which a refusal does not escape.
type mentions string

func channelList(language words.Language, channels []string) mentions {
	var links []string
	for _, channel := range channels {
		links = append(links, "<#"+channel+">")
	}
	return mentions(language.List(links))
}

func (c *call) endTable(number string) (chat.Reply, error) {
	id, err := strconv.ParseUint(number, 10, 63)
	if err != nil || id == 0 {
		return chat.Reply{}, games.Refuse("no_such_game")
	}
	_, lanes, err := c.host.Change(host.Ref{Guild: c.Guild, ID: id}, func(v *table.Visit) error {
		if v.Phase == table.Over {
			return games.Refuse("game_over")
		}
		v.Abort()
		return nil
	})
	c.owe(lanes)
	return c.done(err, "server.ended", "Number", id)
}

// suggestOpenTables offers the table of this channel first.
func suggestOpenTables(c *call) (suggestions []chat.Suggestion, err error) {
	err = c.host.View(func(tx *store.Tx) error {
		here := tx.OpenTableIn(c.Channel)
		others := slices.DeleteFunc(tx.OpenTablesOn(c.Guild), func(id uint64) bool { return id == here })
		for _, t := range host.Readable(tx, append([]uint64{here}, others...)) {
			if entry, err := host.GameOf(t); err == nil {
				shown := present.Private(t, entry, c.language, "")
				suggestions = append(suggestions, chat.Suggestion{Label: shown.Title() + " · " + shown.Players(), Value: strconv.FormatUint(t.ID, 10)})
			}
		}
		return nil
	})
	return matching(c.Options["end"], suggestions), err
}
