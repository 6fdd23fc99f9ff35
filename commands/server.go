package commands

import (
	"cmp"
	"slices"
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

const mostAllowedChannels = 50

func serverCommand() router.Command {
	return router.Command{
		Name: "server", Access: router.Access{Needs: place.Community, Who: router.Managers},
		Options: []chat.Option{
			languageOption("option.server.language"),
			router.Option("option.server.pace", chat.Option{Min: 1, Max: 40}),
			router.Option("option.server.allow", chat.Option{Kind: chat.ChannelOption}),
			router.Option("option.server.disallow", chat.Option{Kind: chat.ChannelOption}),
			router.Option("option.server.everywhere", chat.Option{Kind: chat.FlagOption}),
			router.Option("option.server.end", chat.Option{Kind: chat.NumberOption, Suggests: true}),
		},
		Run: runServer, Suggest: suggestOpenTables,
	}
}

func runServer(c *router.Call) (chat.Reply, error) {
	guild, err := c.Host.ChangeGuild(c.Place.Key, func(server *store.Guild) error { return applyServer(c, server) })
	if err != nil {
		return chat.Reply{}, err
	}
	if text, given := c.Options["end"]; given {
		return endTable(c, text)
	}
	channels := c.Say("server.anywhere")
	if len(guild.Channels) > 0 {
		channels = string(router.ChannelList(c.Language, guild.Channels))
	}
	return c.Tell("server.text", "Language", c.Say("language."+cmp.Or(guild.Language, "auto")),
		"Pace", present.Span(c.Language, cmp.Or(guild.Pace, table.DefaultPace)), "Channels", channels)
}

func applyServer(c *router.Call, guild *store.Guild) (err error) {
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

func endTable(c *router.Call, number string) (chat.Reply, error) {
	id, err := strconv.ParseUint(number, 10, 63)
	if err != nil || id == 0 {
		return chat.Reply{}, games.Refuse("no_such_game")
	}
	_, lanes, err := c.Host.Change(host.Ref{Guild: c.Place.Key, ID: id}, func(v *table.Visit) error {
		if v.Phase == table.Over {
			return games.Refuse("game_over")
		}
		v.Abort()
		return nil
	})
	c.Owe(lanes)
	return c.Done(err, "server.ended", "Number", id)
}

// suggestOpenTables offers the table of this channel first.
func suggestOpenTables(c *router.Call) (suggestions []chat.Suggestion, err error) {
	err = c.Host.View(func(tx *store.Tx) error {
		here := tx.OpenTableIn(c.Channel)
		others := slices.DeleteFunc(tx.OpenTablesOn(c.Place.Key), func(id uint64) bool { return id == here })
		for _, t := range host.Readable(tx, append([]uint64{here}, others...)) {
			if entry, err := host.GameOf(t); err == nil {
				shown := present.Private(t, entry, c.Language, "")
				suggestions = append(suggestions, chat.Suggestion{Label: shown.Title() + " · " + shown.Players(), Value: strconv.FormatUint(t.ID, 10)})
			}
		}
		return nil
	})
	return router.Matching(c.Options["end"], suggestions), err
}
