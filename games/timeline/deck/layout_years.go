package deck

import (
	"slices"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/formats"
	"spelbord/games/timeline/deck/internal/names"
)

// findYear picks the column that reads as years across the whole table.
func (l *layout) findYear() {
	if l.Rival != "" {
		l.ask(AskYear, rivalPlaces(l.Rival))
	}
	if l.taken[yearRole] != nil {
		return
	}
	years := l.yearColumns()
	switch {
	case len(years) == 0 || l.Place != "":
		l.ask(AskYear, games.Refuse("no_year_column"))
	case len(years) == 2 && years[0].marks == dates.Marks{BC: true} && years[1].marks == dates.Marks{AD: true}:
		l.take(yearRole, years[0])
		l.yearsAD, years[1].role = years[1], yearRole
	case len(years) > 1:
		l.askWhich(AskYear, "two_year_columns", years[0], years[1])
	case years[0].holdsDayCounts():
		l.ask(AskYear, games.Refuse("day_counts", "Column", years[0].label()))
	default:
		l.take(yearRole, years[0])
		l.guessed[yearRole] = !years[0].named.IsYear()
	}
}

func rivalPlaces(rival formats.Place) *games.Refusal {
	if rival == formats.Below {
		return games.Refuse("both_sides")
	}
	return games.Refuse("both_ends")
}

// yearColumns gives the columns with the best claim to be the year.
func (l *layout) yearColumns() []*column {
	likely := l.free(func(c *column) bool {
		return (c.named.IsYear() || c.named.Kind == names.Unknown || c.holdsStrongYears() && c.named.Kind != names.Ignored) && c.holdsYears()
	})
	named := surest(likely, names.Name.IsYear)
	if len(named) == 0 {
		// A column that is named for years but holds few gets its rows named one by one.
		few := surest(l.free(func(c *column) bool { return c.share(c.isYear) > 0 }), names.Name.IsYear)
		guesses := where(likely, func(c *column) bool { return !c.counts() })
		if len(few) > 0 && !slices.ContainsFunc(guesses, (*column).holdsStrongYears) {
			return few
		}
		if len(guesses) == 0 && l.yearsInText() == nil {
			return likely // so that the refusal can say that they only count
		}
		guesses = preferring(guesses, func(c *column) bool { return !c.holdsSmallNumbers() })
		guesses = preferring(guesses, l.halfFilled)
		return preferring(guesses, func(c *column) bool { return c.holdsStrongYears() || c.marks != dates.Marks{} })
	}
	best := named[0]
	rivals := where(likely, func(c *column) bool {
		switch {
		case slices.Contains(named, c):
			return false
		case best.named.Kind == names.End:
			return true
		case c.named.Kind == names.End: // "start year" and "end year" make spans, unless few rows end in another year
			return !best.named.Whole && 2*c.filled > best.filled && !l.agree(best, c)
		}
		// "Year" may be the year at school.
		return (best.holdsSmallNumbers() || best.counts()) && c.holdsStrongYears() && !l.agree(best, c)
	})
	return where(likely, func(c *column) bool { return slices.Contains(named, c) || slices.Contains(rivals, c) })
}

// agree reports whether two columns mostly give a row the same year, whatever its era.
func (l *layout) agree(a, b *column) bool {
	balance := 0
	for _, r := range l.sample() {
		switch x, y := a.date(r.Cell(a.index)).Year, b.date(r.Cell(b.index)).Year; {
		case x == 0 || y == 0:
		case x == y || x == -y:
			balance++
		default:
			balance--
		}
	}
	return balance >= 0
}

// yearsInText finds a column whose cells hold both a year and a text.
func (l *layout) yearsInText() *column {
	found := l.free(func(c *column) bool {
		return c.named.Kind != names.Ignored && c.mostly(func(value string) bool {
			cut, count := dates.Within(value)
			return count > 0 && cut.Rest != ""
		})
	})
	if len(found) == 0 {
		return nil
	}
	return found[0]
}

// findDateParts picks the columns that complete the year: its era, month and day.
func (l *layout) findDateParts() {
	year := l.taken[yearRole]
	if year == nil {
		return
	}
	takeFirst := func(role Role, fits func(*column) bool) {
		if found := l.free(fits); len(found) > 0 && l.wants(role) {
			l.take(role, found[0])
		}
	}
	takeFirst(eraRole, func(c *column) bool {
		ticked := c.marks.BC != c.marks.AD && c.share(func(value string) bool { return names.IsYes(value) || names.IsNo(value) }) == 1
		return ticked || c.mostly(func(value string) bool { return dates.EraOf(value) != dates.NoEra })
	})
	takeFirst(monthRole, func(c *column) bool {
		return (c.named.Kind == names.Month || c.named.Kind == names.Unknown && c.letters() > 0) &&
			c.mostly(func(value string) bool { return dates.Month(value) != 0 })
	})
	if l.taken[monthRole] != nil {
		takeFirst(dayRole, func(c *column) bool {
			return (c.named.Kind == names.Day || c.named.Kind == names.Date) && c.holdsSmallNumbers()
		})
	}
	takeFirst(dateRole, func(c *column) bool {
		named := c.named.Kind == names.Date || c.named.Kind == names.Day
		if c.holdsSmallNumbers() {
			return false
		}
		return l.taken[dayRole] == nil && (named || c.named.Kind == names.Unknown && l.agree(year, c)) && c.mostly(func(value string) bool {
			d := dates.Parse(value)
			return d.Day != 0 && (named || d.Kind == dates.OneYear || d.Order == dates.NoOrder && c.letters() > 0) || c.named.Kind == names.Date && d.Kind == dates.OneYear
		})
	})
	if ends := l.free(func(c *column) bool { return c.named.Kind == names.End && c.holdsYears() }); len(ends) > 0 {
		l.end = ends[0]
	}
	switch date := l.taken[dateRole]; {
	case date == nil || date.number == 0 || l.agree(year, date):
	case l.answers[AskYear] == "":
		l.askWhich(AskYear, "two_year_columns", year, date)
	case l.answers[AskDate] == "":
		date.role, l.taken[dateRole] = "", nil
	}
}
