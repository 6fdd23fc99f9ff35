// Package timelineboard shows the timeline game: the card in question, the
// timeline that it is to go into, and the scores.
package timelineboard

import (
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/games/timeline"
	"spelbord/render"
)

// Board shows the timeline game.
type Board struct{}

// Role is empty: the seats have no colours or sides.
func (Board) Role(int, timeline.View, render.Scene) string { return "" }

// heading says whose timeline is in play, given a way to write names.
func heading(v timeline.View, scene render.Scene, name func(seat int) string) string {
	if v.Turn == games.Nobody {
		return scene.Say("timeline.heading.party", "Round", v.Round, "Rounds", v.Rounds)
	}
	return scene.Say("timeline.heading.seat", "Name", name(v.Turn))
}

// quote is a card's text for a message. Escaping can double its length, so it
// is cut to a limit first and, if need be, again.
func quote(text string, limit int) string {
	const room = 420 // the longest card, with every character escaped
	quoted := render.Escape(render.Clip(text, limit))
	if render.Length(quoted) > room {
		return render.Escape(render.Clip(text, room/2))
	}
	return quoted
}

// escapedWithin is as much of a user's text as fits in a length once it is escaped.
func escapedWithin(text string, length int) string {
	escaped := render.Escape(text)
	for keep := length; render.Length(escaped) > length && keep > 1; keep -= max((render.Length(escaped)-length)/2, 1) {
		escaped = render.Escape(shorten(render.Clean(text), keep))
	}
	return escaped
}

func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}
