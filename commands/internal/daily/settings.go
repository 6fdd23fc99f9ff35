package daily

import (
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/when"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/store"
)

// Options are the options of /server that set the morning post.
func Options() []chat.Option {
	return []chat.Option{
		router.Option("option.server.daily", chat.Option{Kind: chat.ChannelOption}),
		router.Option("option.server.daily_time", chat.Option{Min: 1, Max: 40}),
		router.Option("option.server.daily_off", chat.Option{Kind: chat.FlagOption}),
	}
}

// CheckChannel refuses a channel for the morning post that the bot cannot post
// in. It may ask Discord, so it comes before the transaction.
func CheckChannel(c *router.Call) error {
	channel, given := c.Options["daily"]
	if !given {
		return nil
	}
	if c.Options["daily_off"] == "true" {
		return games.Refuse("daily_on_and_off")
	}
	if channel == c.Channel {
		if err := c.Place.Need(place.Post); err != nil || c.Lookup == nil || c.Lookup.Admission(c.Ctx) == (chat.Admission{}) {
			return err
		}
	} else if c.Lookup == nil || c.Lookup.MayPostIn(c.Ctx, channel) {
		return nil
	}
	return games.Refuse("daily_channel", "Channel", router.ChannelList(c.Language, []string{channel}))
}

// Configure applies the caller's [Options] to a server whose other settings are
// already changed, since its time zone moves the post too. It gives the line about
// the post for the server's settings.
func Configure(c *router.Call, tx *host.Transaction, server store.Guild) (line string, err error) {
	m := loadMorning(tx.Tx, server.ID)
	typed, timed := c.Options["daily_time"]
	channel, named := c.Options["daily"]
	if timed {
		if m.Minute, err = when.TimeOfDay(typed); err != nil {
			return "", err
		}
	}
	if m.Number == 0 && (timed || named) {
		m.Number = tx.NextNumber()
	}
	if named && m.Channel == "" {
		m.Named = max(m.Named, dateAt(tx.Now, server.Zone)-1) // A post that is turned on within a month does not look back.
	}
	if named {
		m.Channel, m.Language = channel, string(c.PublicLanguage())
		m.start(tx.Now, server.Zone)
	}
	if c.Options["daily_off"] == "true" {
		m.Channel, m.Lost = "", ""
	}
	if m.Number != 0 {
		m.save(tx, server)
	}
	switch {
	case m.Lost != "":
		return c.Say("daily.setting.lost", "Channel", m.Lost), nil
	case m.Channel == "":
		return c.Say("daily.setting.off"), nil
	case m.Resting:
		return c.Say("daily.setting.resting", "Channel", m.Channel), nil
	}
	return c.Say("daily.setting.on", "Channel", m.Channel, "Time", when.Clock(m.Minute), "Zone", when.Location(server.Zone).String(),
		"Next", present.Relative(m.due(tx.Now, server.Zone))), nil
}
