package settings

import (
	"cmp"
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/daily"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/when"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

const mostAllowedChannels = 50

// Server is /server. Its controls pass the same check of who may as the command.
func Server() router.Command {
	s := serverSheet()
	return router.Command{
		Name: "server", Access: router.Access{Needs: place.Community, Who: router.Managers},
		Options: s.options, Run: s.run, Suggest: suggestServer, Clicks: router.Clicks{s.verb: s.click, askEndVerb: askEnd},
	}
}

// ServerHelp tells of /server in /help, and leads a manager to the morning post.
func ServerHelp(c *router.Call) (line string, items []feature.HelpItem) {
	if c.Manages {
		items = []feature.HelpItem{{Verb: serverVerb, Text: "daily", Label: c.Say("server.help.morning"), About: c.Say("server.help.morning.about")}}
	}
	return c.Say("server.help"), items
}

func serverOptions() []chat.Option {
	return append([]chat.Option{
		languageOption("option.server.language"),
		router.Option("option.server.pace", chat.Option{Min: 1, Max: 40}),
		router.Option("option.server.timezone", chat.Option{Max: 100, Suggests: true}),
		router.Option("option.server.allow", chat.Option{Kind: chat.ChannelOption}),
		router.Option("option.server.disallow", chat.Option{Kind: chat.ChannelOption}),
		router.Option("option.server.everywhere", chat.Option{Kind: chat.FlagOption}),
		router.Option("option.server.organisers", chat.Option{Kind: chat.RoleOption}),
		router.Option("option.server.no_organisers", chat.Option{Kind: chat.FlagOption}),
		router.Option("option.server.end", chat.Option{Suggests: true}),
	}, daily.Options()...)
}

// runServer applies all of its options or none.
func runServer(c *router.Call) (chat.Reply, error) {
	typed, ends := c.Options["end"]
	ended, numbered := router.TableNumber(typed)
	if ends && !numbered {
		return chat.Reply{}, games.Refuse("table_number", "Text", typed)
	}
	if err := daily.CheckChannel(c); err != nil {
		return chat.Reply{}, err
	}
	var (
		guild   store.Guild
		morning string
	)
	lanes, err := c.Host.Transact(func(tx *host.Transaction) (err error) {
		guild, err = tx.ChangeServer(c.Place.Key, func(server *store.Guild) error { return applyServer(c, server) })
		if err == nil {
			morning, err = daily.Configure(c, tx, guild)
		}
		if err != nil || !ends {
			return err
		}
		return tx.EndTable(c.Place.Key, ended)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	c.Owe(lanes)
	var lines []string
	if ends {
		lines = append(lines, c.Say("server.ended", "Number", ended))
	}
	if !ends || len(c.Options) > 1 || c.Kind == chat.Click {
		lines = append(lines, describeServer(c, guild, morning))
	}
	return serverSheet().overview(c, present.Lines(lines...))
}

func describeServer(c *router.Call, guild store.Guild, morning string) string {
	channels := c.Say("server.anywhere")
	if len(guild.Channels) > 0 {
		channels = string(router.ChannelList(c.Language, guild.Channels))
	}
	organisers := c.Say("server.no_organisers")
	switch guild.Organisers {
	case "":
	case c.Guild: // the role that everybody has
		organisers = c.Say("server.all_organise")
	default:
		organisers = "<@&" + guild.Organisers + ">"
	}
	return c.Say("server.text", "Language", c.Say("language."+cmp.Or(guild.Language, "auto")),
		"Pace", present.Span(c.Language, cmp.Or(guild.Pace, table.DefaultPace)), "Zone", c.SayZone(guild.Zone), "Channels", channels, "Daily", morning, "Organisers", organisers)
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
	if value, given := c.Options["timezone"]; given {
		if guild.Zone, err = when.Zone(value); err != nil {
			return err
		}
	}
	switch role, unset := c.Options["organisers"], c.Options["no_organisers"] == "true"; {
	case role != "" && unset:
		return games.Refuse("organisers_both")
	case role != "" || unset:
		guild.Organisers = role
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

func suggestServer(c *router.Call) ([]chat.Suggestion, error) {
	if c.Focused == "timezone" {
		return c.SuggestZones()
	}
	return suggestOpenTables(c)
}

// suggestOpenTables offers the table of this channel first.
func suggestOpenTables(c *router.Call) ([]chat.Suggestion, error) {
	tables, err := c.Host.OpenTablesIn(c.Place.Key, c.Channel)
	return c.SuggestTables(c.Options["end"], tables), err
}
