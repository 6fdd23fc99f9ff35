package commands

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render/words"
	"spelbord/store"
)

// shortestInterval keeps a player's own reminders from flooding a channel.
const shortestInterval = 10 * time.Minute

func settingsCommand() command {
	return command{
		name: "settings", direct: true,
		options: []chat.Option{
			languageOption("option.settings.language"),
			option("option.settings.reminders", chat.Option{}, "channel", "direct", "off"),
			option("option.settings.interval", chat.Option{Min: 1, Max: 40}),
			option("option.settings.quiet", chat.Option{Min: 1, Max: 40}),
			option("option.settings.timezone", chat.Option{Min: 1, Max: 60, Suggests: true}),
			option("option.settings.text_boards", chat.Option{Kind: chat.FlagOption}),
			option("option.settings.board_side", chat.Option{}, "own", "fixed"),
			option("option.settings.auto_roll", chat.Option{Kind: chat.FlagOption}),
			option("option.settings.vacation", chat.Option{Kind: chat.NumberOption, Max: host.VacationDays}),
		},
		run: runSettings, suggest: suggestZones,
	}
}

func languageOption(key string) chat.Option {
	o := option(key, chat.Option{})
	for _, value := range []string{"auto", "en", "sv", "no"} {
		o.Choices = append(o.Choices, chat.Choice{Label: phrase("language." + value), Value: value})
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

func runSettings(c *call) (chat.Reply, error) {
	if len(c.Options) > 0 {
		user, lanes, err := c.host.ChangeUser(c.User.ID, c.applySettings)
		if err != nil {
			return chat.Reply{}, err
		}
		c.owe(lanes)
		c.settings, c.language = user, words.Match(cmp.Or(user.Language, c.Locale))
	}
	return c.show(chat.Message{Text: c.describeSettings()})
}

func (c *call) applySettings(user *store.User) (err error) {
	user.Locale = string(words.Match(c.Locale))
	for name, value := range c.Options {
		switch value = strings.TrimSpace(value); name {
		case "language":
			user.Language = chosenLanguage(value)
		case "reminders":
			user.Habits.NoReminders, user.Direct, user.InboxClosed = value == "off", value == "direct", false
		case "interval":
			user.Habits.RemindEvery, err = readInterval(value)
		case "quiet":
			user.QuietFrom, user.QuietUntil, err = readQuietHours(value)
		case "timezone":
			user.Zone, err = readZone(value)
		case "text_boards":
			user.Habits.TextBoard = value == "true"
		case "board_side":
			user.Habits.FixedSide = value == "fixed"
		case "auto_roll":
			user.Habits.AutoRoll = value == "true"
		case "vacation":
			days, _ := c.number(name)
			err = host.BookVacation(user, days, c.host.Now())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func saysOff(text string) bool {
	return text == "0" || isWord(text, "settings.off")
}

func readInterval(text string) (time.Duration, error) {
	if saysOff(text) {
		return 0, nil
	}
	interval, err := table.ParsePace(text)
	if err != nil || interval < shortestInterval {
		return 0, games.Refuse("interval")
	}
	return interval, nil
}

var quietHours = regexp.MustCompile(`^([01]?\d|2[0-4])(?:[:.]([0-5]\d))?\s*[-–]\s*([01]?\d|2[0-4])(?:[:.]([0-5]\d))?$`)

// readQuietHours reads "22-7" or "22:30–06:45" as minutes after midnight.
func readQuietHours(text string) (from, until int, err error) {
	if saysOff(text) {
		return 0, 0, nil
	}
	parts := quietHours.FindStringSubmatch(text)
	if parts == nil {
		return 0, 0, games.Refuse("quiet_hours")
	}
	minutes := func(hour, minute string) int {
		h, _ := strconv.Atoi(hour)
		m, _ := strconv.Atoi(minute)
		return h%24*60 + m
	}
	return minutes(parts[1], parts[2]), minutes(parts[3], parts[4]), nil
}

// usualZones are the ones that autocomplete offers. Any other is accepted too.
func usualZones() []string {
	return strings.Fields(`Europe/Stockholm Europe/Oslo Europe/Copenhagen Europe/Helsinki Atlantic/Reykjavik UTC
		Europe/London Europe/Berlin Europe/Paris Europe/Madrid Europe/Rome Europe/Warsaw Europe/Athens Europe/Kyiv
		Europe/Istanbul America/New_York America/Chicago America/Denver America/Los_Angeles America/Toronto
		America/Mexico_City America/Sao_Paulo Africa/Cairo Africa/Lagos Africa/Nairobi Africa/Johannesburg Asia/Dubai
		Asia/Kolkata Asia/Bangkok Asia/Singapore Asia/Shanghai Asia/Seoul Asia/Tokyo Australia/Perth Australia/Sydney
		Pacific/Auckland`)
}

func readZone(text string) (string, error) {
	for _, zone := range usualZones() {
		if _, city, _ := strings.Cut(zone, "/"); strings.EqualFold(text, zone) || city != "" && strings.EqualFold(text, city) {
			return zone, nil
		}
	}
	if _, err := time.LoadLocation(text); err != nil || !strings.Contains(text, "/") {
		return "", games.Refuse("zone", "Text", text)
	}
	return text, nil
}

func suggestZones(c *call) ([]chat.Suggestion, error) {
	var zones []chat.Suggestion
	for _, zone := range usualZones() {
		zones = append(zones, chat.Suggestion{Label: zone, Value: zone})
	}
	return matching(c.Options["timezone"], zones), nil
}

func (c *call) describeSettings() string {
	user, now, off := c.settings, c.host.Now(), c.say("settings.off")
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
		interval = present.Span(c.language, user.Habits.RemindEvery)
	}
	if user.QuietFrom != user.QuietUntil {
		quiet = fmt.Sprintf("%02d:%02d–%02d:%02d", user.QuietFrom/60, user.QuietFrom%60, user.QuietUntil/60, user.QuietUntil%60)
	}
	if user.Habits.AwayUntil > now {
		vacation = c.say("settings.away", "Time", present.Relative(user.Habits.AwayUntil))
	}
	text := c.say("settings.text",
		"Language", c.say("language."+cmp.Or(user.Language, "auto")),
		"Reminders", c.say("option.settings.reminders."+reminders), "Interval", interval,
		"Quiet", quiet, "Zone", "`"+cmp.Or(user.Zone, "UTC")+"`",
		"TextBoards", c.say("flag."+strconv.FormatBool(user.Habits.TextBoard)),
		"Side", c.say("option.settings.board_side."+side),
		"AutoRoll", c.say("flag."+strconv.FormatBool(user.Habits.AutoRoll)),
		"Vacation", vacation, "Days", host.VacationLeft(user, now))
	if user.InboxClosed {
		text += "\n" + c.say("settings.inbox_closed")
	}
	return text
}
