package timelineboard

import (
	"strings"

	"spelbord/games/timeline"
	"spelbord/render"
)

const (
	// mostGapButtons is how many gaps get a button each. One that names two events
	// fills a phone's width, so more of them go in a menu.
	mostGapButtons = 4

	// How long a gap's label is: what a phone shows of a button, and Discord's limits.
	buttonLabel  = 42
	longestLabel = 80
	menuLine     = 100
)

// hasEvents reports whether a line has the texts of its cards. A snapshot of the
// first release lacks them until its next change.
func hasEvents(line timeline.Line) bool { return line[0].Text != "" }

// gapLabel names a gap by its neighbours' dates and then their events, which are
// cut to keep the whole to about a length.
func gapLabel(line timeline.Line, gap timeline.Gap, length int, scene render.Scene) string {
	const between, leastEvent = " → ", 12
	var events []string
	earlier, later := line.Neighbours(gap)
	for _, card := range []*timeline.Placed{earlier, later} {
		if card != nil && card.Text != "" {
			events = append(events, withoutArticle(labelled(*card, scene), scene))
		}
	}
	name := gapName(scene.Language, gap)
	if len(events) == 0 {
		return name
	}
	name += timeline.LabelMark
	room := (length - render.Length(name) - (len(events)-1)*render.Length(between)) / len(events)
	for i := range events {
		events[i] = shorten(events[i], max(room, leastEvent))
	}
	return render.Clip(name+strings.Join(events, between), longestLabel)
}

// gapEntry is a gap in a menu, which has a line for each neighbour.
func gapEntry(line timeline.Line, gap timeline.Gap, scene render.Scene) render.Choice {
	choice := render.Choice{Label: gapName(scene.Language, gap), Move: timeline.Move{Gap: gap}.String()}
	if !hasEvents(line) {
		return choice
	}
	side := func(key string, card *timeline.Placed, length int) string {
		name := scene.Say(key, "Year", dateName(scene.Language, card.Date())) + timeline.LabelMark
		return name + shorten(labelled(*card, scene), length-render.Length(name))
	}
	switch earlier, later := line.Neighbours(gap); {
	case earlier == nil:
		choice.Label = side("timeline.gap.before", later, longestLabel)
	case later == nil:
		choice.Label = side("timeline.gap.after", earlier, longestLabel)
	default:
		choice.Label, choice.Detail = side("timeline.gap.after", earlier, longestLabel), side("timeline.gap.before", later, menuLine)
	}
	return choice
}

// eventOf is a placed card's event, in plain text.
func eventOf(card timeline.Placed, scene render.Scene) string {
	return render.Clean(card.Text.In(string(scene.Language)))
}

// labelled is an event for a label. A client may send a label back as a typed move,
// so a mention in it is broken with a zero-width space.
func labelled(card timeline.Placed, scene render.Scene) string {
	return strings.ReplaceAll(eventOf(card, scene), "@", "@\u200b")
}

// withoutArticle drops a first word that says nothing, where every letter counts.
func withoutArticle(text string, scene render.Scene) string {
	for article := range strings.FieldsSeq(scene.Say("timeline.articles")) {
		if rest, found := strings.CutPrefix(text, article+" "); found {
			return rest
		}
	}
	return text
}

// shorten cuts a text to a length, between words unless that wastes much of it.
func shorten(text string, length int) string {
	clipped := render.Clip(text, length)
	if clipped == text {
		return text
	}
	kept := strings.TrimSuffix(clipped, "…")
	if space := strings.LastIndex(text[:len(kept)+1], " "); space >= len(kept)*3/4 {
		kept = kept[:space]
	}
	return strings.TrimRight(kept, " ,:;") + "…"
}
