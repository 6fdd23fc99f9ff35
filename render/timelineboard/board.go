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

// dateName writes a year, with its day if it has one: "1969", "9 Apr 1940".
func dateName(language words.Language, date timeline.Date) string {
	if date.Day == 0 {
		return YearName(language, date.Year)
	}
	return dayName(language, date.Day) + " " + YearName(language, date.Year)
}

func dayName(language words.Language, day timeline.Day) string {
	months := strings.Fields(language.Say("timeline.months"))
	return language.Say("timeline.day", "Day", day.OfMonth(), "Month", months[min(max(day.Month(), 1), len(months))-1])
}

// gapName names a gap by its neighbours' dates, in a form that can also be typed.
func gapName(language words.Language, gap timeline.Gap) string {
	earlier, later := gap.Ends()
	from, to := dateName(language, earlier), dateName(language, later)
	switch {
	case gap.From == timeline.NoYear:
		return language.Say("timeline.gap.before", "Year", to)
	case gap.To == timeline.NoYear:
		return language.Say("timeline.gap.after", "Year", from)
	case gap.From == gap.To && gap.FromDay != 0:
		from = dayName(language, gap.FromDay)
	case gap.From < 0 && gap.To > 0 && gap.ToDay == 0:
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
	all = slices.DeleteFunc(all, func(s standing) bool { return s.place == 0 }) // never answered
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
