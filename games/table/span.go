package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
)

// longestSpan stands for anything longer, which a Duration might not hold.
const longestSpan = 100 * 365 * day

var (
	spanToken  = regexp.MustCompile(`^(?:(\d{1,7}(?:[.,]\d{1,2})?|\.\d{1,2})(?:-(\pL+)\.?)?|(\pL+)[.-]?)(?:[\s+]|,\s*)*`)
	perMove    = regexp.MustCompile(`(?:\s*/\s*|\s+(?:per|pr\.?|a|an|each|for each|för varje|for hvert|för|for)\s+)(?:move|turn|round|question|drag|tur|runda|fråga|trekk|runde|spørsmål)\.?$`)
	spelledOut = strings.NewReplacer(
		"quarter of an hour", "quarter", "quarters of an hour", "quarter", "quarter hour", "quarter",
		"twenty-four", "24", "twenty four", "24", "forty-five", "45", "forty five", "45", "forty-eight", "48", "forty eight", "48",
	)
	stopwatch = regexp.MustCompile(`^(\d{1,3}):([0-5]\d)(?::([0-5]\d)$|\s*(\pL+)\.?$)`)
)

// ParseSpan reads a length of time as people type it, in English, Swedish or
// Norwegian: "90s", "10 min.", "1h30", "1,5 timmar", "half an hour", "en vecka".
// A number alone is no length, and neither is "1:30", since each could be two.
func ParseSpan(text string) (time.Duration, bool) {
	tokens, ok := spanTokens(text)
	if !ok || len(tokens) == 0 {
		return 0, false
	}
	var (
		total float64
		unit  time.Duration
	)
	for len(tokens) > 0 {
		var count float64
		count, tokens = takeCount(tokens)
		if count < 0 {
			return 0, false
		}
		switch {
		case len(tokens) > 0:
			unit, tokens = unitOf(tokens[0]), tokens[1:]
		case count >= 1: // "1h30" leaves out the next smaller unit, and "an hour and a half" the same one.
			if count*float64(unitBelow(unit)) >= float64(unit) {
				return 0, false
			}
			unit = unitBelow(unit)
		}
		if unit == 0 {
			return 0, false
		}
		total += count * float64(unit)
		if len(tokens) > 0 && tokens[0] == "and" {
			tokens = tokens[1:]
		}
	}
	return time.Duration(min(total, float64(longestSpan))).Round(time.Second), true
}

// spanTokens splits a text into numbers, units and the words "a", "half", "quarter" and "and".
func spanTokens(text string) (tokens []string, ok bool) {
	text = strings.NewReplacer("½", " half ", " 1/2", " half ", "&", " and ").Replace(" " + text)
	rest := strings.Trim(strings.ToLower(norm.NFKC.String(text)), " \t\n\"'`“”!")
	rest = perMove.ReplaceAllString(rest, "")
	rest = spelledOut.Replace(rest)
	if part := stopwatch.FindStringSubmatch(rest); part != nil && part[3] != "" {
		rest = part[1] + "h" + part[2] + "m" + part[3] + "s"
	} else if part != nil {
		rest = part[1] + part[4] + part[2]
	}
	for rest != "" {
		part := spanToken.FindStringSubmatch(rest)
		if part == nil {
			return nil, false
		}
		for _, word := range part[1:] {
			tokens = append(tokens, strings.Fields(plainWords(word))...)
		}
		rest = rest[len(part[0]):]
	}
	if len(tokens) > 1 && tokens[0] == "every" {
		tokens[0] = "1"
		if unitOf(tokens[1]) == 0 {
			tokens = tokens[1:]
		}
	}
	return tokens, true
}

// takeCount reads the count that some tokens begin with. It is negative if there is none.
func takeCount(tokens []string) (float64, []string) {
	take := func(words ...string) bool {
		found := len(tokens) >= len(words) && slices.Equal(tokens[:len(words)], words)
		if found {
			tokens = tokens[len(words):]
		}
		return found
	}
	switch {
	case take("a", "half") || take("half"):
		take("a")
		return 0.5, tokens
	case tokens[0] == "quarter":
		return 1, tokens
	case take("a", "and", "a", "half"): // "En och en halv" has the article for its one.
		return 1.5, tokens
	case take("a"):
		return 1, tokens
	}
	count, err := strconv.ParseFloat(strings.Replace(tokens[0], ",", ".", 1), 64)
	if err != nil || tokens[0][0] > '9' { // ParseFloat also reads "inf" and "nan".
		return -1, nil
	}
	tokens = tokens[1:]
	if take("and", "a", "half") || take("half") {
		count += 0.5
	}
	return count, tokens
}

// plainWords gives a word's meaning in the tokens that the grammar knows.
func plainWords(word string) string {
	for _, entry := range [][2]string{
		{"a", "an en ett et ei én"}, {"and", "och og"}, {"", "of"}, {"every", "each var varje hver hvert"},
		{"half", "halv halvt"}, {"half hour", "halvtimme halvtimma halvtime halvtimmes"}, {"1.5", "halvannan halvannen halvannet"},
		{"quarter", "quarters kvart kvarts kvarter"}, {"3 quarter", "trekvart"},
		{"1 hour", "hourly"}, {"1 day", "daily dagligen daglig"}, {"1 week", "weekly ukentlig"}, {"every 2", "varannan vartannat annenhver"},
		{"1", "one"}, {"2", "two två to other"}, {"3", "three tre tredje"}, {"4", "four fyra fire fjärde fjerde"},
		{"5", "five fem femte"}, {"6", "six sex seks sjätte sjette"}, {"7", "seven sju syv"}, {"8", "eight åtta åtte"},
		{"9", "nine nio ni"}, {"10", "ten tio ti tionde tiende"}, {"11", "eleven elva elleve"}, {"12", "twelve tolv tolfte tolvte"},
		{"13", "thirteen tretton tretten"}, {"14", "fourteen fjorton fjorten"}, {"15", "fifteen femton femten"},
		{"20", "twenty tjugo tjue tyve"}, {"30", "thirty trettio tretti tredve"}, {"40", "forty fyrtio førti"},
		{"45", "fyrtiofem førtifem"}, {"50", "fifty femtio femti"}, {"60", "sixty sextio seksti"}, {"90", "ninety nittio nitti"},
	} {
		if slices.Contains(strings.Fields(entry[1]), word) {
			return entry[0]
		}
	}
	return word
}

func unitOf(word string) time.Duration {
	switch word {
	case "s", "sec", "secs", "second", "seconds", "sek", "sekund", "sekunder", "sekunders":
		return time.Second
	case "m", "min", "mins", "minute", "minutes", "minut", "minuter", "minuters", "minutt", "minutter", "minutters":
		return time.Minute
	case "quarter":
		return 15 * time.Minute
	case "h", "hr", "hrs", "hour", "hours", "t", "tim", "timme", "timma", "timmar", "timmars", "time", "timer", "timers":
		return time.Hour
	case "d", "day", "days", "dag", "dagar", "dagars", "dar", "dgr", "dager", "dagers", "dygn", "døgn":
		return day
	case "w", "wk", "wks", "week", "weeks", "v", "vecka", "veckor", "u", "uke", "uka", "uker", "veke", "veker":
		return 7 * day
	case "fortnight":
		return 14 * day
	}
	return 0
}

// unitBelow is the next smaller unit, or zero if there is none.
func unitBelow(unit time.Duration) time.Duration {
	return map[time.Duration]time.Duration{7 * day: day, day: time.Hour, time.Hour: time.Minute, time.Minute: time.Second}[unit]
}
