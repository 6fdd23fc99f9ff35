package deck

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// The years that a card may have. There is no year 0.
const (
	minYear = -4_600_000_000
	maxYear = 9999
)

// verdict is what became of reading a year. Those that leave a row out are also
// the codes of their refusals.
type verdict string

const (
	exact       verdict = "exact"
	approximate verdict = "approximate"
	notAYear    verdict = "bad_year"
	span        verdict = "span"
	shortDate   verdict = "short_date"
	yearZero    verdict = "year_zero"
	outOfRange  verdict = "year_range"
)

// Parts of the patterns below, which see lower-case text.
const (
	bc      = `b\.? ?c\.?(?: ?e\.?)?|f\.? ?kr\.?|f\.? ?v\.? ?t\.?|(?:före|før) kristus|before christ`
	ad      = `a\.? ?d\.?|c\.? ?e\.?|e\.? ?kr\.?|e\.? ?v\.? ?t\.?|(?:efter|etter) kristus`
	roughly = `c\.?|ca\.?|circa|cirka|about|around|approx\.?|omkring|omkr\.?|runt|rundt|ungefär|omtrent|~|≈`
	month   = `(?:jan(?:uary|uari|uar)?|feb(?:ruary|ruari|ruar)?|mar(?:ch|s)?|apr(?:il)?|ma[yji]|jun[ei]?|jul[yi]?|` +
		`aug(?:usti?)?|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cs](?:ember)?)\.?`
	day     = `\d{1,2}(?:st|nd|rd|th|:[ae]|\.)?`
	weekday = `(?:(?:\pL+da[yg](?:en)?|mon|tue|wed|thu|fri|sat|sun),? )?(?:den |the )?`
	clock   = `(?:(?:t|,? |,? kl\.? )\d{1,2}[:.]\d\d[\d:.,]*(?: ?[ap]m)?(?: ?(?:z|utc|gmt|ces?t))?(?: ?[+-][\d:]+)?)?`
)

var (
	roughMark = regexp.MustCompile(`^(?:` + roughly + `) ?(-?\d.*)$|^(.*?) ?(?:\((?:` + roughly + `|\?)\)|\?| ca\.?)$`)
	bcMark    = regexp.MustCompile(`^(.*\d|.*\. |.* (?:years|år)|.* mil\pL+|.* billion) ?\(?(?:` + bc + `)\)?$|^(?:` + bc + `) ?(\d+)$`)
	adMark    = regexp.MustCompile(`^(.*\d) ?\(?(?:` + ad + `)\)?$|^(?:` + ad + `|år|year|anno) ?(\d+)$`)
	eraAlone  = regexp.MustCompile(`^(?i:` + bc + `|` + ad + `)$`)

	// A year has no fraction, so a point or comma before three digits groups thousands.
	grouped = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.0+)?|(?:\.\d{3})+(?:,0+)?|(?:[ ']\d{3})+(?:[.,]0+)?)$`)
	plain   = regexp.MustCompile(`^[+-]?\d+(?:[.,]0*|(?:[.,]\d+)?e\+?\d{1,2})?$`)
	deep    = regexp.MustCompile(`^(?:för |for )?(\d+(?:[.,]\d{1,2})?) (million|miljon|billion|miljard|milliard)(?:er)?` +
		`(?: years| år)?( ago| sedan| siden)?$`)

	yearFirst = regexp.MustCompile(`^(-?\d{4})[-/.] ?\d{1,2}[-/.] ?\d{1,2}` + clock + `$`)
	yearLast  = regexp.MustCompile(`^` + weekday + `(?:\d{1,2}[-/.] ?\d{1,2}[-/. ] ?|` +
		day + `[ -]?(?:of )?` + month + `,?[ -]|` + month + ` ` + day + `,? |` + month + `,?[ -])(\d{1,4})` + clock + `$`)
	monthYear = regexp.MustCompile(`^(?:0?[1-9]|1[0-2])[/.](\d{4})$`)
	yearMonth = regexp.MustCompile(`^(\d\d(\d\d))[-/](0[1-9]|1[0-2])$`)

	period = regexp.MustCompile(`^(?:(?:the|early|mid|late)[ -])*(?:` +
		`\d[\d,. ]*(?:(?:` + bc + `|` + ad + `) ?)?(?:-|/| to | till | til | or | eller ) ?(?:-?\d[\d,. ]*|present|today|now|nu|nå)|\d+-|` +
		`\d*0'?s|\d+[- ]?(?:tal|talet|tallet|årene|åra)|` +
		`\d+(?:st|nd|rd|th|:[ae]|\.)?[ -](?:century|millennium|århundradet?|århundret?|seklet)` +
		`)(?: ?(?:` + bc + `|` + ad + `))?$`)

	dashes = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-", "‒", "-", "’", "'")
)

// isYearLike reports whether text was meant as a year, even if it cannot be used.
func isYearLike(text string) bool {
	_, v := parseYear(text)
	return v != notAYear
}

// parseYear reads a year or a whole date. The order of a date's day and month
// does not matter, since only its year is kept.
func parseYear(text string) (int, verdict) {
	const longest = 80
	if len(text) > longest || !strings.ContainsAny(text, "0123456789０１２３４５６７８９") {
		return 0, notAYear
	}
	if year, err := strconv.Atoi(text); err == nil && year > 0 && year <= maxYear {
		return year, exact // by far the most common, and the patterns are slow
	}
	text = dashes.Replace(strings.ToLower(norm.NFKC.String(text)))
	text = strings.TrimPrefix(text, "'") // how a spreadsheet is told to keep a cell as text
	text, rough := unmark(roughMark, text)
	bare, before := unmark(bcMark, text)
	after := false
	if !before {
		bare, after = unmark(adMark, text)
	}

	year, v := parseBare(strings.TrimSpace(bare), before, after)
	switch {
	case v == notAYear && period.MatchString(text):
		return 0, span
	case v != exact && v != approximate:
		return 0, v
	case year != math.Trunc(year), after && year < 0:
		return 0, notAYear
	case before:
		year = -math.Abs(year)
	}
	switch {
	case year == 0:
		return 0, yearZero
	case year < minYear || year > maxYear:
		return 0, outOfRange
	case rough:
		v = approximate
	}
	return int(year), v
}

// unmark takes off a mark that stands before or after the year.
func unmark(mark *regexp.Regexp, text string) (string, bool) {
	if m := mark.FindStringSubmatch(text); m != nil {
		return m[1] + m[2], true
	}
	return text, false
}

// parseBare reads a year whose era has been taken off.
func parseBare(text string, before, after bool) (float64, verdict) {
	if grouped.MatchString(text) {
		first := strings.IndexAny(text, ",. '")
		return number(strings.ReplaceAll(text, text[first:first+1], "")), exact
	}
	if plain.MatchString(text) {
		return number(text), exact
	}
	if m := deep.FindStringSubmatch(text); m != nil && (before || m[3] != "") {
		if m[2] == "million" || m[2] == "miljon" {
			return -number(m[1] + "e6"), approximate
		}
		return -number(m[1] + "e9"), approximate
	}
	for _, date := range []*regexp.Regexp{yearFirst, yearLast, monthYear} {
		if m := date.FindStringSubmatch(text); m != nil {
			if len(m[1]) <= 2 && !before && !after {
				return 0, shortDate
			}
			return number(m[1]), exact
		}
	}
	// 1969-07 is a month, but 1905-07 may as well be three years.
	if m := yearMonth.FindStringSubmatch(text); m != nil && m[3] <= m[2] && m[2] != "99" {
		return number(m[1]), exact
	}
	return 0, notAYear
}

// number reads digits that a pattern has matched. They are too few to overflow.
func number(digits string) float64 {
	n, _ := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	return n
}
