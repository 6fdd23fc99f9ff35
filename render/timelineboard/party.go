package timelineboard

import (
	"strings"

	"spelbord/games"
	"spelbord/games/timeline"
	"spelbord/render"
)

const (
	barLength = 8

	// mostNamed is the most guests who are named for a gap. More are only counted.
	mostNamed = 3
)

// tellAnswers is one line of a party's spread: how many chose a gap, as a bar and a number.
func tellAnswers(event games.Event, scene render.Scene) string {
	told, seats := timeline.ReadEvent(event, string(scene.Language)), event.Numbers[2:]
	bar := ""
	if scene.Answers > 0 {
		filled := min(max((2*barLength*len(seats)+scene.Answers)/(2*scene.Answers), 1), barLength)
		bar = strings.Repeat("▰", filled) + strings.Repeat("▱", barLength-filled) + " "
	}
	line := scene.Say("quiz.spread."+event.Kind, "Bar", bar, "Count", len(seats), "Gap", gapName(scene.Language, told.Gap))
	if len(seats) > mostNamed {
		return line
	}
	return line + " (" + names(seats, scene) + ")"
}
