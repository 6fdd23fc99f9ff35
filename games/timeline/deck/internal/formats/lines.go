package formats

import (
	"regexp"
	"strconv"
	"strings"

	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/plain"
)

// Place is where a list has its years.
type Place string

// The places of a year: in its card's line, or on a line of its own.
const (
	First  Place = "first"
	Last   Place = "last"
	Within Place = "within"
	Above  Place = "above"
	Below  Place = "below"
)

// Places lists every place.
func Places() []Place { return []Place{First, Last, Within, Above, Below} }

// The columns of a table that was cut from lines.
const (
	YearCell = iota
	TextCell
	DayCell
	NoteCell
)

// cutLines turns lines such as "1969 Moon landing" or "Moon landing (1969)" into
// years and texts. All lines must have the year in the same place, or "Apollo
// 11" would pass for a card.
func cutLines(lines []line, options Options) Table {
	t := Table{Keys: []string{"year", "text", "date", "note"}}
	if isNumbered(lines) {
		for i := range lines {
			if !loneDate(lines[i].text).LikeYear() {
				lines[i].text = withoutNumber(lines[i].text)
			}
		}
	}
	t.Place = options.Place
	if t.Place == "" {
		t.Place, t.Rival = findPlace(lines)
	}
	switch t.Place {
	case Above:
		t.takeYearsAbove(lines)
	case Below:
		t.takeYearsBelow(lines)
	default:
		t.takeYearsInLines(lines)
	}
	return t
}

// CutColumn reads one column of a table as plain lines, for when its cells hold
// both year and text. The other columns follow the four that lines have.
func (t Table) CutColumn(first, column int, keys []string, options Options) Table {
	var lines []line
	byNumber := map[int]Row{}
	for _, r := range t.Rows[first:] {
		lines = append(lines, line{number: r.Number, text: r.Cell(column), group: r.Group, era: r.Heading})
		byNumber[r.Number] = r
	}
	cut := cutLines(lines, options)
	for i, r := range cut.Rows {
		for j, cell := range byNumber[r.Number].Cells {
			if j == column {
				cell = ""
			}
			cut.Rows[i].Cells = append(cut.Rows[i].Cells, cell)
		}
	}
	t.Rows, t.Keys, t.Place, t.Rival, t.Separator = cut.Rows, append(cut.Keys, keys...), cut.Place, cut.Rival, ""
	t.Asides = append(t.Asides, cut.Asides...)
	return t
}

// score is how well one way of cutting fits the first lines. In the weight a
// short number counts for less, as it is more often part of the text.
type score struct{ lines, strong, setOff, weight int }

func tally(lines []line, cut func(string) dates.Cut) (s score) {
	for _, l := range lines[:min(len(lines), SampleRows)] {
		c := cut(l.text)
		if c.Kind == dates.None || c.Rest == "" {
			continue
		}
		s.lines++
		if c.Strong() {
			s.strong++
			s.weight += 4
		} else {
			s.weight += min(len(c.Written), 3)
		}
		if c.SetOff {
			s.setOff++
			s.weight += 2
		}
	}
	return s
}

// onlyDate finds a date in a sentence. Source code is no sentence.
func onlyDate(text string) dates.Cut {
	if cut, count := dates.Within(text); count == 1 && !strings.ContainsAny(text, "{}=<\t") {
		return cut
	}
	return dates.Cut{Rest: text}
}

// findPlace goes by the whole list, and names a rival if it cannot choose.
func findPlace(lines []line) (place, rival Place) {
	first, last := tally(lines, dates.Prefix), tally(lines, dates.Suffix)
	if 2*underLoneDates(lines) > max(first.strong, last.strong)*3 {
		return sideOfLoneDates(lines)
	}
	place, rival = First, Last
	if last.weight > first.weight {
		place, rival, first, last = Last, First, last, first
	}
	within := tally(lines, onlyDate)
	// In "Hastings 1066 5" the last number is a score.
	outdone := 4*within.strong >= 3*first.lines && 2*first.strong < within.strong && 2*first.setOff <= first.lines
	if 2*within.strong > 3*first.lines || outdone {
		return Within, ""
	}
	if last.lines == 0 || 8*last.weight < 7*first.weight {
		rival = ""
	}
	return place, rival
}

var leadingNumber = regexp.MustCompile(`^[#(]?(\d{1,5})([.):]*) (?:[-–—|] )?`)

func withoutNumber(text string) string {
	return text[len(leadingNumber.FindString(text[:min(len(text), 20)])):]
}

// isNumbered reports whether the lines begin with numbers that are neither years nor days.
func isNumbered(lines []line) bool {
	var numbered, rest []line
	counting, marked, days, previous := 0, 0, 0, 0
	months := map[int]bool{}
	for _, l := range lines[:min(len(lines), SampleRows)] {
		m := leadingNumber.FindStringSubmatch(l.text[:min(len(l.text), 20)])
		if m == nil {
			continue
		}
		n, _ := strconv.Atoi(m[1]) // the pattern has checked it
		if n == previous+1 || n == 1 {
			counting++
		}
		if m[2] != "" && m[2] != ":" && len(m[1]) <= 3 {
			marked++
		}
		if d := dates.Prefix(l.text); d.Day != 0 {
			days++
			months[d.Month] = true
		}
		numbered, rest, previous = append(numbered, l), append(rest, line{text: withoutNumber(l.text)}), n
	}
	most := func(n int) bool { return 4*n >= 3*len(numbered) }
	whole, after := tally(numbered, dates.Prefix), tally(rest, dates.Prefix)
	dated := max(after.lines, tally(rest, dates.Suffix).lines, tally(rest, onlyDate).lines, underLoneDates(lines))
	switch {
	case len(numbered) < 2 || 2*dated < len(numbered):
		return false
	case most(counting) && (!most(days) || len(months) > 1 && counting == len(numbered) && counting > 2):
		return true
	}
	return 2*days < len(numbered) && (most(marked) || most(after.strong) && !most(whole.strong))
}

// takeYearsInLines makes a row of each line. Headings are cards too where several
// have a date, and then the paragraph below one is its note.
func (t *Table) takeYearsInLines(lines []line) {
	cut := map[Place]func(string) dates.Cut{First: dates.Prefix, Last: dates.Suffix, Within: onlyDate}[t.Place]
	var headings []line
	bullets := 0
	for _, l := range lines {
		if l.level > 0 {
			headings = append(headings, l)
		} else if l.item {
			bullets++
		}
	}
	headingsAreCards := tally(headings, cut).strong > 1
	all := tally(lines, cut)
	year, takesNote := "", false // the year of the last heading, for lines with only a day
	for i, l := range lines {
		c := cut(l.text)
		if lone := loneDate(l.text); lone.Kind == dates.OneYear {
			year = lone.Written
		} else if l.level > 0 || i == 0 && c.Kind == dates.None {
			if in := onlyDate(l.text); in.Kind == dates.OneYear {
				year = in.Written
			}
		}
		if l.level > 0 && (!headingsAreCards || !c.Strong() || c.Rest == "") || c.Kind == dates.None && all.lines > 0 && i == 0 {
			t.Asides, takesNote = append(t.Asides, l.aside()), false
			continue
		}
		if takesNote && l.level == 0 && !l.item && !c.SetOff {
			t.addToNote(l.text)
			continue
		}
		r := l.row(c.Written, c.Rest)
		if c.Kind == dates.DayOnly {
			r.Cells[YearCell], r.Cells[DayCell] = year, c.Written
		} else if t.Place == First && c.Kind == dates.OneYear && c.Day == 0 {
			r.takeDay()
		}
		if c.Bare() && !c.Strong() && !c.SetOff && 2*all.strong >= all.lines {
			_, others := dates.Within(c.Rest)
			r.TwoYears, r.Unsure = others > 0, c.Year < 32 || 2*all.setOff > all.lines
		}
		// A line that stands apart at the top may be a title, such as "Quiz 2024".
		standsApart := i == 0 && len(lines) > 2 && lines[1].gap && !lines[2].gap
		r.Unsure = r.Unsure || standsApart || c.Signed && t.Place == First && !l.item && 2*bullets > len(lines)
		if t.Place == Within && c.Kind == dates.None {
			_, count := dates.Within(l.text)
			r.TwoYears = count > 1
		}
		t.Rows, takesNote = append(t.Rows, r), l.level > 0 && c.Kind == dates.OneYear
	}
}

func (l line) row(year, text string) Row {
	return Row{Number: l.number, Cells: []string{year, text, "", ""}, Group: l.group, Heading: l.era}
}

func (l line) aside() Aside { return Aside{l.number, plain.Clip(l.text, longestHeading)} }

// takeDay moves a day and month from the start of a row's text, as in "1940: 9 April – …".
func (r Row) takeDay() {
	day := dates.Prefix(r.Cells[TextCell])
	if day.Kind == dates.DayOnly && day.Rest != "" && (day.SetOff || day.Order == dates.NoOrder && strings.Contains(day.Written, " ")) {
		r.Cells[DayCell], r.Cells[TextCell] = day.Written, day.Rest
	}
}

func (t *Table) addToNote(text string) {
	cells := t.Rows[len(t.Rows)-1].Cells
	if len(cells[NoteCell]) < 2000 {
		cells[NoteCell] = strings.TrimSpace(cells[NoteCell] + " " + text)
	}
}
