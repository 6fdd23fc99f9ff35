package render

import (
	"strings"
	"unicode"
	"unicode/utf16"

	"spelbord/render/internal/latin"
)

// zeroWidthSpace keeps a mention or a link from being recognised.
const zeroWidthSpace = '\u200b'

// Clean makes users' text one line, without the control and direction marks
// that could rearrange the words around it.
func Clean(text string) string {
	if latin.Tidy(text) {
		return text
	}
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\ufeff', r == zeroWidthSpace:
			return -1
		}
		return r
	}, text)), " ")
}

// Escape makes users' text stay text in a message: no markdown, mention or link
// in it comes alive. It does not work inside a code span.
func Escape(text string) string {
	text = Clean(text)
	var out strings.Builder
	out.Grow(len(text))
	for i, r := range text {
		if unicode.IsLetter(r) {
			out.WriteRune(r)
			continue
		}
		before, after := text[:i], text[i:]
		startsBlock := i == 0 && strings.ContainsRune(">#-+", r) ||
			i > 0 && (after == "." || strings.HasPrefix(after, ". ")) && strings.Trim(before, "0123456789") == ""
		if startsBlock || strings.ContainsRune("\\`*_~|[]<", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
		isInvite := r == '.' && strings.HasSuffix(strings.ToLower(before), "discord")
		if r == '@' || strings.HasPrefix(after, "://") || isInvite {
			out.WriteRune(zeroWidthSpace)
		}
	}
	return out.String()
}

// Length counts characters as Discord's limits may: in UTF-16 units.
func Length(text string) int {
	length := 0
	for _, r := range text {
		length += utf16.RuneLen(r)
	}
	return length
}

// Clip shortens text to a [Length], ending it with an ellipsis if it was cut.
func Clip(text string, limit int) string {
	if len(text) <= limit || Length(text) <= limit {
		return text
	}
	length := 0
	for i, r := range text {
		if length += utf16.RuneLen(r); length >= limit {
			return text[:i] + "…"
		}
	}
	return text
}
