package timeline

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"spelbord/games"
)

// The words of a typed move, in English, Swedish and Norwegian.
const (
	secureWords   = `secure|s|stop|keep|bank|säkra|sakra|stanna|sikre|sikr|stopp`
	continueWords = `continue|c|go|go on|more|f|fortsätt|fortsatt|fortsätta|fortsett|fortsette`
	beforeWords   = `before|<|före|fore|innan|før|for|earlier than|older than|tidigare än|äldre än|tidligere enn|eldre enn`
	afterWords    = `after|>|efter|etter|later than|newer than|senare än|nyare än|senere enn|seinere enn|nyere enn`
	bcWords       = `bce?|b\.c\.(?:e\.)?|f\.? ?kr\.?|f\.?v\.?t\.?`
	adWords       = `ad|a\.d\.|ce|e\.? ?kr\.?`

	// yearPattern captures a minus sign, the digits, and a word for BC.
	yearPattern = `(?:(?:ad|år) ?)?(-?)(\d{1,3}(?:[ ,]\d{3})+|\d+) ?(?:(` + bcWords + `)|` + adWords + `)?`
)

var (
	secureForm   = whole(`(?:` + secureWords + `)(?: (?:the |my |mina |mine )?(?:cards?|kort|korten|kortet|kortene))?`)
	continueForm = whole(continueWords)
	firstForm    = whole(beforeWords + `|first|först|først`)
	lastForm     = whole(afterWords + `|last|sist`)
	numberForm   = whole(`(?:gap|lucka|luke|#)? ?(\d+)\.?`)
	yearForm     = whole(yearPattern)
	beforeForm   = whole(`(?:` + beforeWords + `) ?` + yearPattern)
	afterForm    = whole(`(?:` + afterWords + `) ?` + yearPattern)
	betweenForm  = whole(`(?:(?:between|mellan|mellom|from|från|fra) )?` + yearPattern + ` ?(?:-|\.\.|to|till|til|and|och|og|&| ) ?` + yearPattern)
	withinForm   = whole(`(?:` + afterWords + `) ?` + yearPattern + `,? (?:(?:and|but|och|men|og) )?(?:` + beforeWords + `) ?` + yearPattern)
	adMark       = regexp.MustCompile(`(?:^|[\d ])(?:` + adWords + `)`)

	// filler is what may stand round a move and says nothing.
	filler = regexp.MustCompile(`^(?:(?:place|put|lägg|placera|legg|plasser) (?:(?:it|the card|den|det|kortet) )?)?(?:(?:in|i) )?|!+$`)

	// ungrouped takes the marks between thousands out of a year.
	ungrouped = strings.NewReplacer(" ", "", ",", "")
)

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

// Parse reads "secure" or "continue", or a gap: by its number from the left, or
// as "before 1912", "after 1969" or "1912-1969".
func (Rules) Parse(v View, typed string) (Move, error) {
	typed, _, _ = strings.Cut(typed, LabelMark)
	text := strings.Join(strings.Fields(strings.Map(plainDash, strings.ToLower(typed))), " ")
	text = filler.ReplaceAllString(text, "")
	action := Place
	if secureForm.MatchString(text) {
		action = Secure
	} else if continueForm.MatchString(text) {
		action = Continue
	}
	switch choosing := v.Question == nil; {
	case choosing && action == Place:
		return Move{}, games.Refuse("choose").Offering(Move{Action: Secure}.String(), Move{Action: Continue}.String())
	case choosing:
		return Move{Action: action}, nil
	case action != Place:
		return Move{}, games.Refuse("place_first")
	}
	gap, err := readGap(v.Line().Gaps(), text)
	return Move{Gap: gap}, err
}

func plainDash(r rune) rune {
	if strings.ContainsRune("–—−‑", r) {
		return '-'
	}
	return r
}

func readGap(gaps []Gap, text string) (Gap, error) {
	if firstForm.MatchString(text) {
		return gaps[0], nil
	}
	if lastForm.MatchString(text) {
		return gaps[len(gaps)-1], nil
	}
	if found := numberForm.FindStringSubmatch(text); found != nil {
		if n, err := strconv.Atoi(found[1]); err == nil && n >= 1 && n <= len(gaps) {
			return gaps[n-1], nil
		}
	}
	if gap, dated, err := readDatedGap(gaps, text); dated {
		return gap, err
	}
	// A lone year may be a slip for a gap's number, so it is only offered.
	if years := readYears(yearForm, text); years != nil {
		return Gap{}, offer(games.Refuse("no_such_gap", "Count", len(gaps)), gaps, years[0], years[0])
	}
	if years := readYears(beforeForm, text); years != nil {
		return findGap(gaps, years[0], years[0], func(gap Gap) bool { return gap.To == years[0] })
	}
	if years := readYears(afterForm, text); years != nil {
		return findGap(gaps, years[0], years[0], func(gap Gap) bool { return gap.From == years[0] && gap.To != gap.From })
	}
	if years := readYears(withinForm, text); years != nil {
		return findGap(gaps, years[0], years[1], func(gap Gap) bool { return gap == Gap{From: years[0], To: years[1]} })
	}
	if years := readYears(betweenForm, text); years != nil {
		want := Gap{From: slices.Min(years), To: slices.Max(years)}
		// In "500-44 BC" the era is most likely meant for both years.
		if shared := (Gap{From: -years[0], To: years[1]}); years[0] > 0 && years[1] < 0 && slices.Contains(gaps, shared) && !adMark.MatchString(text) {
			if slices.Contains(gaps, want) {
				return Gap{}, games.Refuse("which_move").Offering(Move{Gap: shared}.String(), Move{Gap: want}.String())
			}
			return shared, nil
		}
		return findGap(gaps, want.From, want.To, func(gap Gap) bool { return gap.From == want.From && gap.To == want.To && gap.To != gap.From })
	}
	return Gap{}, games.Refuse("unreadable", "Count", len(gaps), "Example", Move{Gap: gaps[0]}.String())
}

// readYears gives the years in a text of some form, or nil if it has another
// form or names a year that does not exist.
func readYears(form *regexp.Regexp, text string) []int {
	found := form.FindStringSubmatch(text)
	if found == nil {
		return nil
	}
	var years []int
	for parts := range slices.Chunk(found[1:], 3) {
		year, err := strconv.Atoi(ungrouped.Replace(parts[1]))
		if err != nil || year == NoYear {
			return nil
		}
		if parts[0] != "" || parts[2] != "" {
			year = -year
		}
		years = append(years, year)
	}
	return years
}

// findGap gives the gap that is meant, or offers those within the years named.
func findGap(gaps []Gap, from, to int, meant func(Gap) bool) (Gap, error) {
	if i := slices.IndexFunc(gaps, meant); i >= 0 {
		return gaps[i], nil
	}
	return Gap{}, offer(games.Refuse("not_neighbours"), gaps, from, to)
}

// offer adds the gaps that lie in a span of years, or that hold a single year,
// if they are few enough for a row of buttons.
func offer(refusal *games.Refusal, gaps []Gap, from, to int) *games.Refusal {
	const most = 5
	var moves []string
	for _, gap := range gaps {
		overlaps := (gap.From == NoYear || gap.From < to) && (gap.To == NoYear || gap.To > from)
		if overlaps || from == to && gap.Holds(Date{Year: from}) {
			moves = append(moves, Move{Gap: gap}.String())
		}
	}
	if len(moves) > most {
		return refusal
	}
	return refusal.Offering(moves...)
}
