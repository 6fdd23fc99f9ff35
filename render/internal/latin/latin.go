// Package latin recognises the usual text that needs no cleaning. A board has
// dozens of names and labels, and cleaning one takes several passes and copies.
package latin

// Tidy reports whether text has only printable ASCII and the letters of Latin-1,
// with single spaces between its words and none at its ends.
func Tidy(text string) bool {
	last := ' '
	for _, r := range text {
		plain := r >= ' ' && r <= '~' || r >= 'À' && r <= 'ÿ'
		if !plain || r == ' ' && last == ' ' {
			return false
		}
		last = r
	}
	return last != ' ' || text == ""
}
