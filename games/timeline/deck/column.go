package deck

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/names"
	"spelbord/games/timeline/deck/internal/plain"
)

// column is what a table holds in one place.
type column struct {
	index  int    // among a row's cells
	number int    // in the file, or 0 if it was cut from lines
	name   string // its header
	named  names.Name
	marks  dates.Marks // in its header
	values []string    // the first that are not empty
	filled int         // how many rows have a value
	role   Role        // empty until it is taken
}

// label names the column in a message.
func (c *column) label() string { return cmp.Or(plain.Excerpt(c.name), strconv.Itoa(c.number)) }

// share is the part of the values that a test holds for.
func (c *column) share(is func(string) bool) float64 {
	n := 0
	for _, value := range c.values {
		if is(value) {
			n++
		}
	}
	return float64(n) / float64(len(c.values))
}

func (c *column) mostly(is func(string) bool) bool { return c.share(is) >= 0.5 }

// date reads a value, in the unit of a header such as "Million years ago".
func (c *column) date(value string) dates.Date {
	if c.marks.Unit != "" && (c.marks.Ago || c.marks.BC) && len(value) < 40 {
		if d := dates.Parse(value + " " + c.marks.Unit + " years ago"); d.Kind != dates.None {
			return d
		}
	}
	d := dates.Parse(value)
	if d.Kind == dates.None && (c.marks.Ago || c.marks.BC) && len(value) < 40 {
		return dates.Parse(value + " years ago") // "66 million"
	}
	return d
}

func (c *column) isYear(value string) bool { return c.date(value).LikeYear() }

func (c *column) holdsYears() bool { return c.mostly(c.isYear) }

// holdsStrongYears reports whether the values could hardly be anything but years.
func (c *column) holdsStrongYears() bool {
	return c.mostly(func(value string) bool { return c.date(value).Strong() })
}

// holdsSmallNumbers reports whether the values are more like school years or days than years.
func (c *column) holdsSmallNumbers() bool {
	return c.share(func(value string) bool {
		d := c.date(value)
		return d.Bare() && d.Year < 100 || d.Kind == dates.YearZero
	}) > 0.9
}

// counts reports whether the column only numbers the rows.
func (c *column) counts() bool {
	start := 1
	if c.values[0] == "0" {
		start = 0
	}
	for i, value := range c.values {
		if strings.TrimSuffix(value, ".") != strconv.Itoa(start+i) {
			return false
		}
	}
	return true
}

// holdsDayCounts reports whether a column named for dates has them as a
// spreadsheet stores them. Those of the early 1900s would pass for years.
func (c *column) holdsDayCounts() bool {
	const year2100 = 73_051
	return c.named.Kind == names.Date && c.share(func(value string) bool {
		days, err := strconv.ParseFloat(value, 64)
		return err == nil && days > farFuture && days < year2100
	}) >= 0.25
}

// repeats reports whether the column has few different values, as categories do.
func (c *column) repeats() bool {
	return 2*len(slices.Compact(slices.Sorted(slices.Values(c.values)))) <= len(c.values)
}

// letters counts the letters in the column.
func (c *column) letters() int {
	n := 0
	for _, value := range c.values {
		for _, r := range value[:min(len(value), 4*maxTextLength)] {
			if unicode.IsLetter(r) {
				n++
			}
		}
	}
	return n
}

func tooLong(text string) bool { return utf8.RuneCountInString(text) > maxTextLength }

// surest gives the columns with the best name among those that a test holds for.
func surest(columns []*column, is func(names.Name) bool) (best []*column) {
	for _, c := range columns {
		switch {
		case !is(c.named):
		case best == nil || c.named.Rank() < best[0].named.Rank():
			best = []*column{c}
		case c.named.Rank() == best[0].named.Rank():
			best = append(best, c)
		}
	}
	return best
}

func where(columns []*column, keep func(*column) bool) []*column {
	return slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return !keep(c) })
}

// preferring narrows columns to those that a test holds for, if it holds for any.
func preferring(columns []*column, keep func(*column) bool) []*column {
	if kept := where(columns, keep); len(kept) > 0 {
		return kept
	}
	return columns
}
