package table

import (
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"spelbord/games"
)

// The limits of a game clock.
const (
	shortestClock    = 30 * time.Second
	longestClock     = 90 * day
	longestIncrement = longestPace
)

// TimeControl is a game clock: each player's time for the whole game, and what
// each of their turns adds. The zero value is no clock.
type TimeControl struct {
	Base      time.Duration `cbor:"1,keyasint,omitempty"`
	Increment time.Duration `cbor:"2,keyasint,omitempty"`
}

// pace is the time for each move that the clock resembles. It decides all that
// a table does by its pace, other than the deadline. A clock of a day is
// therefore the shortest that is slow without a long increment.
func (c TimeControl) pace() time.Duration {
	return min(max(c.Base/24+c.Increment, shortestPace), longestPace)
}

// Longest is the most time that two players can use on so many turns each, if
// nothing stops the clock and nobody is given more.
func (c TimeControl) Longest(turns int) time.Duration {
	return 2*(c.Base+time.Duration(turns)*(c.Increment+freeTime)) + c.grace()
}

// grace is how long the opponent may judge a player whose time has run out, and
// what Give more time gives. It is zero for a clock that loses at once.
func (c TimeControl) grace() time.Duration {
	if c.Base < day {
		return 0
	}
	return max(c.Increment, day)
}

var (
	clockJoint = regexp.MustCompile(`,?\s*(?:[+|]|\b(?:pluss?|with|med)\b)\s*`)
	clockTail  = regexp.MustCompile(`\s*\b(?:(?:of|i)\s+)?(?:increment|inkrement|inc|bonus|extra|ekstra|tillägg|tillegg|each|var|hver)\.?$`)
	bareNumber = regexp.MustCompile(`^(?:\d+(?:[.,]\d+)?|\.\d+|\d*½)$`)
)

// ParseTimeControl reads a game clock. Bare numbers are minutes and seconds, as in
// "10+5", and either part may name its units as ParseSpan reads them: "7d+12h".
func ParseTimeControl(text string) (TimeControl, error) {
	unreadable := games.Refuse("clock_unreadable", "Text", text)
	plain := norm.NFKC.String(strings.ReplaceAll(text, "1/2", "½"))
	plain = strings.ToLower(strings.Trim(strings.ReplaceAll(plain, "1⁄2", "½"), " \t\n\"'`“”"))
	parts := clockJoint.Split(plain, -1)
	if len(parts) == 1 {
		parts = append(parts, "0")
	}
	base, bareBase, baseRead := clockPart(parts[0], "min")
	increment, bareIncrement, incrementRead := clockPart(parts[1], "s")
	switch {
	case len(parts) > 2 || !baseRead || !incrementRead:
		return TimeControl{}, unreadable
	case bareBase && increment >= time.Hour, !bareBase && base >= day && bareIncrement && increment > 0:
		// Neither "7+12h" nor "7d+12" is likely to mean minutes or seconds.
		return TimeControl{}, games.Refuse("clock_units", "Text", text)
	case base < shortestClock || base > longestClock || increment > longestIncrement:
		return TimeControl{}, games.Refuse("clock_range")
	}
	return TimeControl{base, increment}, nil
}

// clockPart reads one side of the plus. A bare number has the usual unit.
func clockPart(text, usualUnit string) (span time.Duration, bare, ok bool) {
	text = clockTail.ReplaceAllString(perMove.ReplaceAllString(text, ""), "")
	bare = bareNumber.MatchString(text)
	if bare {
		text += " " + usualUnit
	}
	span, ok = ParseSpan(text)
	return span, bare, ok
}
