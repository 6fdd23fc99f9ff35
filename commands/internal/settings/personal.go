// Package settings is /settings and /server. Each setting can be typed as an option,
// or changed by menus and buttons.
package settings

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/when"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render/words"
	"spelbord/store"
)

// shortestInterval keeps a player's own reminders from flooding a channel.
const shortestInterval = 10 * time.Minute

// personalVerb is the verb of the controls of /settings, which [sheet] describes.
const personalVerb present.Verb = "setting"

// Button opens the settings of whoever taps it.
func Button(label string) chat.Button {
	return present.Control{Verb: personalVerb}.Button(label, chat.Plain)
}

// Personal is /settings.
func Personal() router.Command {
	s := personalSheet()
	return router.Command{
		Name: "settings", Options: s.options,
		Run: s.run, Suggest: (*router.Call).SuggestZones, Clicks: router.Clicks{s.verb: s.click},
	}
}

func personalOptions() []chat.Option {
	return []chat.Option{
		languageOption("option.settings.language"),
		router.Option("option.settings.reminders", chat.Option{}, "channel", "direct", "off"),
		router.Option("option.settings.interval", chat.Option{Min: 1, Max: 40}),
		router.Option("option.settings.quiet", chat.Option{Min: 1, Max: 40}),
		router.Option("option.settings.timezone", chat.Option{Max: 100, Suggests: true}),
		router.Option("option.settings.text_boards", chat.Option{Kind: chat.FlagOption}),
		router.Option("option.settings.board_side", chat.Option{}, "own", "fixed"),
		router.Option("option.settings.auto_roll", chat.Option{Kind: chat.FlagOption}),
		router.Option("option.settings.confirm", chat.Option{Kind: chat.FlagOption}),
		router.Option("option.settings.vacation", chat.Option{Kind: chat.NumberOption, Max: host.VacationDays}),
	}
}

func languageOption(key string) chat.Option {
	o := router.Option(key, chat.Option{})
	for _, value := range []string{"auto", "en", "sv", "no"} {
		o.Choices = append(o.Choices, chat.Choice{Label: router.Phrase("language." + value), Value: value})
	}
	return o
}

// chosenLanguage is what to store for a language option: nothing for "auto".
func chosenLanguage(value string) string {
	if slices.Contains(words.Languages(), words.Language(value)) {
		return value
	}
	return ""
}

func runSettings(c *router.Call) (chat.Reply, error) {
	if len(c.Options) > 0 {
		user, lanes, err := c.Host.ChangeUser(c.User.ID, func(user *store.User) error { return applySettings(c, user) })
		if err != nil {
			return chat.Reply{}, err
		}
		c.Owe(lanes)
		c.UseSettings(user)
	}
	return personalSheet().overview(c, describeSettings(c))
}

func applySettings(c *router.Call, user *store.User) (err error) {
	user.Locale = string(words.Match(c.Locale))
	for name, value := range c.Options {
		switch value = strings.TrimSpace(value); name {
		case "language":
			user.Language = chosenLanguage(value)
		case "reminders":
			user.Habits.NoReminders, user.Direct, user.InboxClosed = value == "off", value == "direct", false
		case "interval":
			user.Habits.RemindEvery, err = ReadInterval(value)
		case "quiet":
			user.QuietFrom, user.QuietUntil, err = ReadQuietHours(value)
		case "timezone":
			user.Zone, err = when.Zone(value)
		case "text_boards":
			user.Habits.TextBoard = value == "true"
		case "board_side":
			user.Habits.FixedSide = value == "fixed"
		case "auto_roll":
			user.Habits.AutoRoll = value == "true"
		case "confirm":
			user.Confirm = value == "true"
		case "vacation":
			days, _ := c.Number(name)
			err = host.BookVacation(user, days, c.Host.Now())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func saysOff(text string) bool {
	return slices.Contains(strings.Fields("0 none never no ingen inga aldrig aldri nej nei"), strings.ToLower(text)) || router.IsWord(text, "settings.off")
}

// ReadInterval reads how often a player wants to be reminded. It is 0 for never.
func ReadInterval(text string) (time.Duration, error) {
	if saysOff(text) {
		return 0, nil
	}
	interval, err := table.ParsePace(text)
	if err != nil || interval < shortestInterval {
		return 0, games.Refuse("interval")
	}
	return interval, nil
}

// ReadQuietHours reads quiet hours as minutes after midnight.
func ReadQuietHours(text string) (from, until int, err error) {
	if saysOff(text) {
		return 0, 0, nil
	}
	return when.Hours(text)
}

func describeSettings(c *router.Call) string {
	user, now, off := c.Settings, c.Host.Now(), c.Say("settings.off")
	reminders, side := "channel", "own"
	if user.Habits.NoReminders {
		reminders = "off"
	} else if user.Direct {
		reminders = "direct"
	}
	if user.Habits.FixedSide {
		side = "fixed"
	}
	interval, quiet, vacation := off, off, off
	if user.Habits.RemindEvery != 0 {
		interval = present.Span(c.Language, user.Habits.RemindEvery)
	}
	if user.QuietFrom != user.QuietUntil {
		quiet = when.Clock(user.QuietFrom) + "–" + when.Clock(user.QuietUntil)
	}
	if user.Habits.AwayUntil > now {
		vacation = c.Say("settings.away", "Time", present.Relative(user.Habits.AwayUntil))
	}
	// The balance counts the whole of a running vacation as spent.
	afterwards := user
	afterwards.Habits.AwayUntil = 0
	text := c.Say("settings.text",
		"Language", c.Say("language."+cmp.Or(user.Language, "auto")),
		"Reminders", c.Say("option.settings.reminders."+reminders), "Interval", interval,
		"Quiet", quiet, "Zone", c.SayZone(user.Zone),
		"TextBoards", c.Say("flag."+strconv.FormatBool(user.Habits.TextBoard)),
		"Side", c.Say("option.settings.board_side."+side),
		"AutoRoll", c.Say("flag."+strconv.FormatBool(user.Habits.AutoRoll)),
		"Confirm", c.Say("flag."+strconv.FormatBool(user.Confirm)),
		"Vacation", vacation, "Days", host.VacationLeft(afterwards, now))
	if user.InboxClosed {
		text += "\n" + c.Say("settings.inbox_closed")
	}
	return text
}
