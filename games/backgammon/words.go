package backgammon

import (
	"regexp"
	"strconv"
	"strings"
)

// withoutWords turns the English, Swedish and Norwegian words of a play into
// notation: "from 8 to 5 and 6 to 5 twice".
func withoutWords(text string) string {
	n := notation()
	text = n.times.ReplaceAllStringFunc(strings.ReplaceAll(text, "×", "x"), func(times string) string {
		switch strings.Fields(times)[0] {
		case "3", "three", "tre":
			return "(3)"
		case "4", "four", "fyra", "fire":
			return "(4)"
		}
		return "(2)"
	})
	text = n.word.ReplaceAllStringFunc(text, func(word string) string {
		switch word {
		case "and", "then", "och", "samt", "sedan", "sen", "så", "og", "deretter", "&", "+":
			return ","
		case "to", "till", "til":
			return "/"
		case "from", "från", "fra", "the", "move", "play", "flytta", "spela", "flytt", "spill":
			return ""
		case "baren", "muren":
			return "bar"
		case "out":
			return "off"
		case "hit", "hitting":
			return "*"
		}
		return word
	})
	return strings.Trim(strings.Join(strings.Fields(text), " "), " ,.!`")
}

// withCounts writes "6/4x2" and "2x 6/4" as "6/4(2)".
func withCounts(text string) string {
	if !strings.ContainsAny(text, "x*") {
		return text
	}
	n := notation()
	return n.countBefore.ReplaceAllString(n.countAfter.ReplaceAllString(text, "$1($2$3$4$5$6)$7"), "$1$3($2)")
}

// markedAsHit reports whether a point is followed by a sign that could mark a hit on it.
func markedAsHit(text string, point int) bool {
	return regexp.MustCompile(`(?:^|\D)` + strconv.Itoa(point) + ` ?[x*]`).MatchString(text)
}
