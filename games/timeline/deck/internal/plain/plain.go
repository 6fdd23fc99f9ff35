// Package plain turns what a file holds into the plain text that a card shows.
package plain

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Longest is the most bytes that are worth tidying. A longer text can be no part
// of a card, and is left as it is so that it costs nothing.
const Longest = 32 << 10

var terminalColour = regexp.MustCompile(`\x1b\[[\d;]*m`)

// Clean makes text one line, without the unseen characters that could hide or
// reorder what is shown. Joiners stay, as emoji and some scripts need them.
func Clean(text string) string {
	if len(text) > Longest {
		return text
	}
	if strings.Contains(text, "\x1b[") {
		text = terminalColour.ReplaceAllString(text, "")
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~':
		case unicode.IsControl(r) || unicode.IsSpace(r):
			return ' '
		case r == '\u00ad' || r == '\u200b' || r == '\u2060' || r == '\ufeff' || r == '\ufffe' || r == '\uffff' || unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
	if text = strings.TrimSpace(text); strings.Contains(text, "  ") {
		text = strings.Join(strings.Fields(text), " ")
	}
	// A few rare signs grow threefold when they are composed.
	if composed := norm.NFC.String(text); len(composed) <= len(text) {
		return composed
	}
	return text
}

// Simplify gives a name as lower-case words without accents or punctuation, so
// that "friendlyName", "Friendly name:" and "friendly_name" are the same.
func Simplify(name string) string {
	const longestName = 400
	var out strings.Builder
	previous := ' '
	for _, r := range norm.NFKD.String(name[:min(len(name), longestName)]) {
		switch {
		case unicode.Is(unicode.Mn, r):
			continue
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			r = ' '
		case unicode.IsUpper(r) && unicode.IsLower(previous):
			out.WriteByte(' ')
		}
		out.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.ReplaceAll(strings.Join(strings.Fields(out.String()), " "), "ø", "o")
}

// Clip shortens a text to a number of characters, and marks the cut.
func Clip(text string, most int) string {
	text = Clean(text[:min(len(text), utf8.UTFMax*(most+1))])
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return strings.Clone(text)
}

// Excerpt shortens a cell enough to be quoted in a message.
func Excerpt(text string) string { return Clip(text, 40) }

// StartsLower reports whether a text begins with a small letter, as the rest of a sentence does.
func StartsLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}
