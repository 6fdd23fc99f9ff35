package dates

import (
	"slices"
	"strings"
	"unicode"
)

// joints are what stands between a date and its text.
const joints = ":;,|=-–—−―→⇒>•·"

// Cut is a date that was found in a line, and the text that is left.
type Cut struct {
	Date
	Written string
	Rest    string
	SetOff  bool // whether a joint or brackets part the date from the text
}

// Prefix cuts off the longest date that begins a line.
func Prefix(line string) Cut {
	if line != "" && (line[0] == '(' || line[0] == '[') {
		if end := strings.IndexAny(line, ")]"); end > 0 {
			if d := Parse(line[1:end]); d.Kind != None {
				return Cut{d, line[1:end], afterJoint(line[end+1:]), true}
			}
		}
	}
	text := []rune(line[:min(len(line), 4*longest)])
	d, end := longestIn(text, scan(text, 0))
	if d.Kind == None {
		return Cut{Rest: line}
	}
	written := string(text[:end])
	return Cut{d, written, afterJoint(line[len(written):]), jointAt(text, end, 1)}
}

// afterJoint trims what joined a text to its date. A minus before a number is the text's own.
func afterJoint(text string) string {
	text = strings.TrimLeft(text, ".)/_")
	rest := strings.TrimLeft(text, joints+" ")
	if cut := len(text) - len(rest); rest != "" && isDigit(rune(rest[0])) && strings.HasSuffix(text[:cut], " -") && strings.Trim(text[:cut-1], " ") != "" {
		return text[cut-1:]
	}
	return strings.TrimPrefix(rest, "/ ")
}

// jointAt reports whether a joint or the line's end comes next in a direction.
func jointAt(text []rune, i, step int) bool {
	for at(text, i) == ' ' {
		i += step
	}
	return at(text, i) == 0 || strings.ContainsRune(joints, text[i])
}

// longestIn finds the longest date that tokens begin with, and where it ends.
func longestIn(text []rune, tokens []token) (Date, int) {
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.class == number }) {
		return Date{}, 0
	}
	for n := len(tokens); n > 0; n-- {
		last := tokens[n-1]
		if last.class == filler || last.class == '-' || last.class == ',' {
			continue
		}
		if d := parse(tokens[:n], NoEra); d.Kind != None && mayEnd(text, last, d) {
			return d, last.end
		}
	}
	return Date{}, 0
}

// mayEnd reports whether a date can end with a token. In "1963 March on
// Washington" and "1969 - 400 000 go to Woodstock" it ends with the year.
func mayEnd(text []rune, last token, d Date) bool {
	next, setOff := at(text, last.end), jointAt(text, last.end, 1)
	glued := isWordly(next) && at(text, last.end-1) != '.' || next == '%' || (next == '.' || next == ',') && isDigit(at(text, last.end+1)) && last.class == number
	if glued || d.loose && d.Kind == Span && !setOff {
		return false
	}
	switch last.class {
	case number:
		// In "1903 – 12 seconds of flight" the second number counts something.
		if d.Kind == Span && last.spaced && last.digits < 4 && d.Era == NoEra && next == ' ' && unicode.IsLower(at(text, last.end+1)) {
			return false
		}
		return d.Kind != DayOnly || setOff || !strings.Contains(string(text[:last.end]), ".") || next == '.'
	case ')', century, decade, before:
		return true
	case after:
		return !last.common || setOff || last.end-last.start > 2 || unicode.IsUpper(text[last.end-1])
	case ago, unit:
		return !last.common || setOff
	case month, clock:
		return d.Day != 0 || setOff
	case roughly:
		return text[last.start] == '?' && !last.spaced || setOff
	case season, present, years:
		return setOff
	}
	return false
}

// Suffix cuts off the longest date that ends a line.
func Suffix(line string) Cut {
	bare := strings.TrimSuffix(line, ".")
	if strings.HasSuffix(bare, ")") || strings.HasSuffix(bare, "]") {
		if start := strings.LastIndexAny(bare, "(["); start >= 0 {
			inside := bare[start+1 : len(bare)-1]
			if d := Parse(inside); d.LikeYear() {
				return Cut{d, inside, strings.TrimRight(bare[:start], joints+" "), true}
			}
		}
	}
	text := []rune(line[max(0, len(line)-4*longest):])
	for i := lastWords(text, 10); i < len(text); i++ {
		if !mayStartAt(text, i) {
			continue
		}
		tokens := scan(text, i)
		if len(tokens) == 0 || tokens[len(tokens)-1].end < len(text) {
			continue
		}
		if d := parse(tokens, NoEra); d.LikeYear() && mayBegin(text, tokens[0], d) && mayEndLine(tokens) {
			written := string(text[i:])
			return Cut{d, written, strings.TrimRight(line[:len(line)-len(written)], joints+" "), jointAt(text, i-1, -1)}
		}
	}
	return Cut{Rest: line}
}

// lastWords gives the index where a number of words remain, or no more characters than a date has.
func lastWords(text []rune, count int) int {
	i := len(text)
	for ; i > max(0, len(text)-longest) && count > 0; i-- {
		if text[i-1] == ' ' {
			count--
		}
	}
	return i
}

// mayEndLine keeps "Apollo 11 at" and "The 1963 March" from being dates.
func mayEndLine(tokens []token) bool {
	class := tokens[len(tokens)-1].class
	return class != filler && class != season && class != month && class != years
}

// mayStartAt reports whether an index is the start of a word, a number or a sign.
func mayStartAt(text []rune, i int) bool {
	previous := at(text, i-1)
	inNumber := isDigit(at(text, i)) && strings.ContainsRune(".,/", previous) && isDigit(at(text, i-2))
	return !isWordly(previous) && text[i] != ' ' && !inNumber
}

// mayBegin reports whether a date can begin with a token that follows some text.
// "Theresa May 2016" has no month, and "Apollo 11 - 1969" no span.
func mayBegin(text []rune, first token, d Date) bool {
	setOff := jointAt(text, first.start-1, -1)
	word := string(text[first.start:first.end])
	if d.loose && !setOff {
		return false
	}
	switch first.class {
	case number:
		return true
	case '-':
		return d.Signed
	case month:
		return d.Day != 0 || setOff
	case after:
		return setOff || word == strings.ToUpper(word)
	case roughly, years:
		return setOff || word == strings.ToLower(word)
	case filler:
		return setOff || word == "in" || word == "i" || word == "på" || d.Day != 0 && (word == "on" || word == "den")
	case season, before:
		return setOff
	}
	return false
}

// Within cuts out a date from anywhere in a line, and counts those that it could have taken.
func Within(line string) (cut Cut, count int) {
	const longestLine, mostWork = 1000, 300
	cut.Rest = line
	if len(line) > longestLine || !strings.ContainsAny(line, "0123456789") {
		return cut, 0
	}
	text, work := []rune(line), 0
	for i := 0; i < len(text); i++ {
		if !mayStartAt(text, i) {
			continue
		}
		tokens := scan(text, i)
		if work += len(tokens) * len(tokens); work > mostWork {
			return cut, count + 2 // a line with so many numbers has no one date
		}
		d, end := longestIn(text, tokens)
		if !d.Strong() || !mayBegin(text, tokens[0], d) {
			continue
		}
		if count++; count == 1 {
			left, right := strings.TrimRight(string(text[:i]), " "), string(text[end:])
			if brackets := string([]rune{at(text, i-1), at(text, end)}); brackets == "()" || brackets == "[]" {
				left, right = strings.TrimRight(left[:len(left)-1], " "), right[1:]
			}
			if jointAt(text, i-1, -1) && left != "" {
				right = " " + afterJoint(right)
			}
			cut = Cut{Date: d, Written: string(text[i:end]), Rest: strings.Trim(left+right, joints+" ")}
		}
		i = end - 1
	}
	return cut, count
}
