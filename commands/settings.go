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
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render/words"
	"spelbord/store"
)

// shortestInterval keeps a player's own reminders from flooding a channel.
const shortestInterval = 10 * time.Minute

func settingsCommand() router.Command {
	return router.Command{
		Name: "settings",
		Options: []chat.Option{
			languageOption("option.settings.language"),
			router.Option("option.settings.reminders", chat.Option{}, "channel", "direct", "off"),
			router.Option("option.settings.interval", chat.Option{Min: 1, Max: 40}),
			router.Option("option.settings.quiet", chat.Option{Min: 1, Max: 40}),
			router.Option("option.settings.timezone", chat.Option{Min: 1, Max: 60, Suggests: true}),
			router.Option("option.settings.text_boards", chat.Option{Kind: chat.FlagOption}),
			router.Option("option.settings.board_side", chat.Option{}, "own", "fixed"),
			router.Option("option.settings.auto_roll", chat.Option{Kind: chat.FlagOption}),
			router.Option("option.settings.vacation", chat.Option{Kind: chat.NumberOption, Max: host.VacationDays}),
		},
		Run: runSettings, Suggest: suggestZones,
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
	return c.Show(chat.Message{Text: describeSettings(c)})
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
	return text == "0" || router.IsWord(text, "settings.off")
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

func suggestZones(c *router.Call) ([]chat.Suggestion, error) {
	var zones []chat.Suggestion
	for _, zone := range usualZones() {
		zones = append(zones, chat.Suggestion{Label: zone, Value: zone})
	}
	return router.Matching(c.Options["timezone"], zones), nil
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
		quiet = fmt.Sprintf("%02d:%02d–%02d:%02d", user.QuietFrom/60, user.QuietFrom%60, user.QuietUntil/60, user.QuietUntil%60)
	}
	if user.Habits.AwayUntil > now {
		vacation = c.Say("settings.away", "Time", present.Relative(user.Habits.AwayUntil))
	}
	text := c.Say("settings.text",
		"Language", c.Say("language."+cmp.Or(user.Language, "auto")),
		"Reminders", c.Say("option.settings.reminders."+reminders), "Interval", interval,
		"Quiet", quiet, "Zone", "`"+cmp.Or(user.Zone, "UTC")+"`",
		"TextBoards", c.Say("flag."+strconv.FormatBool(user.Habits.TextBoard)),
		"Side", c.Say("option.settings.board_side."+side),
		"AutoRoll", c.Say("flag."+strconv.FormatBool(user.Habits.AutoRoll)),
		"Vacation", vacation, "Days", host.VacationLeft(user, now))
	if user.InboxClosed {
		text += "\n" + c.Say("settings.inbox_closed")
	}
	return text
}
