// Package timelineboard shows the timeline game: the card in question, the
// timeline that it is to go into, and the scores.
package timelineboard

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"spelbord/games"
	"spelbord/games/timeline"
	"spelbord/render"
	"spelbord/render/words"
)

// Board shows the timeline game.
type Board struct{}

// Role is empty: the seats have no colours or sides.
func (Board) Role(int, timeline.View, render.Scene) string { return "" }

// categoryName is a built-in category in the reader's language, or a deck's own
// as it was written. It is plain text.
func categoryName(language words.Language, category string) string {
	if key := "timeline.category." + category; language.Has(key) {
		return language.Say(key)
	}
	return render.Clean(category)
}

// YearName writes a year as people do: "1969", "44 BC", "10,000 BC".
func YearName(language words.Language, year int) string {
	if year < 0 {
		return language.Say("timeline.year.bc", "Year", digits(language, -year))
	}
	return digits(language, year)
}

// digits groups a number's digits by three, unless it has at most four.
func digits(language words.Language, n int) string {
	text := strconv.Itoa(n)
	if len(text) <= 4 {
		return text
	}
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + language.Say("timeline.year.thousands") + text[i:]
	}
	return text
}

// gapName names a gap by its neighbours, in a form that can also be typed.
func gapName(language words.Language, gap timeline.Gap) string {
	from, to := YearName(language, gap.From), YearName(language, gap.To)
	switch {
	case gap.From == timeline.NoYear:
		return language.Say("timeline.gap.before", "Year", to)
	case gap.To == timeline.NoYear:
		return language.Say("timeline.gap.after", "Year", from)
	case gap.From < 0 && gap.To > 0:
		to = language.Say("timeline.year.ad", "Year", to)
	}
	return from + " – " + to
}

// standing is a seat with its place.
type standing struct{ seat, place int }

// standings lists the seats to show: all of them in seat order, or a party's
// best so many.
func standings(v timeline.View, most int) []standing {
	all := make([]standing, len(v.Players))
	for seat, place := range v.Places() {
		all[seat] = standing{seat, place}
	}
	if v.Mode != timeline.Party {
		return all
	}
	slices.SortStableFunc(all, func(a, b standing) int { return cmp.Compare(a.place, b.place) })
	return all[:min(most, len(all))]
}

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

func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}
