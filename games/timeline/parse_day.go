package timeline

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"spelbord/games"
)

// LabelMark parts a gap's name from the events that its button adds to it. The
// parser reads only what comes before.
const LabelMark = " · "

// monthPattern captures a month's name in English, Swedish or Norwegian.
const monthPattern = `(jan(?:uar[iy]?)?|feb(?:ruar[iy]?)?|mar(?:ch|s)?|apr(?:il)?|ma[yji]|jun[ei]?|jul[yi]?|aug(?:usti?)?|` +
	`sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cs](?:ember)?)\.?`

var (
	dayFirstForm   = whole(`(?:den |the )?(\d{1,2})(?:\.|st|nd|rd|th|:[ae])? ?(?:of )?` + monthPattern + `,?(?: (.+))?`)
	monthFirstForm = whole(monthPattern + ` (\d{1,2})(?:st|nd|rd|th)?,?(?: (.+))?`)
	isoForm        = whole(`(\d{4})-(\d\d)-(\d\d)`)
	figuresForm    = whole(`(\d{1,2})[./](\d{1,2})(?:[./ ](\d{3,4}))?\.?`)

	beforeDayForm = whole(`(?:` + beforeWords + `) ?(.+)`)
	afterDayForm  = whole(`(?:` + afterWords + `) ?(.+)`)
	betweenWord   = regexp.MustCompile(`^(?:between|mellan|mellom) `)
	dateJoint     = regexp.MustCompile(`-|\.\.| (?:to|till|til|and|och|og) `)
)

// readDatedGap reads a gap that is named by a day, such as "after 9 April" or
// "9 Apr - 10 May 1940". It reports false if the text names no day.
func readDatedGap(gaps []Gap, text string) (gap Gap, dated bool, err error) {
	if !slices.ContainsFunc(gaps, func(gap Gap) bool { return gap.FromDay != 0 }) {
		return Gap{}, false, nil
	}
	meant := namedGap(text)
	if meant == nil {
		return Gap{}, false, nil
	}
	var moves []string
	for _, candidate := range gaps {
		if meant(candidate.Ends()) {
			gap, moves = candidate, append(moves, Move{Gap: candidate}.String())
		}
	}
	if len(moves) == 1 {
		return gap, true, nil
	}
	return Gap{}, true, games.Refuse("not_dated_neighbours").Offering(moves[:min(len(moves), 5)]...)
}

// namedGap gives a test for the ends of the gap that a text names by a day, or nil.
func namedGap(text string) func(from, to Date) bool {
	if found := beforeDayForm.FindStringSubmatch(text); found != nil {
		if named := readDate(found[1]); named.Day != 0 {
			return func(_, to Date) bool { return named.names(to) }
		}
	}
	if found := afterDayForm.FindStringSubmatch(text); found != nil {
		if named := readDate(found[1]); named.Day != 0 {
			return func(from, _ Date) bool { return named.names(from) }
		}
	}
	text = betweenWord.ReplaceAllString(text, "")
	for _, joint := range dateJoint.FindAllStringIndex(text, -1) {
		first, second := readDate(text[:joint[0]]), readDate(text[joint[1]:])
		if first != (Date{}) && second != (Date{}) && (first.Day != 0 || second.Day != 0) {
			return func(from, to Date) bool { return first.names(from) && second.names(to) }
		}
	}
	return nil
}

// names reports whether a typed date, which may lack its year or its day, fits
// the end of a gap.
func (d Date) names(end Date) bool {
	return end.Year != NoYear && (d.Year == NoYear || d.Year == end.Year) && (d.Day == 0 || d.Day == end.Day)
}

// readDate reads a day, a year or both. Anything else gives the zero date.
func readDate(text string) Date {
	var day, month, year string
	text = strings.TrimSpace(text)
	if found := dayFirstForm.FindStringSubmatch(text); found != nil {
		day, month, year = found[1], found[2], found[3]
	} else if found := monthFirstForm.FindStringSubmatch(text); found != nil {
		month, day, year = found[1], found[2], found[3]
	} else if found := isoForm.FindStringSubmatch(text); found != nil {
		year, month, day = found[1], found[2], found[3]
	} else if found := figuresForm.FindStringSubmatch(text); found != nil {
		day, month, year = found[1], found[2], found[3]
	} else {
		year = text
	}
	card := games.Card{Month: monthNumber(month)}
	card.Day, _ = strconv.Atoi(day) // a text without a day gives 0
	if years := readYears(yearForm, year); years != nil {
		card.Year = years[0]
	} else if year != "" {
		return Date{}
	}
	if date := DateOf(card); day == "" || date.Day != 0 {
		return date
	}
	return Date{}
}

// monthNumber reads a month in figures, or a name that monthPattern has matched.
func monthNumber(month string) int {
	if number, err := strconv.Atoi(month); err == nil || month == "" {
		return number
	}
	return 1 + slices.IndexFunc(
		[]string{"jan", "feb", "mar", "apr", "may maj mai", "jun", "jul", "aug", "sep", "oct okt", "nov", "dec des"},
		func(names string) bool { return strings.Contains(names, month[:3]) })
}
