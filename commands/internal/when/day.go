package when

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"spelbord/games/table"
)

// days is the dates that a text can mean. Each is a midnight in UTC.
type days struct {
	first   time.Time
	step    int    // the days to the next that would do as well, or 0
	part    string // of the day, as in "tonight"
	twoWays bool   // day and month could be the other way round
}

func (d days) fault(otherwise string) string {
	if d.twoWays {
		return "start_two_dates"
	}
	return otherwise
}

// at is the first moment after now that has the time on one of the days. Where
// there is none, it is the last before now.
func (d days) at(c clock, now time.Time) (at time.Time) {
	if hour, ok := inHalf(c.minute/60, d.part); ok && c.open {
		c.minute = hour*60 + c.minute%60
	}
	if d.step == 1 {
		c.minute %= minutesADay
	}
	for date := d.first; ; date = date.AddDate(0, 0, d.step) {
		for _, at = range moments(date.Add(time.Duration(c.minute)*time.Minute), now.Location()) {
			if at.After(now) {
				return at
			}
		}
		if d.step == 0 {
			return at
		}
	}
}

func dateOf(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
}

var (
	dayFiller = regexp.MustCompile(`(?:^| )(?:on|the|of|this|coming|på|den|nu|nå|i|denna|denne|førstkommende)(?: (?:the|på))?(?: |$)`)
	dayPart   = regexp.MustCompile(`^(.*?) ?(morning|afternoon|evening|night|förmiddag|eftermiddag|kväll|formiddag|ettermiddag|kveld|bitti|tidlig)$`)
)

// readDay reads "", "tomorrow", "på fredag", "friday night", "in 3 days" or a date.
func readDay(text string, now time.Time) (d days, ok bool) {
	today := dateOf(now)
	if text == "" {
		return days{first: today, step: 1}, true
	}
	if wait := fromNow.ReplaceAllString(text, ""); wait != text {
		span, ok := table.ParseSpan(wait)
		return days{first: today.Add(span)}, ok && span%day == 0
	}
	text = strings.TrimSpace(dayFiller.ReplaceAllString(text, " "))
	if part := dayPart.FindStringSubmatch(text); part != nil {
		text, d.part = part[1], partOfDay(part[2])
		if among(text, "to i") || text == "" { // These are what is left of "tonight", "ikväll" and "this evening".
			text = "today"
		}
	}
	for ahead, names := range []string{"today idag dag", "tomorrow tmrw imorgon imorrn morgon imorgen morgen", "dayaftertomorrow övermorgon overmorgen"} {
		if among(strings.ReplaceAll(text, " ", ""), names) {
			d.first = today.AddDate(0, 0, ahead)
			return d, true
		}
	}
	first, rest, _ := strings.Cut(text, " ")
	if among(first, "next nästa neste") {
		today = today.AddDate(0, 0, 1)
		first, rest, _ = strings.Cut(rest, " ")
	}
	weekday := indexOf(first, "sunday söndag søndag", "monday måndag mandag", "tuesday tisdag tirsdag", "wednesday onsdag",
		"thursday torsdag", "friday fredag", "saturday lördag lørdag")
	switch {
	case weekday < 0:
		d.first, d.twoWays, ok = readDate(text, today)
	case rest == "":
		d.first, d.step, ok = today.AddDate(0, 0, (weekday-int(today.Weekday())+7)%7), 7, true
	default:
		d.first, d.twoWays, ok = readDate(rest, today)
		ok = ok && (d.twoWays || int(d.first.Weekday()) == weekday)
	}
	return d, ok
}

func partOfDay(word string) string {
	switch {
	case among(word, "morning förmiddag formiddag bitti tidlig"):
		return "morning"
	case among(word, "afternoon eftermiddag ettermiddag"):
		return "afternoon"
	}
	return "evening"
}

// indexOf finds the list with a name that a word of three letters or more begins.
func indexOf(word string, lists ...string) int {
	word = strings.TrimSuffix(word, ".")
	return slices.IndexFunc(lists, func(names string) bool {
		return len([]rune(word)) >= 3 && strings.Contains(" "+names, " "+word) || word != "" && among(strings.TrimSuffix(word, "s"), names)
	})
}

var (
	yearFirst  = regexp.MustCompile(`^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$`)
	yearLast   = regexp.MustCompile(`^(\d\d?)([/.])(\d\d?)(?:[-/. ](\d{4})|[/.](\d\d)|\.)?$`)
	dayFirst   = regexp.MustCompile(`^(\d\d?)(?:st|nd|rd|th|:[ae]|\.)? ?(\pL+)\.?(?: (\d{4}))?$`)
	monthFirst = regexp.MustCompile(`^(\pL+)\.? ?(\d\d?)(?:st|nd|rd|th)?(?: (\d{4}))?$`)
)

// readDate reads a date. One without a year is the next such from today.
func readDate(text string, today time.Time) (date time.Time, twoWays, ok bool) {
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits)
		return n
	}
	var year, month, dayOfMonth int
	if part := yearFirst.FindStringSubmatch(text); part != nil {
		year, month, dayOfMonth = number(part[1]), number(part[2]), number(part[3])
	} else if part := dayFirst.FindStringSubmatch(text); part != nil {
		year, month, dayOfMonth = number(part[3]), monthOf(part[2]), number(part[1])
	} else if part := monthFirst.FindStringSubmatch(text); part != nil {
		year, month, dayOfMonth = number(part[3]), monthOf(part[1]), number(part[2])
	} else if part := yearLast.FindStringSubmatch(text); part != nil {
		year, month, dayOfMonth = number(part[4]), number(part[3]), number(part[1])
		if part[5] != "" {
			year = 2000 + number(part[5])
		}
		// With slashes, Americans write the month first. With dots, nobody does.
		if part[2] == "/" && month > 12 {
			month, dayOfMonth = dayOfMonth, month
		}
		twoWays = part[2] == "/" && dayOfMonth <= 12 && dayOfMonth != month
	}
	if year == 0 {
		if year = today.Year(); time.Date(year, time.Month(month), dayOfMonth, 0, 0, 0, 0, time.UTC).Before(today) {
			year++
		}
	}
	date = time.Date(year, time.Month(month), dayOfMonth, 0, 0, 0, 0, time.UTC)
	return date, twoWays, int(date.Month()) == month && date.Day() == dayOfMonth
}

// monthOf is a month's number, or 0.
func monthOf(word string) int {
	return 1 + indexOf(word, "january januari", "february februari", "march mars", "april", "may maj mai", "june juni", "july juli",
		"august augusti", "september", "october oktober", "november", "december desember")
}
