package present

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"spelbord/games/table"
	"spelbord/render/words"
)

// Mentions names users so that Discord shows their current names.
func Mentions(language words.Language, users ...string) string {
	const most = 20 // a message has room for little more
	var mentions []string
	for _, user := range users[:min(len(users), most)] {
		mentions = append(mentions, "<@"+user+">")
	}
	return language.List(mentions)
}

// Relative is a time that Discord shows to each reader as "in 3 days".
func Relative(at table.Instant) string { return fmt.Sprintf("<t:%d:R>", at.Time().Unix()) }

// FullTime is a time that Discord shows in each reader's own zone, in full and as "in 3 days".
func FullTime(at table.Instant) string {
	return fmt.Sprintf("<t:%d:F> (%s)", at.Time().Unix(), Relative(at))
}

// MonthName is a month's whole name.
func MonthName(language words.Language, month time.Month) string {
	return strings.Fields(language.Say("daily.months"))[month-1]
}

// Span puts a length of time in words, in the largest unit that measures it.
func Span(language words.Language, d time.Duration) string {
	for _, unit := range []struct {
		key    string
		length time.Duration
	}{{"span.days", 24 * time.Hour}, {"span.hours", time.Hour}, {"span.minutes", time.Minute}} {
		if d%unit.length == 0 {
			return language.Say(unit.key, "Count", int(d/unit.length))
		}
	}
	return language.Say("span.seconds", "Count", int(d/time.Second))
}

// Lines joins the lines that are not empty.
func Lines(lines ...string) string {
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}
