package deck

import (
	"cmp"
	"regexp"
	"strings"

	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/formats"
	"spelbord/games/timeline/deck/internal/names"
	"spelbord/games/timeline/deck/internal/plain"
)

// farFuture is where a year is more likely a slip, or a date that a spreadsheet
// has saved as a count of days.
const farFuture = 2100

var compactDate = regexp.MustCompile(`^([12]\d{3})([01]\d)([0-3]\d)$`)

// writtenYear gives the cell that has the row's year.
func (r *rowReader) writtenYear() string {
	switch year := r.cell(r.row, yearRole); {
	case year != "" || r.Place != "":
		return year
	case r.yearsAD != nil && r.row.Cell(r.yearsAD.index) != "":
		return r.row.Cell(r.yearsAD.index) + " AD"
	}
	return r.cell(r.row, dateRole)
}

// cutEra takes off an era that has strayed into a text: "Marathon (BC)", "f.Kr.
// Maraton". Without brackets, dots or a colon, BC may be British Columbia.
func cutEra(text string) (dates.Era, string) {
	if i := strings.LastIndex(text, " ("); i > 0 && dates.EraOf(text[i+1:]) == dates.BC {
		return dates.BC, text[:i]
	}
	if word, rest, ok := strings.Cut(text, " "); ok && (strings.Count(word, ".") > 1 || strings.HasSuffix(word, ":")) && dates.EraOf(strings.TrimSuffix(word, ":")) == dates.BC {
		return dates.BC, rest
	}
	return dates.NoEra, text
}

// when reads a row's date from all the cells that bear on it, and notes why if it cannot.
func (r *rowReader) when() (d dates.Date, ok bool) {
	written := r.writtenYear()
	value := plain.Excerpt(written)
	era, known := r.eraOfRow(r.row)
	if !known {
		r.note(leftOut, "bad_era", "Value", plain.Excerpt(r.cell(r.row, eraRole)))
		return d, false
	}
	switch d = r.year(written, era); d.Kind {
	case dates.OneYear:
		if d.Rough {
			r.note(doubtful, "approximate", "Value", value, "Year", d.Year)
		}
		return r.withDay(d)
	case dates.Span:
		r.note(leftOut, "span", "Value", value)
	case dates.NoCentury, dates.DayOnly:
		r.note(leftOut, "short_date", "Value", value)
	case dates.Age:
		r.open[AskEra] = true
		r.note(leftOut, "age", "Value", value)
	case dates.YearZero:
		r.note(leftOut, "year_zero")
	case dates.OutOfRange:
		r.note(leftOut, "year_range", "Value", value)
	default:
		r.note(leftOut, "bad_year", "Value", value)
	}
	return d, false
}

// year reads the year's own cell. Its era is the nearest that is stated: in the
// cell, in the row, in a heading, or in the header.
func (r *rowReader) year(written string, era dates.Era) dates.Date {
	c := r.taken[yearRole]
	if r.count.dashes {
		written = strings.TrimLeft(written, "-–—−")
	}
	if c.named.Kind == names.Date {
		written = compactDate.ReplaceAllString(written, "$1-$2-$3")
	}
	d := c.date(written)
	if r.count.ages && (d.Bare() || d.Kind == dates.OutOfRange) {
		d = dates.Parse(written + " years ago")
	}
	if d.Kind == dates.Age && r.count.thisYear != 0 {
		d = dates.Date{Kind: dates.OneYear, Year: r.count.thisYear - d.Year, Era: dates.AD}
		if d.Year <= 0 {
			d.Year, d.Era = d.Year-1, dates.BC // there is no year 0
		}
	}
	if !d.Bare() && d.Kind != dates.NoCentury && d.Kind != dates.OutOfRange || d.Rough && c.marks.Unit != "" {
		return d
	}
	if era == dates.NoEra && !r.own {
		era, _ = cutEra(r.cell(r.row, textRole))
	}
	if era == dates.NoEra && !r.count.answered && !r.own {
		era = cmp.Or(r.eraBeside(d), r.eraOfSection())
	}
	if era = cmp.Or(era, r.count.era); era != dates.NoEra {
		return dates.ParseIn(written, era)
	}
	return d
}

// eraBeside finds an era in another cell of the row: "BC" or "490 BC" beside "490".
func (r *rowReader) eraBeside(d dates.Date) dates.Era {
	for i, cell := range r.row.Cells {
		if i == r.taken[yearRole].index || len(cell) > 4*maxNoteLength || !dates.MarksIn(cell).BC {
			continue
		}
		// Beside a modern year, a lone BC is more likely the province.
		if dates.EraOf(cell) == dates.BC && (cell != "BC" || d.Year < 1500) {
			return dates.BC
		}
		if beside, _ := dates.Within(cell); beside.Year == -d.Year && d.Year != 0 {
			return dates.BC
		}
		if r.count.era != dates.BC && r.taken[eraRole] == nil {
			r.mentionsBC = true
		}
	}
	return dates.NoEra
}

func (r *rowReader) eraOfSection() dates.Era {
	if r.row.Heading == "" {
		return dates.NoEra
	}
	era, mentioned := eraOfHeading(r.row.Heading)
	if era == dates.BC && r.g.eraHeading != r.row.Heading {
		r.g.eraHeading = r.row.Heading
		r.note(doubtful, "era_from_heading", "Text", plain.Excerpt(r.row.Heading))
	}
	if !mentioned {
		return dates.AD
	}
	r.mentionsBC = r.mentionsBC || era == dates.NoEra && !r.g.hasBC
	return era
}

// withDay adds the month and day, from the year's own cell or from other columns.
func (r *rowReader) withDay(d dates.Date) (_ dates.Date, ok bool) {
	written := r.cell(r.row, yearRole)
	if cell := r.cell(r.row, dateRole); cell != "" {
		day := dates.Parse(cell)
		switch {
		case day.Kind == dates.OneYear && day.Year != d.Year && day.Year != -d.Year:
			r.note(leftOut, "two_dates", "Year", d.Year, "Value", plain.Excerpt(cell))
			return d, false
		case day.Day != 0:
			d, written = d.On(day.Month, day.Day), cell
			d.Order = day.Order
		case day.BadDay || day.Kind != dates.OneYear && !r.own && day.Kind != dates.Span && d.Day == 0:
			d.BadDay, written = true, cell
		}
	}
	if month, day := r.cell(r.row, monthRole), r.cell(r.row, dayRole); month != "" && day != "" && day != "0" {
		d, written = d.On(cmp.Or(dates.Month(month), -1), cmp.Or(dates.Parse(day).Year, -1)), day+"/"+month
	}
	if d.BadDay {
		r.note(doubtful, "bad_day", "Value", plain.Excerpt(written))
	}
	if d.Order == dates.EitherOrder && r.count.order == dates.MonthFirst {
		d = d.On(d.Day, d.Month)
	}
	if d.Day == 0 || d.Month == 0 || d.Order == dates.EitherOrder && r.count.order == dates.NoOrder {
		d.Month, d.Day = 0, 0
	}
	return d, true
}

// doubtDate notes what makes a date that could be read less than sure.
func (r *rowReader) doubtDate(d dates.Date) {
	if d.Year > farFuture {
		r.note(doubtful, "future", "Year", d.Year)
	}
	if r.mentionsBC && d.Bare() {
		r.note(doubtful, "maybe_bc", "Year", d.Year)
	}
	if r.row.Unsure && !r.count.dashes {
		r.note(doubtful, "unsure_year", "Value", plain.Excerpt(r.row.Cell(formats.YearCell)), "Year", d.Year)
	}
	if r.row.SmallDate != 0 && r.open[AskCells] {
		r.note(doubtful, "date_cell", "Number", r.row.SmallDate, "Year", d.Year)
	}
	if r.end != nil {
		if end := r.end.date(r.row.Cell(r.end.index)); end.Kind == dates.OneYear && end.Year != d.Year && end.Year != -d.Year {
			r.note(doubtful, "starts", "Year", d.Year, "End", end.Year)
		}
	}
}
