package present

import (
	"fmt"
	"strings"
	"time"

	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
)

// longestClockName keeps both times on one line of a phone.
const longestClockName = 12

// TimeControl puts a game clock in words: "10 minutes each, plus 5 seconds a turn".
func TimeControl(language words.Language, control table.TimeControl) string {
	if control.Increment == 0 {
		return language.Say("clock.plain", "Base", Span(language, control.Base))
	}
	return language.Say("clock.increment", "Base", Span(language, control.Base), "Increment", Span(language, control.Increment))
}

// timing is the table's pace or its game clock, for a board's footer.
func (s Shown) timing() string {
	switch {
	case !s.HasClock():
		return s.say("table.pace", "Span", Span(s.Scene.Language, s.Pace))
	case s.Phase == table.Over && s.Began != 0:
		return s.times()
	case s.Timing.Base%time.Minute == 0 && s.Timing.Base < 24*time.Hour && s.Timing.Increment <= time.Minute && s.Began != 0:
		return s.say("clock.short", "Minutes", int(s.Timing.Base.Minutes()), "Seconds", int(s.Timing.Increment.Seconds()))
	}
	return TimeControl(s.Scene.Language, s.Timing)
}

// withTimes adds both players' times to a line, if the table has a game clock.
func (s Shown) withTimes(line string) string {
	if !s.HasClock() {
		return line
	}
	return line + " " + s.times()
}

func (s Shown) times() string {
	var times []string
	for i, seat := range s.Seats {
		name := render.Escape(render.Clip(s.Scene.PlainName(i), longestClockName))
		if seat.Computer != "" && s.Computers() == 1 {
			name = s.say("clock.computer")
		}
		times = append(times, name+" "+s.timeLeft(seat.Time))
	}
	// A line that wraps does so before the times, and not among them.
	return strings.ReplaceAll("⏱️ "+strings.Join(times, " · "), " ", "\u00a0")
}

// timeLeft writes a time as a clock's face does. Seconds are rounded up, so that
// only a clock that has run out shows 0:00.
func (s Shown) timeLeft(left time.Duration) string {
	seconds := int((left + time.Second - 1) / time.Second)
	minutes, hours := seconds/60, seconds/3600
	switch {
	case hours >= 24:
		return s.say("clock.days", "Days", hours/24, "Hours", hours%24)
	case hours > 0 && s.Slow():
		return s.say("clock.hours", "Hours", hours, "Minutes", minutes%60)
	case hours > 0:
		return fmt.Sprintf("%d:%02d:%02d", hours, minutes%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", minutes, seconds%60)
}
