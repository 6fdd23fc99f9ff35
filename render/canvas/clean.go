package canvas

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"

	"spelbord/render/internal/latin"
)

// CanDraw reports whether text would be readable in a picture: something of it
// shows, and none of its letters or digits is lost. The font lacks many scripts,
// and those written from right to left would come out backwards.
func CanDraw(text string) bool {
	cleaned := clean(text)
	return cleaned != "" && !strings.ContainsRune(cleaned, unicode.ReplacementChar)
}

// Name returns name if it can be drawn, and otherwise fallback, such as "Player 2".
func Name(name, fallback string) string {
	if CanDraw(name) {
		return name
	}
	return fallback
}

// clean reduces text to one line that can be drawn letter by letter. Accents
// join their letters where Unicode has a joint form. Other marks, invisible
// characters and missing symbols go, and a missing letter becomes U+FFFD.
func clean(text string) string {
	if latin.Tidy(text) {
		return text
	}
	kept := strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~':
			return r
		case unicode.IsSpace(r), r == blankBraille:
			return ' '
		case !unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S), r == objectReplacement:
			return -1
		case !rightToLeft(r) && regularFace().has(r) && boldFace().has(r):
			return r
		case unicode.In(r, unicode.L, unicode.N):
			return unicode.ReplacementChar
		}
		return -1
	}, norm.NFC.String(strings.Map(plainLetter, text)))
	if strings.Contains(kept, "  ") {
		return strings.Join(strings.Fields(kept), " ")
	}
	return strings.TrimSpace(kept)
}

// These count as symbols, but show nothing.
const (
	blankBraille      = '\u2800'
	objectReplacement = '\uFFFC'
)

// plainLetter turns the full-width and mathematical alphabets, which are
// popular in display names, into the letters that they stand for.
func plainLetter(r rune) rune {
	if (r >= 0xFF01 && r <= 0xFF5E) || (r >= 0x1D400 && r <= 0x1D7FF) {
		return []rune(norm.NFKC.String(string(r)))[0]
	}
	return r
}

func rightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}
