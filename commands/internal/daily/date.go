package daily

import (
	"time"

	"spelbord/commands/internal/when"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/render/words"
)

// date is a date of the calendar, as days since 1 January 1970. It has no zone.
type date uint64

const (
	day = 24 * time.Hour

	// A date begins first at UTC+14, and ends last at UTC−12.
	earliestOffset = 14 * time.Hour
	latestOffset   = -12 * time.Hour

	// keptDays is how long after its beginning in UTC all of a date is deleted. By
	// then the next date has ended everywhere, and with it the last morning post
	// that could tell of this one.
	keptDays = 3
)

// dateAt is the date of an instant in a zone, given by its stored name.
func dateAt(now table.Instant, zone string) date {
	_, offset := now.Time().In(when.Location(zone)).Zone()
	return dateAtOffset(now, time.Duration(offset)*time.Second)
}

func dateAtOffset(now table.Instant, offset time.Duration) date {
	return date(now.Add(offset).Time().Unix() / int64(day/time.Second))
}

// newestDate is the last that has begun anywhere, and oldestDate the first that has not ended everywhere.
func newestDate(now table.Instant) date { return dateAtOffset(now, earliestOffset) }
func oldestDate(now table.Instant) date { return dateAtOffset(now, latestOffset) }

// utc is the date's midnight in UTC.
func (d date) utc() time.Time { return time.Unix(int64(d)*int64(day/time.Second), 0).UTC() }

// start is the date's first instant in a zone. That is not always 00:00, since
// some zones move their clocks at midnight.
func (d date) start(zone string) table.Instant {
	eve, location := (d - 1).utc(), when.Location(zone)
	return table.At(when.Next(0, time.Date(eve.Year(), eve.Month(), eve.Day(), 12, 0, 0, 0, location), location))
}

func (d date) end(zone string) table.Instant { return (d + 1).start(zone) }

// at is when a zone's clocks first show a time of day on the date. A time that
// they skip moves on with them, but not into the next date.
func (d date) at(minute int, zone string) table.Instant {
	shown := when.Next(minute, d.start(zone).Add(-time.Second).Time(), when.Location(zone))
	return min(table.At(shown), d.end(zone).Add(-time.Minute))
}

func (d date) firstOfMonth() date { return d + 1 - date(d.utc().Day()) }

func (d date) expiry() table.Instant { return table.At((d + keptDays).utc()) }

// String is the date as 2030-03-04.
func (d date) String() string { return d.utc().Format(time.DateOnly) }

func (d date) name(language words.Language) string {
	return language.Say("daily.date", "Day", d.utc().Day(), "Month", present.MonthName(language, d.utc().Month()))
}
