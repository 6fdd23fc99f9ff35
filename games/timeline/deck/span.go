package deck

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"spelbord/games"
)

// Span is the years from one to another, both included. Years BC are negative,
// and an end that is 0 is open.
type Span struct{ From, To int }

// has reports whether a year is in the span.
func (s Span) has(year int) bool {
	return (s.From == 0 || s.From <= year) && (s.To == 0 || year <= s.To)
}

var (
	spanOpening = regexp.MustCompile(`^(?:(before|före|innan|før|pre|<)|(after|efter|etter|post|>)|` +
		`(until|up to|to|fram till|till och med|till|t\.o\.m\.?|frem til|fram til|til og med|til|<=)|` +
		`(since|from|sedan|från och med|från|fr\.o\.m\.?|siden|fra og med|fra|f\.o\.m\.?|>=)|between|mellan|mellom)(?: |-?)((?:-?\d|[a-zå]+ |ad).*)$`)
	spanJoint = regexp.MustCompile(`[‐-―−]|\.{2,}|--? (?:och|og) | (?:till och med|til og med|to|until|through|and|till|och|til|og) |` +
		`\+$| (?:onwards?|och framåt|og fremover)$`)
	spanOpenEnd = regexp.MustCompile(`^(?:|now|today|present|onwards?|later|nu|idag|i dag|framåt|senare|nå|fremover|senere)$`)
	twoYears    = regexp.MustCompile(`^(\d{4})[ ,/] ?(\d{4})$`)

	// A period is a sign, a number, what makes that a decade or a century, and an era.
	spanPeriod = regexp.MustCompile(`^(?:(?:the|in|year|år|på) )*(ad ?|-)?'?(\d{1,3}(?:[ ,.]\d{3})+|\d{1,10})` +
		`(?:(['’]?s|[- ]?tall?(?:et)?|[- ]?år(?:ene|a|en))|((?:st|nd|rd|th|\.|:[ae])?[ -]?(?:century|århundr[ae]de?t?|århundret?|seklet)))? ?(\D*)$`)
	spanBC = regexp.MustCompile(`^(?:bce?|fkr|fvt|(?:före|før)kr(?:istus)?|beforechrist)$`)
	spanAD = regexp.MustCompile(`^(?:ad|ce|ekr|evt|(?:efter|etter)kr(?:istus)?)$`)
)

// ParseSpan reads years as people type them, in English, Swedish or Norwegian:
// "1900-2000", "1900–", "before 1800", "500 BC-500", "the 1960s" or "1800-talet".
// The error is a [*games.Refusal].
func ParseSpan(typed string) (Span, error) {
	text := strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(typed))), " ")
	opening := spanOpening.FindStringSubmatch(text)
	if opening != nil {
		text = opening[5]
	}
	text = twoYears.ReplaceAllString(spanJoint.ReplaceAllString(text, "-"), "$1-$2")

	// A dash in front leaves the start open, as one behind does the end: "-1900" is not 1900 BC.
	if one, ok := readPeriod(text, false); ok && (opening != nil || !strings.HasPrefix(text, "-")) {
		switch {
		case opening == nil:
			return one, nil
		case opening[1] != "":
			return Span{To: nextYear(one.From, -1)}, nil
		case opening[2] != "":
			return Span{From: nextYear(one.To, 1)}, nil
		case opening[3] != "":
			return Span{To: one.To}, nil
		case opening[4] != "":
			return Span{From: one.From}, nil
		}
	}
	for i, r := range text {
		if r != '-' || opening != nil && opening[1]+opening[2]+opening[3] != "" {
			continue
		}
		if span, ok := joinPeriods(strings.TrimSpace(text[:i]), strings.TrimSpace(text[i+1:])); ok {
			return span, nil
		}
	}
	return Span{}, games.Refuse("bad_years", "Text", typed)
}

// nextYear steps over the year 0, which there never was.
func nextYear(year, step int) int {
	if year+step == 0 {
		return step
	}
	return year + step
}

// joinPeriods reads what stands on each side of a dash.
func joinPeriods(left, right string) (Span, bool) {
	last, closed := readPeriod(right, false)
	first, begun := readPeriod(left, closed && last.To < 0) // "500-100 BC"
	switch {
	case left == "":
		return Span{To: last.To}, closed
	case spanOpenEnd.MatchString(right):
		return Span{From: first.From}, begun
	case !begun || !closed:
		return Span{}, false
	case len(right) == 2 && first.From >= 100: // "1914-18" and "1995-05"
		ending, _ := strconv.Atoi(right) // it has been read as a year
		return Span{first.From, first.From + (ending-first.From%100+100)%100}, true
	}
	return Span{min(first.From, last.From), max(first.To, last.To)}, true
}

// readPeriod reads a year, a decade or a century, which is BC if it says so, or
// if that is assumed and it states no era.
func readPeriod(text string, assumeBC bool) (Span, bool) {
	parts := spanPeriod.FindStringSubmatch(text)
	if parts == nil {
		return Span{}, false
	}
	unmark := strings.NewReplacer(" ", "", ".", "", ",", "").Replace
	sign, digits, round, century, era := parts[1], unmark(parts[2]), parts[3] != "", parts[4] != "", unmark(parts[5])
	n, err := strconv.Atoi(digits)
	if err != nil || era != "" && !spanBC.MatchString(era) && !spanAD.MatchString(era) {
		return Span{}, false
	}
	bc := sign == "-" || spanBC.MatchString(era) || assumeBC && sign == "" && era == ""
	span := Span{n, n}
	switch {
	case century && n > 0 && n <= 100:
		span = Span{100 * (n - 1), 100*n - 1}
	case century, round && n%10 != 0:
		return Span{}, false
	case round && len(digits) == 2 && !bc && n < 20: // "the 00s"
		span = Span{2000 + n, 2009 + n}
	case round && len(digits) == 2 && !bc:
		span = Span{1900 + n, 1909 + n}
	case round && n%100 == 0:
		span.To += 99
	case round:
		span.To += 9
	}
	span = Span{max(span.From, 1), max(span.To, 1)} // who writes the year 0 means where AD begins
	if bc {
		return Span{-span.To, -span.From}, true
	}
	return span, span.To <= 9999
}
