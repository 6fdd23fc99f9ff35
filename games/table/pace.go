package table

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"spelbord/games"
)

// The limits of a pace, and the one that a table has unless another is chosen.
const (
	shortestPace = 30 * time.Second
	longestPace  = 14 * day
	DefaultPace  = 3 * day

	day = 24 * time.Hour
)

var spanPart = regexp.MustCompile(`^(\d{1,7}(?:[.,]\d{1,2})?)\s*(\pL+)[\s,]*(?:(?:and|och|og)\s+)?`)

// ParsePace reads a time for each move as people type it, in any of our
// languages: "90s", "10m", "1h30m", "1,5 timmar", "3 days".
func ParsePace(text string) (time.Duration, error) {
	var pace float64
	rest := strings.ToLower(strings.TrimSpace(text))
	for {
		part := spanPart.FindStringSubmatch(rest)
		if part == nil || unitOf(part[2]) == 0 {
			return 0, games.Refuse("pace_unreadable", "Text", text)
		}
		number, err := strconv.ParseFloat(strings.Replace(part[1], ",", ".", 1), 64)
		if err != nil {
			return 0, err
		}
		pace += number * float64(unitOf(part[2]))
		if rest = rest[len(part[0]):]; rest == "" {
			break
		}
	}
	if pace < float64(shortestPace) || pace > float64(longestPace) {
		return 0, games.Refuse("pace_range")
	}
	return time.Duration(pace).Round(time.Second), nil
}

func unitOf(word string) time.Duration {
	switch word {
	case "s", "sec", "secs", "second", "seconds", "sek", "sekund", "sekunder":
		return time.Second
	case "m", "min", "mins", "minute", "minutes", "minut", "minuter", "minutt", "minutter":
		return time.Minute
	case "h", "hr", "hrs", "hour", "hours", "t", "tim", "timme", "timmar", "time", "timer":
		return time.Hour
	case "d", "day", "days", "dag", "dagar", "dager", "dygn", "døgn":
		return day
	case "w", "week", "weeks", "v", "vecka", "veckor", "u", "uke", "uker":
		return 7 * day
	}
	return 0
}
