// Package dates reads years and dates as people write them. It cuts a text into
// tokens, and knows a date by the shape that they make.
package dates

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// The years that a card may have. There is no year 0.
const (
	MinYear = -4_600_000_000
	MaxYear = 9999
)

// longest is the most characters in a date.
const longest = 80

// Kind says what a text turned out to be.
type Kind int

// The kinds of text.
const (
	None       Kind = iota
	OneYear         // a year, perhaps with its month and day
	DayOnly         // "9 April"
	Span            // "1914–18", "the 1950s"
	NoCentury       // "20/7/69"
	Age             // "500 years ago", with the 500 as its year
	YearZero        // "0"
	OutOfRange      // "25404"
)

// Era is the side of the year 1 that a year is on.
type Era int

// The eras.
const (
	NoEra Era = iota
	BC
	AD
)

// Order is how the day and month of a date in digits were written.
type Order int

// The orders. A date with a month's name, or with its year first, has NoOrder.
const (
	NoOrder Order = iota
	DayFirst
	MonthFirst
	EitherOrder // as in 3/4/1940, which is read with its day first
)

// Date is what a text says about when something happened.
type Date struct {
	Kind             Kind
	Year, Month, Day int // a year BC is negative, and what is unknown is 0

	Era    Era  // as it was written or assumed
	Signed bool // whether a minus made the year negative
	Rough  bool
	BadDay bool // whether a day was written that the calendar lacks
	Order  Order

	// loose marks a range that may well be a date beside a number of the text.
	loose bool
}

// LikeYear reports whether the text was meant as a year, even if it cannot be used.
func (d Date) LikeYear() bool { return d.Kind != None && d.Kind != DayOnly }

// Bare reports whether the date is a year that does not state its era.
func (d Date) Bare() bool { return d.Kind == OneYear && d.Era == NoEra && d.Year > 0 }

// Strong reports whether the text could hardly be anything but a year.
func (d Date) Strong() bool {
	if d.Kind == OneYear {
		return d.Era != NoEra || d.Month != 0 || d.Year >= 1000 && d.Year <= 2100 || d.Year <= -100
	}
	return d.Kind == Span && !d.loose || d.Kind == NoCentury
}

// On gives the date a month and a day, or marks that its year has no such day.
func (d Date) On(month, day int) Date {
	days := [...]int{0, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}
	// Every fourth year is let through, since old dates are Julian.
	d.BadDay = month < 0 || month > 12 || day < 0 || day > days[month] || month == 2 && day == 29 && d.Year > 0 && d.Year%4 != 0
	d.Month, d.Day = month, day
	if d.BadDay {
		d.Month, d.Day = 0, 0
	}
	return d
}

// ISO writes a full date as year-month-day.
func ISO(year, month, day int) string { return fmt.Sprintf("%04d-%02d-%02d", year, month, day) }

var scientific = regexp.MustCompile(`^[+-]?\d+(?:[.,]\d+)?[eE]\+?\d{1,2}$`)

// Parse reads a text that is a date and nothing more.
func Parse(text string) Date { return ParseIn(text, NoEra) }

// ParseIn is like [Parse], with the era to assume if the text states none.
func ParseIn(text string, assumed Era) Date {
	if len(text) > 2*longest || !strings.ContainsAny(text, "0123456789０１２３４５６７８９") {
		return Date{}
	}
	if year, err := strconv.Atoi(text); err == nil && year > 0 {
		return inYear(float64(year), assumed) // by far the most common
	}
	// An apostrophe is how a spreadsheet is told to keep a cell as text.
	text, quoted := strings.CutPrefix(norm.NFKC.String(text), "'")
	if _, err := strconv.Atoi(text); quoted && err == nil && len(text) == 2 && assumed == NoEra {
		return Date{Kind: NoCentury}
	}
	if scientific.MatchString(text) {
		year, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64) // the pattern has checked it
		if year != math.Trunc(year) {
			return Date{}
		}
		return inYear(year, assumed)
	}
	runes := []rune(strings.TrimSpace(text))
	tokens := scan(runes, 0)
	if len(tokens) == 0 || tokens[len(tokens)-1].end < len(runes) {
		return Date{}
	}
	return parse(tokens, assumed)
}

// Month reads a month's name or number, and gives 0 for anything else.
func Month(text string) int {
	if d := Parse(text); d.Bare() && d.Year <= 12 && d.Month == 0 {
		return d.Year
	}
	if t, ok := onlyWord(text); ok && t.class == month {
		return int(t.value)
	}
	return 0
}

func inYear(year float64, era Era) Date {
	d := Date{Kind: OneYear, Era: era, Signed: year < 0}
	if era == BC {
		year = -math.Abs(year)
	}
	switch {
	case year == 0:
		return Date{Kind: YearZero}
	case year < MinYear || year > MaxYear:
		return Date{Kind: OutOfRange}
	}
	d.Year = int(year)
	return d
}
