package when

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"spelbord/games"
	"spelbord/games/table"
)

const (
	// furthestDays is how far ahead anything can be set to start.
	furthestDays = 366
	day          = 24 * time.Hour

	// longestStart keeps the search for a day, a time and a zone among the words short.
	longestStart = 100
)

var (
	stamp      = regexp.MustCompile(`^<t:(\d{1,12})(?::[a-z])?>$`)
	fromNow    = regexp.MustCompile(`^(?:in|om|after|efter|etter|\+) ?| from now$`)
	isoJoint   = regexp.MustCompile(`(\d{4}-\d\d-\d\d)t(\d\d:\d\d(?::00)?)`)
	endingZone = regexp.MustCompile(`^\((.+)\)$`)
)

// Start reads the moment at which something is to begin: "20:00", "friday 19:00",
// "fredag kl 19", "in 10m", "om 2 timmar", "tomorrow 8pm", "2027-01-15 19:00" or
// one of Discord's stamps. A time is read in the zone, unless the text ends in
// another, and is the next such after now. The moment is at most a year ahead.
func Start(text string, now time.Time, zone *time.Location) (time.Time, error) {
	at, code := readStart(tidy(text), now.In(zone))
	switch {
	case code != "":
	case at.Before(now):
		code = "start_past"
	case at.Sub(now) > furthestDays*day:
		code = "start_far"
	default:
		return at.In(zone), nil
	}
	return time.Time{}, games.Refuse(code, "Text", text)
}

// readStart gives a moment, or the code of a refusal.
func readStart(text string, now time.Time) (time.Time, string) {
	if len(text) > longestStart {
		return now, "start_unreadable"
	}
	if part := stamp.FindStringSubmatch(text); part != nil {
		seconds, _ := strconv.ParseInt(part[1], 10, 64)
		return time.Unix(seconds, 0), ""
	}
	if among(text, "now nu nå") {
		return now, ""
	}
	// "19h30" is a time of day, and "in 19h30" a wait. Only a bare "2h" is more likely a wait than a time.
	wait := fromNow.ReplaceAllString(text, "")
	c, isClock := readClock(text)
	if span, ok := table.ParseSpan(wait); ok && (wait != text || !isClock || c.open) {
		return now.Add(span), ""
	}
	words := strings.Fields(strings.ReplaceAll(isoJoint.ReplaceAllString(text, "$1 $2 "), ",", " "))
	at, code := readDayAndTime(words, now)
	for i := len(words) - 1; i > 0 && code == "start_unreadable"; i-- {
		if name, err := Zone(endingZone.ReplaceAllString(strings.Join(words[i:], " "), "$1")); err == nil {
			at, code = readDayAndTime(words[:i], now.In(Location(name)))
		}
	}
	return at, code
}

// readDayAndTime finds a time of day at either end of some words, and a day in the rest.
func readDayAndTime(words []string, now time.Time) (time.Time, string) {
	if d, ok := readDay(strings.Join(words, " "), now); ok && len(words) > 0 {
		if _, isClock := readClock(strings.Join(words, " ")); !isClock {
			return now, d.fault("start_no_time")
		}
	}
	for i := range words {
		head, tail := strings.Join(words[:i], " "), strings.Join(words[i:], " ")
		for _, pair := range [][2]string{{head, tail}, {tail, head}} {
			d, isDay := readDay(pair[0], now)
			if c, isClock := readClock(pair[1]); isDay && isClock {
				return d.at(c, now), d.fault("")
			}
		}
	}
	return now, "start_unreadable"
}

// Next is the first moment after now at which a zone's clocks show a time of
// day, given in minutes after midnight.
func Next(minute int, now time.Time, zone *time.Location) time.Time {
	now = now.In(zone)
	return days{first: dateOf(now), step: 1}.at(clock{minute: minute}, now)
}

// moments lists when a zone's clocks show a time, which is given as if in UTC. When
// the clocks go back there may be two. A time that they skip is moved on with them.
func moments(wall time.Time, zone *time.Location) []time.Time {
	var candidates, found []time.Time
	for _, near := range []time.Duration{-day, day} {
		_, offset := wall.Add(near).In(zone).Zone()
		at := wall.Add(-time.Duration(offset) * time.Second).In(zone)
		if _, actual := at.Zone(); actual == offset {
			found = append(found, at)
		}
		candidates = append(candidates, at)
	}
	if len(found) == 0 {
		return candidates[:1]
	}
	return slices.CompactFunc(found, time.Time.Equal)
}
