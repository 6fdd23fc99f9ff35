package deck

import (
	"cmp"
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/formats"
	"spelbord/games/timeline/deck/internal/names"
	"spelbord/games/timeline/deck/internal/plain"
)

// reckoning is how a table counts its years and orders its days.
type reckoning struct {
	era      dates.Era // of the years that state none
	answered bool      // whether the user chose it, so that no heading overrules it
	dashes   bool      // whether each minus is a bullet
	ages     bool      // whether bare numbers are years ago
	thisYear int       // what ages count from, or 0 if they are not to be counted
	order    dates.Order
}

func (r reckoning) chosen() string {
	if r.era == dates.BC {
		return eraBC
	}
	return eraAD
}

// yearCount is what the cells of a year column say.
type yearCount struct {
	years, bare, signed, modern, ages, statedBC int
	orders                                      map[dates.Order]int
}

func (l *layout) countYears() yearCount {
	n := yearCount{orders: map[dates.Order]int{}}
	tick := func(count *int, is bool) {
		if is {
			*count++
		}
	}
	for _, r := range l.Rows[l.first:] {
		d := l.taken[yearRole].date(l.cell(r, yearRole))
		tick(&n.years, d.Kind == dates.OneYear)
		tick(&n.bare, d.Bare())
		tick(&n.signed, d.Signed)
		tick(&n.modern, d.Signed && (d.Era == dates.BC || d.Year <= -1000 && d.Year >= -farFuture))
		tick(&n.ages, d.Kind == dates.Age)
		tick(&n.statedBC, d.Year < 0)
		n.orders[d.Order]++
		n.orders[dates.Parse(l.cell(r, dateRole)).Order]++
	}
	return n
}

// findReckoning reads the era from the answers or the header, and asks where a guess could turn every card wrong.
func (l *layout) findReckoning(thisYear int) {
	year, n := l.taken[yearRole], l.countYears()
	l.followSections()
	l.findOrder(n)
	l.askAboutDateCells()

	dashed := n.signed > 1 && 4*n.signed >= 3*n.years && (l.names == nil || l.Place != "") && !l.Entries
	header := plain.Simplify(year.name)
	isAge := year.marks.Ago && year.marks.Unit == "" || slices.ContainsFunc(strings.Fields(header), func(word string) bool {
		return word == "age" || word == "alder" || word == "old" || word == "gammal" || word == "gammel"
	})
	saysMinus := strings.Contains(header, "negativ") || strings.Contains(header, "minus")
	answer := l.answers[AskEra]
	l.count.answered = answer != ""
	switch {
	case answer == eraBC:
		l.count.era = dates.BC
	case answer == eraAD:
		l.count.dashes = dashed
	case answer == eraAgo:
		l.count.ages, l.count.thisYear = n.ages == 0 || isAge, thisYear
	case isAge && n.bare == 0:
		l.count.ages = true
	case isAge || 2*n.ages > len(l.Rows)-l.first:
		l.ask(AskEra, games.Refuse("ages"))
	case dashed && 2*n.modern >= n.signed:
		l.ask(AskEra, games.Refuse("dashes"))
	case year.marks.BC && !year.marks.AD && !saysMinus && n.signed > 0 && n.bare > 0:
		l.ask(AskEra, games.Refuse("which_era", "Text", plain.Excerpt(year.name)))
	case year.marks.BC && !year.marks.AD && !saysMinus:
		l.count.era = dates.BC
	case n.statedBC == 0 && n.bare > 0 && l.taken[eraRole] == nil:
		l.askAboutHeadings()
	}
	l.guessed[eraRole] = dashed && n.signed == n.years && answer == ""
}

// followSections gives each row the last title, or header of another column, that names an era.
func (l *layout) followSections() {
	heading := ""
	for _, c := range l.where(func(c *column) bool { return c.role == textRole && formats.NamesEra(c.name) }) {
		heading = c.name
	}
	for i := range l.Rows {
		r := &l.Rows[i]
		if title := titleOf(*r); l.Place == "" && title != "" && formats.NamesEra(title) && !l.own {
			heading = title
		}
		r.Heading = cmp.Or(heading, r.Heading)
	}
	ended := ""
	for i := range l.Rows {
		r := &l.Rows[i]
		if title := titleOf(*r); i > l.first && r.Heading != "" && title != "" && !formats.NamesEra(title) && l.yearsRise(i+1) {
			ended = r.Heading
		} else if r.Heading != ended || formats.NamesEra(title) {
			ended = ""
		}
		if ended != "" {
			r.Heading = ""
		}
	}
}

// yearsRise reports whether the years from a row on rise, or are modern. Then the
// title above them, such as "The Middle Ages", has ended a section of years BC.
func (l *layout) yearsRise(from int) bool {
	var years [2]int
	for i, r := range l.Rows[from:min(len(l.Rows), from+2)] {
		years[i] = dates.Parse(l.cell(r, yearRole)).Year
	}
	return years[0] > 0 && (years[1] > years[0] || years[1] == 0 && years[0] > 1000)
}

// titleOf gives the text of a row that has only one, which is not a year.
func titleOf(r formats.Row) string {
	if cells := slices.Compact(r.Filled()); len(cells) == 1 && dates.Parse(cells[0]).Kind != dates.OneYear {
		return cells[0]
	}
	return ""
}

// eraOfHeading gives BC for a heading that puts all below it before Christ. One
// such as "From 500 BC until today" mentions the era without doing that.
func eraOfHeading(heading string) (era dates.Era, mentionsBC bool) {
	marks := dates.MarksIn(heading)
	whole := dates.Parse(heading).LikeYear() || len(heading) < 100 && !strings.ContainsAny(heading, "0123456789")
	if marks.BC && !marks.AD && whole {
		return dates.BC, true
	}
	return dates.NoEra, marks.BC
}

// askAboutHeadings asks for the era if a heading speaks of years BC and no card would be.
func (l *layout) askAboutHeadings() {
	heading := ""
	for _, r := range l.Rows[l.first:] {
		if r.Heading == heading {
			continue
		}
		heading = r.Heading
		if era, mentioned := eraOfHeading(heading); mentioned && era == dates.NoEra && !dates.MarksIn(heading).AD {
			l.ask(AskEra, games.Refuse("which_era", "Text", plain.Excerpt(heading)))
			return
		}
	}
}

// findOrder lets one date such as 25/4/1940 settle the order for all.
func (l *layout) findOrder(n yearCount) {
	days, months := n.orders[dates.DayFirst] > 0, n.orders[dates.MonthFirst] > 0
	switch answer := l.answers[AskOrder]; {
	case answer == dayFirst, answer == "" && days && !months:
		l.count.order = dates.DayFirst
	case answer == monthFirst, answer == "" && months && !days:
		l.count.order = dates.MonthFirst
	case n.orders[dates.EitherOrder] > 0:
		l.open[AskOrder] = true
	}
}

// askAboutDateCells asks if most date cells could be years that were typed into them.
func (l *layout) askAboutDateCells() {
	var all, small, example int
	for _, r := range l.Rows[l.first:] {
		if r.HasDateCell {
			all++
		}
		if r.SmallDate != 0 {
			small++
			example = cmp.Or(example, r.SmallDate)
		}
	}
	if small == 0 || l.answers[AskCells] != "" {
		return
	}
	l.open[AskCells] = true
	if 2*small > all {
		l.ask(AskCells, games.Refuse("date_cells", "Number", example))
	}
}

// eraOfRow gives the era that another cell of a row gives its year. It fails on
// an era column's cell that says something else.
func (l *layout) eraOfRow(r formats.Row) (era dates.Era, ok bool) {
	c, cell := l.taken[eraRole], l.cell(r, eraRole)
	switch era := dates.EraOf(cell); {
	case era != dates.NoEra:
		return era, true
	case c == nil || cell == "" && c.marks.BC == c.marks.AD:
		return dates.NoEra, true
	case c.marks.BC == c.marks.AD:
		return dates.NoEra, false
	case names.IsYes(cell) == c.marks.BC:
		return dates.BC, true
	}
	return dates.AD, true
}
