package formats

import (
	"strings"

	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/names"
)

// loneDate reads a line that is only a date, such as "1961:" or "Year: 1961".
func loneDate(text string) dates.Cut {
	if len(text) > 100 {
		return dates.Cut{}
	}
	if label, value, ok := strings.Cut(text, ": "); ok && names.Of(label).Whole && names.Of(label).IsYear() {
		text = value
	}
	text = strings.TrimRight(text, ": ")
	if inside, ok := strings.CutPrefix(text, "("); ok {
		text = strings.TrimSuffix(inside, ")")
	}
	return dates.Cut{Date: dates.Parse(text), Written: text}
}

// underLoneDates counts the lines of text that lone dates could give a year, in a
// list that has any. A line that has a year of its own at its start needs none.
func underLoneDates(lines []line) int {
	lone, texts := 0, 0
	for _, l := range lines[:min(len(lines), SampleRows)] {
		if loneDate(l.text).LikeYear() {
			lone++
		} else if own := dates.Prefix(l.text); !own.Strong() && (!own.SetOff || !own.LikeYear()) && !dates.Suffix(l.text).Strong() {
			texts++
		}
	}
	if lone == 0 {
		return 0
	}
	return texts
}

// sideOfLoneDates finds out from headings, indents and gaps whether a lone date
// belongs to the text below it or above it. A wrong guess would shift every year by one card.
func sideOfLoneDates(lines []line) (place, rival Place) {
	above, below := 0, 0
	for i, l := range lines[:min(len(lines), SampleRows)] {
		if !loneDate(l.text).LikeYear() {
			continue
		}
		switch {
		case l.level > 0 || i == 0:
			above++
		case i == len(lines)-1 || l.indent > lines[i-1].indent:
			below++
		case lines[i+1].indent > l.indent || lines[i+1].item && !l.item || strings.HasSuffix(l.text, ":") || l.gap && !lines[i+1].gap:
			above++
		case lines[i-1].level > 0 && i > 1 || !l.gap && lines[i+1].gap:
			below++
		}
	}
	switch {
	case above > 2*below:
		return Above, ""
	case below > 2*above:
		return Below, ""
	}
	return Above, Below
}

// takeYearsAbove gives each line the last lone date above it, until a heading ends that date's section.
func (t *Table) takeYearsAbove(lines []line) {
	var year dates.Cut
	var at line
	used, takesNote := true, false
	finish := func() {
		if !used && year.Kind == dates.OneYear {
			t.Rows = append(t.Rows, at.row(year.Written, ""))
		} else if !used {
			t.Asides = append(t.Asides, Aside{at.number, year.Written})
		}
		year, used, takesNote = dates.Cut{}, true, false
	}
	day := ""
	for _, l := range lines {
		lone := loneDate(l.text)
		if l.level > 0 && (at.level == 0 || l.level <= at.level) && lone.Kind != dates.DayOnly || lone.LikeYear() {
			finish()
		}
		switch {
		case lone.LikeYear():
			year, at, used, day = lone, l, false, ""
			continue
		case lone.Kind == dates.DayOnly:
			day, takesNote = lone.Written, false
			continue
		case year.Kind == dates.None && (l.level > 0 || len(t.Rows) == 0), dates.Month(strings.TrimSuffix(l.text, ":")) != 0:
			t.Asides, day, takesNote = append(t.Asides, l.aside()), "", false
			continue
		case takesNote && l.level == 0 && !l.item:
			t.addToNote(l.text)
			continue
		}
		r := l.row(year.Written, l.text)
		r.Group, r.Heading, r.Cells[DayCell] = at.group, at.era, day
		switch own := dates.Prefix(l.text); {
		case own.Kind == dates.DayOnly:
			r.takeDay()
		case own.Strong() && own.Rest != "" && (year.Kind != dates.OneYear || own.Year == year.Year):
			r.Cells[YearCell], r.Cells[TextCell] = own.Written, own.Rest
		case own.Strong() && own.SetOff:
			r.TwoYears = true
		}
		t.Rows, used, takesNote = append(t.Rows, r), true, l.level > 0
	}
	finish()
}

// takeYearsBelow gives each lone date to the heading above it, or else to the line above it.
func (t *Table) takeYearsBelow(lines []line) {
	card, takesNote := -1, false
	for i, l := range lines {
		lone := loneDate(l.text)
		switch {
		case lone.LikeYear() && card >= 0:
			t.Rows[card].Cells[YearCell] = lone.Written
			card = -1
		case lone.LikeYear():
			t.Rows, takesNote = append(t.Rows, l.row(lone.Written, "")), false
		case takesNote && l.level == 0:
			t.addToNote(l.text)
		case l.level > 0 && i+1 < len(lines) && lines[i+1].level > 0:
			t.Asides = append(t.Asides, l.aside())
		default:
			card, takesNote = len(t.Rows), l.level > 0 && i > 0
			t.Rows = append(t.Rows, l.row("", l.text))
		}
	}
}
