package tournament

import (
	"cmp"
	"time"

	"spelbord/commands/present"
)

// A sign-up reckons with games of longGame moves by both players together, and in slow
// games with players who each make dailyMoves of them a day.
const (
	longGame   = 100
	dailyMoves = 3
)

// duration says how long the tournament will take. Hardly anybody uses all the time of
// a slow game, so the worst case would tell an organiser little, and is small print.
func (w wording) duration() string {
	field := max(w.signedUp(), w.needs())
	rounds := cmp.Or(w.Settings.Rounds, w.Settings.Format.Rounds(field))
	span := func(d time.Duration) string { return present.Span(w.language, roundUp(d)) }
	longest, likely := w.Settings.longestGame(), longGame*day/(2*dailyMoves)
	if longest <= likely {
		return w.say("tournament.signup.longest", "Players", field, "Count", rounds, "Moves", longGame, "Span", span(time.Duration(rounds)*longest))
	}
	return present.Lines(
		w.say("tournament.signup.likely", "Players", field, "Count", rounds, "Daily", dailyMoves, "Span", span(time.Duration(rounds)*likely)),
		w.say("tournament.signup.slowest", "Moves", longGame, "Span", span(longest)),
	)
}

// longestGame is how long a game of longGame moves takes if all its time is used.
func (s settings) longestGame() time.Duration {
	if s.Clock.Base != 0 {
		return s.Clock.Longest(longGame / 2)
	}
	return longGame * s.Pace
}

// roundUp rounds a long time up to whole hours, or to whole days.
func roundUp(d time.Duration) time.Duration {
	unit := time.Hour
	if d > 2*day {
		unit = day
	}
	return (d + unit - 1).Truncate(unit)
}
