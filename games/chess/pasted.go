package chess

import (
	"cmp"
	"regexp"
	"strings"

	"spelbord/games"
)

// longestPasted has room for a link, or for the tags of a PGN.
const longestPasted = 1000

var (
	fenTag       = regexp.MustCompile(`(?i)\bfen\s*["“”']([^"“”']*)`)
	fenHeading   = regexp.MustCompile(`(?i)^\[?(?:position )?fen\b\s*[:=]?`)
	link         = regexp.MustCompile(`(?i)(?:https?://|\b[a-z0-9-]+\.[a-z]{2,}/)[^<>()]*`)
	fenParameter = regexp.MustCompile(`(?i)[?&#]fen=([^&#]*)`)

	// operations are what an EPD has in place of the counters, such as "bm Nf3;".
	operations = regexp.MustCompile(`^(\S+ \S+ \S+ \S+(?: \d+ \d+)?) [a-z]\w+ .*;$`)

	pastedSigns = strings.NewReplacer("_", " ", "+", " ", "–", "-", "—", "-", "−", "-", `\`, "",
		"%20", " ", "%2B", " ", "%2b", " ", "%5F", " ", "%5f", " ", "%2F", "/", "%2f", "/", "%2D", "-", "%2d", "-")
)

// pastedFEN finds the FEN in a link or a PGN tag, and adds the fields that are missing from its end.
func pastedFEN(text string) (string, error) {
	if tag := fenTag.FindStringSubmatch(text); tag != nil {
		text = tag[1]
	} else if address := link.FindString(text); address != "" {
		text = fenInLink(address)
		if text == "" {
			return "", games.Refuse("fen_link")
		}
	}
	const wrapping = " `\"'“”[]<>*"
	text = strings.Join(strings.Fields(pastedSigns.Replace(text)), " ")
	text = fenHeading.ReplaceAllString(strings.Trim(text, wrapping), "")
	fields := strings.Fields(strings.Trim(operations.ReplaceAllString(text, "$1"), wrapping+";."))
	if len(fields) == 0 || len(fields) >= 4 {
		return strings.Join(fields, " "), nil
	}
	return completed(fields)
}

// fenInLink gives a link's parameter "fen", or else the last eight parts of its path.
func fenInLink(address string) string {
	if parameter := fenParameter.FindStringSubmatch(address); parameter != nil {
		return parameter[1]
	}
	path := strings.FieldsFunc(address, func(r rune) bool { return r == '?' || r == '#' })[0]
	parts := strings.Split(strings.TrimRight(pastedSigns.Replace(path), "/ "), "/")
	if len(parts) <= 8 {
		return ""
	}
	return strings.Join(parts[len(parts)-8:], "/")
}

// completed adds to a FEN of one to three fields. White is to move unless Black is
// in check, and a king and a rook that stand at home may castle.
func completed(fields []string) (string, error) {
	var p Position
	fields[0] = strings.TrimSuffix(fields[0], "/")
	if err := p.readPieces(fields[0]); err != nil {
		return "", err
	}
	turn, rights := "w", ""
	if p.checked(Black) {
		turn = "b"
	}
	for i, letter := range castlingLetters {
		if p.atCastlingHome(i) {
			rights += string(letter)
		}
	}
	return strings.Join(append(fields, []string{turn, cmp.Or(rights, "-"), "-"}[len(fields)-1:]...), " "), nil
}
