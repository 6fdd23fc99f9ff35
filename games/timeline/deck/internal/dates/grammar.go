package dates

import (
	"cmp"
	"math"
	"regexp"
	"slices"
)

// deepTime is the age from which it no longer matters what year it is today.
const deepTime = 10_000

func shapeOf(tokens []token) string {
	shape := make([]byte, len(tokens))
	for i, t := range tokens {
		shape[i] = t.class
	}
	return string(shape)
}

// period is the shape of "the 1950s", "13th century BC" and "1800-talet".
var period = regexp.MustCompile(`^[S-]*(?:ND?[-/])?N-?[CD]S?[AB]?$`)

// parse reads tokens as one date, a period or a range.
func parse(tokens []token, assumed Era) Date {
	tokens, rough, ok := essentials(tokens)
	if !ok {
		return Date{}
	}
	d := single(tokens, assumed)
	switch {
	case d.Kind != None:
	case slices.ContainsFunc(tokens, func(t token) bool { return t.class == century || t.class == decade }) && period.MatchString(shapeOf(tokens)):
		d.Kind = Span
	default:
		d = ranged(tokens, assumed)
	}
	d.Rough = d.Rough || rough
	return d
}

// essentials drops the tokens that only dress a date, and fails on one that is out of place.
func essentials(tokens []token) (kept []token, rough, ok bool) {
	class := func(i int) byte {
		if i < 0 || i >= len(tokens) {
			return 0
		}
		return tokens[i].class
	}
	kept = make([]token, 0, len(tokens))
	for i, t := range tokens {
		switch t.class {
		case roughly:
			rough = true
			continue
		case filler, years, clock, ',':
			continue
		case '(', ')':
			inside := i + 1
			if t.class == ')' {
				inside = i - 1
			}
			if class(inside-1) != '(' || class(inside+1) != ')' || class(inside) == number {
				return nil, false, false
			}
			continue
		case '.':
			if class(i-1) != number || class(i+1) != number {
				continue
			}
		case ago:
			if !t.ago && class(i-1) != years && class(i-1) != unit {
				return nil, false, false
			}
		case century:
			if len(kept) == 0 || kept[len(kept)-1].digits > 2 {
				return nil, false, false
			}
		case decade:
			if t.spaced && t.end-t.start < len("talet") {
				return nil, false, false
			}
		}
		kept = append(kept, t)
	}
	return kept, rough, true
}

// single reads one date: its era and season first, and then the rest by its shape.
func single(all []token, assumed Era) Date {
	const mostTokens = 9
	if len(all) > mostTokens {
		return Date{}
	}
	tokens := make([]token, 0, mostTokens)
	era, seasonal := NoEra, false
	for i, t := range all {
		switch {
		case t.era() != NoEra && era != NoEra:
			return Date{}
		case t.era() != NoEra:
			era = t.era()
		case t.class == season:
			seasonal = true
		case len(tokens) == 0 && i > 0 && all[i-1].class == season && (t.class == '-' && !isSign(all, i) || t.class == '/'):
		case t.class == '-' && len(tokens) > 0 && isSign(all, i):
			return Date{} // "March -218" must not lose its minus
		default:
			tokens = append(tokens, t)
		}
	}
	sign := 1.0
	if len(tokens) > 1 && tokens[1].class == number && (tokens[0].class == '-' || tokens[0].class == '+') {
		if tokens[0].class == '-' {
			sign = -1
		}
		// A sign is one character, and a dash with a space after it is a bullet.
		if tokens[1].spaced || tokens[0].end-tokens[0].start > 1 || sign < 0 && era == AD {
			return Date{}
		}
		tokens = tokens[1:]
	}
	if sign < 0 && assumed == AD {
		assumed = NoEra
	}
	r := reading{sign: sign, written: era, era: cmp.Or(era, assumed)}
	shape := shapeOf(tokens)
	parts := slices.DeleteFunc(tokens, func(t token) bool { return t.class == '-' || t.class == '/' || t.class == '.' })
	if shape == "N" && !parts[0].ordinal && parts[0].value == math.Trunc(parts[0].value) {
		if seasonal {
			return r.date(parts[0], 0, 0)
		}
		return inYear(sign*parts[0].value, r.era)
	}
	return r.shaped(shape, parts)
}

// isSign reports whether a dash has a space before it and a number right after it.
func isSign(tokens []token, i int) bool {
	return tokens[i].spaced && i+1 < len(tokens) && tokens[i+1].class == number && !tokens[i+1].spaced
}

// reading is what is known of a date before its numbers are read.
type reading struct {
	sign         float64
	written, era Era
}

func (r reading) shaped(shape string, p []token) Date {
	yearFirst := len(p) > 0 && p[0].class == number && !p[0].small()
	switch shape {
	case "NU", "NUG", "NG":
		return r.age(p)
	case "MN", "M-N", "M/N":
		if p[1].small() && p[1].value <= 31 && r.written == NoEra {
			return Date{Kind: DayOnly}.On(int(p[0].value), int(p[1].value))
		}
		return r.date(p[1], p[0].value, 0)
	case "NM", "N-M":
		if yearFirst {
			return r.date(p[0], p[1].value, 0)
		}
		return Date{Kind: DayOnly}.On(int(p[1].value), int(p[0].value))
	case "NMN", "N-M-N", "N/M/N", "NM-N":
		if yearFirst && p[2].small() {
			return r.date(p[0], p[1].value, p[2].value)
		} else if !yearFirst && (shape != "NM-N" || !p[2].spaced) {
			return r.date(p[2], p[1].value, p[0].value)
		}
	case "NNN": // "2011,12,10", as the first TimelineJS wrote it
		if p[0].digits == 4 && p[1].small() && p[2].small() && !p[1].spaced && !p[2].spaced {
			return r.date(p[0], p[1].value, p[2].value)
		}
	case "NNM":
		if yearFirst && p[1].small() {
			return r.date(p[0], p[2].value, p[1].value)
		}
	case "MNN", "M-N-N", "M/N/N":
		if p[1].small() {
			return r.date(p[2], p[0].value, p[1].value)
		}
	case "N-N-N", "N/N/N", "N.N.N", "N/NN", "N/N-N":
		switch {
		case !p[1].small() || shape[1] == '-' && (p[1].spaced || p[2].spaced) || shape == "N/N-N" && p[2].spaced:
		case yearFirst && p[2].small() && len(shape) == 5:
			return r.date(p[0], p[1].value, p[2].value)
		case !yearFirst:
			return inDigits(r.date(p[2], 0, 0), p[0].value, p[1].value, shape[1] == '.' || shape[1] != shape[3])
		}
	case "N/N", "N.N", "N-N":
		return r.pair(shape[1], p[0], p[1])
	}
	return Date{}
}

// pair reads two numbers that are a month and a year, or a day and a month.
func (r reading) pair(joint byte, a, b token) Date {
	isMonth := func(t token) bool { return t.small() && t.value >= 1 && t.value <= 12 }
	switch ending := math.Mod(a.value, 100); {
	case b.spaced || r.written != NoEra:
	case isMonth(a) && b.digits == 4:
		return r.date(b, a.value, 0)
	// 1969-07 is a month, but 1905-07 may as well be three years.
	case a.digits == 4 && b.digits == 2 && isMonth(b) && joint != '.' && b.value <= ending && ending != 99:
		return r.date(a, b.value, 0)
	case a.small() && b.small() && joint != '-' && r.sign > 0:
		if d := inDigits(Date{Kind: DayOnly}, a.value, b.value, joint == '.'); d.Day != 0 {
			return d
		}
	}
	return Date{}
}

// date needs its year in full, unless an era shows that it is.
func (r reading) date(year token, month, day float64) Date {
	switch {
	case year.ordinal:
		return Date{}
	case year.small() && r.era == NoEra:
		return Date{Kind: NoCentury}
	}
	d := inYear(r.sign*year.value, r.era)
	if d.Kind != OneYear {
		return d
	}
	return d.On(int(month), int(day))
}

// inDigits settles which of two numbers is the day. Only those who write the day
// first use dots, or the Swedish 20/7 1969.
func inDigits(d Date, first, second float64, european bool) Date {
	a, b := int(first), int(second)
	switch {
	case d.Kind != OneYear && d.Kind != DayOnly:
		return d
	case b > 12:
		d.Order = MonthFirst
		return d.On(a, b)
	case a > 12:
		d.Order = DayFirst
	case a != b && !european:
		d.Order = EitherOrder
	}
	return d.On(b, a)
}

// age reads "66 million years ago" and "2.5 million BC".
func (r reading) age(p []token) Date {
	count, last := p[0].value, p[len(p)-1]
	if p[1].class == unit {
		count = math.Round(count * p[1].value)
	}
	back := last.class == ago || last.ago
	switch {
	case !back && r.era != BC, r.written == AD:
		return Date{}
	case back && count < deepTime:
		return Date{Kind: Age, Year: int(count)}
	}
	d := inYear(count, BC)
	d.Rough = true
	return d
}

// ranged reads two dates with a dash between. Within one year they are read as
// the first of them, and otherwise they are a span.
func ranged(tokens []token, assumed Era) Date {
	for i := 1; i < len(tokens); i++ {
		if tokens[i].class != '-' && tokens[i].class != '/' {
			continue
		}
		if d := between(tokens[:i], tokens[i+1:], tokens[i].spaced, assumed); d.Kind != None {
			return d
		}
	}
	return Date{}
}

func between(left, right []token, spaced bool, assumed Era) Date {
	leftShape := shapeOf(left)
	if shape := shapeOf(right); leftShape == "MN" && len(right) > 0 && right[0].small() && (shape == "N" || shape[1] != month) {
		right = slices.Concat(left[:1], right) // "July 1-3, 1863"
	}
	from, to := single(left, assumed), single(right, assumed)
	start := func(month, day int) Date {
		if month > to.Month && to.Month != 0 {
			return Date{Kind: Span} // over a new year
		}
		return to.On(month, day)
	}
	dated := to.Kind == OneYear || to.Kind == DayOnly
	switch {
	case dated && leftShape == "N" && left[0].small() && to.Day != 0:
		d := start(to.Month, int(left[0].value))
		d.loose = spaced
		if d.Order == EitherOrder {
			d.Order = DayFirst
		}
		return d
	case dated && from.Kind == DayOnly && to.Day != 0:
		return start(from.Month, from.Day)
	case to.Kind == OneYear && leftShape == "M" && to.Month != 0:
		return start(int(left[0].value), 0)
	case from.Kind == OneYear && from.Day != 0 && shapeOf(right) == "N" && right[0].small() && !spaced && int(right[0].value) > from.Day:
		return from // "1863-07-01/03"
	case !from.LikeYear() && leftShape != "NU", leftShape == "N" && left[0].small() && to.Month != 0:
		return Date{}
	case len(right) == 0 || shapeOf(right) == "P":
		return Date{Kind: Span, loose: spaced}
	case !to.LikeYear():
		return Date{}
	case from.Kind == OneYear && from.Year == to.Year:
		return from
	}
	return Date{Kind: Span, loose: spaced && !follows(from, to, left[len(left)-1], right[0])}
}

// follows reports whether a second year is a likely end of what began in a first.
func follows(from, to Date, last, first token) bool {
	switch {
	case to.Kind == OutOfRange, from.Month != 0 && to.Kind == OneYear && to.Month == 0 && first.digits != 4:
		return false
	case to.Era != NoEra || to.Kind != OneYear || to.Month != 0:
		return true
	case from.Year < 0:
		return to.Year > from.Year && from.Signed
	case first.digits == 2 && last.digits == 4:
		return to.Year > from.Year%100
	}
	return to.Year > from.Year && (first.digits == last.digits || to.Year-from.Year < 500)
}
