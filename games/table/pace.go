package table

import (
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

// ParsePace reads a time for each move as ParseSpan does, and holds it to the
// limits of a pace.
func ParsePace(text string) (time.Duration, error) {
	pace, ok := ParseSpan(text)
	if !ok {
		return 0, games.Refuse("pace_unreadable", "Text", text)
	}
	if pace < shortestPace || pace > longestPace {
		return 0, games.Refuse("pace_range")
	}
	return pace, nil
}
