package deck

import (
	"regexp"
	"strings"

	"spelbord/games"
)

const (
	yearWords = 7          // the most words in a date
	joints    = ":;,|=-–—" // what stands between a year and its text
)

var (
	bullet     = regexp.MustCompile(`^(?:[-*•–]|\d{1,3}[.)]) `)
	monthFirst = regexp.MustCompile(`^(?i:` + month + `) `)
	dashedPair = regexp.MustCompile(`^(\d+) [-–—] (\d+)`)
)

// splitLines turns rows of one cell, such as "1969 Moon landing" or "Moon landing
// (1969)", into years and texts. All lines must have the year at the same end,
// or "Apollo 11" would pass for a card.
func splitLines(t table) (table, error) {
	first, last := countEnds(t.rows)
	cut := cutFirstYear
	switch {
	case last.weight > first.weight:
		cut = cutLastYear
	case last.weight == first.weight && first.lines > 0:
		return t, games.Refuse("both_ends")
	}
	for i, r := range t.rows {
		year, text := cut(wordsOf(r))
		t.rows[i].cells = []string{year, text}
	}
	t.keys = []string{"year", "text"}
	return t, nil
}

// endCount is how many lines have a year at one end. In the weight a short number
// counts for less, as it is more often part of the text.
type endCount struct{ lines, weight int }

func (c *endCount) add(year, _ string) {
	if year != "" {
		c.lines++
		c.weight += min(len(year), 4)
	}
}

func countEnds(rows []row) (first, last endCount) {
	for _, r := range rows[:min(len(rows), sampleRows)] {
		words := wordsOf(r)
		first.add(cutFirstYear(words))
		last.add(cutLastYear(words))
	}
	return first, last
}

func wordsOf(r row) []string {
	return strings.Fields(bullet.ReplaceAllString(strings.Join(r.filled(), " "), ""))
}

// cutFirstYear takes the longest beginning that is a year, or else gives no year.
func cutFirstYear(words []string) (year, text string) {
	for n := min(yearWords, len(words)-1); n > 0; n-- {
		year = unbracket(strings.TrimRight(strings.Join(words[:n], " "), ":;,"))
		// In "1969 - 400 000 go to Woodstock" the dash is a joint, and makes no span.
		if m := dashedPair.FindStringSubmatch(year); m != nil && len(m[2]) < len(m[1]) {
			continue
		}
		if isYearLike(year) {
			if len(words) > n+1 && strings.Trim(words[n], joints) == "" {
				n++
			}
			return year, strings.Join(words[n:], " ")
		}
	}
	return "", strings.Join(words, " ")
}

// cutLastYear takes the longest ending that is a year, or else gives no year.
func cutLastYear(words []string) (year, text string) {
	for n := max(1, len(words)-yearWords); n < len(words); n++ {
		ending := strings.Join(words[n:], " ")
		year = unbracket(ending)
		whole := strings.Join(words[:n], " ")
		text = strings.TrimRight(whole, joints+" ")
		// "Apollo 11 - 1969" has no span, and "Theresa May 2016" no month.
		if m := dashedPair.FindStringSubmatch(ending); m != nil && len(m[1]) != len(m[2]) ||
			text == whole && monthFirst.MatchString(ending) {
			continue
		}
		if isYearLike(year) {
			return year, text
		}
	}
	return "", strings.Join(words, " ")
}

func unbracket(text string) string {
	if bare := strings.TrimSuffix(text, "."); len(bare) > 2 {
		if ends := bare[:1] + bare[len(bare)-1:]; ends == "()" || ends == "[]" {
			return bare[1 : len(bare)-1]
		}
	}
	return text
}
