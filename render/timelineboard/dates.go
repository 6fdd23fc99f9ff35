package timelineboard

import (
	"strconv"
	"strings"

	"spelbord/games"
	"spelbord/games/timeline"
	"spelbord/render/words"
)

// CardDate names a card's year, with its day if it has one.
func CardDate(language words.Language, card games.Card) string {
	return dateName(language, timeline.DateOf(card))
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
