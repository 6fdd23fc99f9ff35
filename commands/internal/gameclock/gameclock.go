// Package gameclock is the option "clock", for the commands that open tables.
package gameclock

import (
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

const longestText = 60

// Feature is the line in /help that leads to the option.
func Feature() feature.Feature {
	return feature.Feature{Help: func(c *router.Call) (string, []feature.HelpItem) { return c.Say("clock.help"), nil }}
}

// Options is the option, for a game that can be played with a clock.
func Options(spec games.Spec) []chat.Option {
	if !spec.Clocks {
		return nil
	}
	return []chat.Option{router.Option("option.play.clock", chat.Option{Min: 1, Max: longestText})}
}

// Read gives the clock that the caller asked for, which is zero if they named none.
func Read(c *router.Call) (table.TimeControl, error) {
	text, given := c.Options["clock"]
	if !given {
		return table.TimeControl{}, nil
	}
	if _, paced := c.Options["pace"]; paced {
		return table.TimeControl{}, games.Refuse("clock_and_pace")
	}
	return table.ParseTimeControl(text)
}

// Understood tells the caller how their clock was read, and what running out of it
// costs. It is empty if there is no clock.
func Understood(c *router.Call, control table.TimeControl) string {
	if control.Base == 0 {
		return ""
	}
	words := present.TimeControl(c.Language, control)
	if control.Base < 24*time.Hour && c.Place.Has(place.Post) { // Elsewhere nobody loses without a claim.
		return c.Say("clock.read_quick", "Clock", words)
	}
	return c.Say("clock.read_slow", "Clock", words)
}
