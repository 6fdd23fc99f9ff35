package formats

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"spelbord/games/timeline/deck/internal/names"
	"spelbord/games/timeline/deck/internal/plain"
)

// field is a line such as "Year: 1969", perhaps with the quotes of YAML or JavaScript.
var field = regexp.MustCompile(`^[\s{*-]*["']?(\pL[\pL_ ]{0,29}?)["'*]*\s*:\**(?:\s+(.*)|$)`)

func cutField(line string) (key, value string, ok bool) {
	m := field.FindStringSubmatch(plain.Clean(line[:min(len(line), plain.Longest)]))
	if m == nil {
		return "", "", false
	}
	value = strings.TrimSuffix(m[2], ",")
	if bare, _, commented := strings.Cut(value, " # "); commented && (isYear(bare) || strings.HasSuffix(bare, `"`)) {
		value = bare
	}
	if last := len(value) - 1; last > 0 && value[0] == value[last] && strings.ContainsAny(value[:1], `"'`) {
		value = strings.ReplaceAll(value[1:last], `\`+value[:1], value[:1])
	}
	return m[1], value, true
}

// isRecords reports whether a text has one line for each card's year and another for its text.
func isRecords(sample string) bool {
	years, texts, count := 0, 0, 0
	for line := range strings.Lines(sample) {
		if count++; count > SampleRows {
			break
		}
		key, value, _ := cutField(line)
		if name := names.Of(key); name.IsYear() && isYear(value) {
			years++
		} else if name.IsText() {
			texts++
		}
	}
	return years >= 2 && texts >= 2
}

// readRecords begins a new card where a key comes again, or a list's next item begins.
func readRecords(text string) ([]Table, error) {
	h := harvest{columns: map[columnKey]int{}}
	card := node{kind: '{'}
	finish := func() {
		if len(card.children) > 0 {
			h.object(card, place{})
		}
		card.children = nil
	}
	number, indent := 0, -1
	for line := range strings.Lines(text) {
		number++
		key, value, ok := cutField(line)
		bare := strings.TrimLeft(line, " \t")
		dashed := strings.HasPrefix(bare, "- ")
		// A dash begins a card only in YAML, where the card's other lines have none.
		if ok && (slices.ContainsFunc(card.children, func(n node) bool { return n.key == key }) || dashed && len(line)-len(bare) < indent) ||
			!ok && strings.ContainsAny(bare[:min(len(bare), 1)], "{}#") ||
			isBlank(bare) && card.has(namesYear) && len(card.children) > 1 {
			finish()
		}
		switch {
		case h.err != nil:
			return nil, h.err
		case len(h.asides) > MaxRows:
			return nil, TooManyCards()
		case len(card.children) > MaxColumns:
			return nil, tooManyCells()
		case ok && value == "" && (len(card.children) == 0 || !names.Of(key).Whole): // the name of a list, such as "events:"
			h.asides = append(h.asides, Aside{number, key})
		case ok:
			if len(card.children) == 0 {
				h.line = number
			}
			card.children, indent = append(card.children, node{key: key, value: value}), len(line)-len(bare)
		case strings.ContainsFunc(bare, unicode.IsLetter):
			h.asides = append(h.asides, Aside{number, plain.Excerpt(bare)})
		}
	}
	finish()
	return h.tables(Options{})
}
