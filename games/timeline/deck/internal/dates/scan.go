package dates

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// token is a number, a phrase of the lexicon or a punctuation mark.
type token struct {
	meaning
	start, end int  // in characters
	spaced     bool // whether a space stands before it
	digits     int
	ordinal    bool
}

func (t token) era() Era {
	switch t.class {
	case before:
		return BC
	case after:
		return AD
	}
	return NoEra
}

// small reports whether a number could be a day or a month.
func (t token) small() bool { return t.class == number && t.digits <= 2 }

// at gives a character with every kind of dash and digit made plain, or 0 outside the text.
func at(text []rune, i int) rune {
	if i < 0 || i >= len(text) {
		return 0
	}
	switch r := text[i]; {
	case r == '−' || r >= '‐' && r <= '―':
		return '-'
	case r == '’':
		return '\''
	case r >= '０' && r <= '９':
		return r - '０' + '0'
	default:
		return r
	}
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isWordly(r rune) bool { return unicode.IsLetter(r) || isDigit(r) }

// scan reads tokens from an index, for as long as they could be part of a date.
func scan(text []rune, start int) []token {
	// Two full dates have six numbers, and a date's words come at most five in a row.
	const mostTokens, mostNumbers, mostWords = 20, 6, 5
	var tokens []token
	numbers, words := 0, 0
	for i := start; i < len(text) && i < start+longest && len(tokens) < mostTokens; {
		if text[i] == ' ' {
			i++
			continue
		}
		t, ok := scanToken(text, i, tokens)
		if !ok {
			break
		}
		if t.class == number {
			numbers, words = numbers+1, 0
		} else if unicode.IsLetter(text[i]) {
			words++
		}
		if numbers > mostNumbers || words > mostWords {
			break
		}
		t.spaced = at(text, i-1) == ' '
		tokens, i = append(tokens, t), t.end
	}
	return tokens
}

var timeOfDay = regexp.MustCompile(`^(?i:t?\d{1,2}[:.]\d\d(?:[:.]\d\d(?:[.,]\d+)?)?(?: ?[ap]m\b)?(?: ?(?:z|utc|gmt|ces?t)\b)?(?: ?[+-]\d\d:?\d\d)?)`)

func scanToken(text []rune, i int, earlier []token) (token, bool) {
	mark := func(class byte, length int) (token, bool) {
		return token{meaning: meaning{class: class}, start: i, end: i + length}, true
	}
	r := at(text, i)
	if len(earlier) >= 3 && ((r == 'T' || r == 't') && isDigit(at(text, i+1)) || isDigit(r) && at(text, i-1) == ' ' && strings.ContainsAny(string([]rune{at(text, i+1), at(text, i+2)}), ":.")) {
		time := timeOfDay.FindString(string(text[i:min(len(text), i+longest)]))
		if last := earlier[len(earlier)-1]; strings.Contains(time, ":") || time != "" && (last.digits == 4 || last.class == filler) && at(text, i+len(time)) != '.' {
			return mark(clock, len(time))
		}
	}
	switch {
	case isDigit(r):
		return scanNumber(text, i, earlier), true
	case (r == 'Q' || r == 'q') && at(text, i+1) >= '1' && at(text, i+1) <= '4' && !isDigit(at(text, i+2)):
		return mark(season, 2)
	case unicode.IsLetter(r):
		return scanWord(text, i)
	case r == '\'' && at(text, i+1) == 's':
		return mark(decade, 2)
	case r == '~' || r == '≈' || r == '?':
		return mark(roughly, 1)
	case r == '&':
		return mark('-', 1)
	case strings.ContainsRune("-+/.,()", r):
		return mark(byte(r), 1)
	}
	return token{}, false
}

// scanNumber reads digits, with their thousands separators or their ordinal's ending.
func scanNumber(text []rune, start int, earlier []token) token {
	run := func(i int) (digits string) {
		for ; isDigit(at(text, i)) && len(digits) < longest; i++ {
			digits += string(at(text, i))
		}
		return digits
	}
	digits := run(start)
	t := token{meaning: meaning{class: number}, start: start, end: start + len(digits)}
	separator, next := at(text, t.end), run(t.end+1)

	// Only a count of millions and the like has a fraction.
	if next != "" && (separator == '.' || separator == ',' && len(next) != 3) {
		end := t.end + 1 + len(next)
		word := end
		if at(text, word) == ' ' {
			word++
		}
		if w, ok := scanWord(text, word); ok && w.class == unit {
			t.value, _ = strconv.ParseFloat(digits+"."+next, 64) // they are digits
			t.end, t.digits = end, len(digits)+len(next)
			return t
		}
	}
	previous := at(text, start-1)
	inDate := (previous == '.' || previous == '/') && isDigit(at(text, start-2)) ||
		len(digits) <= 2 && len(earlier) > 0 && earlier[len(earlier)-1].class == month && separator != '.' && (len(earlier) == 1 || !earlier[len(earlier)-2].small())
	if len(digits) <= 3 && digits[0] != '0' && !inDate && strings.ContainsRune(",. '", separator) {
		for at(text, t.end) == separator && len(run(t.end+1)) == 3 {
			digits += run(t.end + 1)
			t.end += 4
		}
	}
	t.value, _ = strconv.ParseFloat(digits, 64) // they are digits
	t.digits = len(digits)

	rest := strings.ToLower(string(text[t.end:min(len(text), t.end+2)]))
	switch zeros := run(t.end + 1); {
	case strings.Contains(" st nd rd th :a :e er ", " "+rest+" ") && len(rest) == 2 && t.small() && !unicode.IsLetter(at(text, t.end+2)):
		t.ordinal, t.end = true, t.end+2
	case !inDate && strings.ContainsRune(".,", at(text, t.end)) && zeros != "" && strings.Trim(zeros, "0") == "" && t.end+1+len(zeros) == len(text):
		t.end = len(text) // a spreadsheet's 1969.00
	}
	return t
}
