package chess

import (
	"regexp"
	"strings"
	"unicode"
)

// The patterns and tables that take typed text apart. All are read-only.
var (
	moveNumber = regexp.MustCompile(`^(?:[1-9]\d*[.…):\s]|[.…])[.…\s]*`)
	remarks    = regexp.MustCompile(`(?i)(?:[\s+#!?‼⁇⁈⁉†‡.,;()=/±∓∞-]|\$\d+|e\.? ?p|en passant|` +
		`check|mate|schack|sjakk|matt|1-0|0-1)+$`)
	word = regexp.MustCompile(`\pL{2,}`)

	// A piece, the file and rank that it leaves, its target, and a promotion.
	moveShape = regexp.MustCompile(`^([kqrbnpdtls]?)([a-h]?)([1-8]?)([a-h][1-8])([kqrbnpdtls]?)$`)

	castlingShape = regexp.MustCompile(`^(?:[o0]{2,3}|(short|long|kingside|queenside|kort|lång|lang)?` +
		`(?:castles?|castling|rockad|rokade)(short|long|kingside|queenside|kort|lång|lang)?)$`)

	// English, Swedish and Norwegian words, and what they stand for in SAN.
	wordMeanings = map[string]string{
		"king": "K", "kung": "K", "konge": "K", "queen": "Q", "dam": "Q", "drottning": "Q", "dronning": "Q",
		"rook": "R", "torn": "R", "tårn": "R", "bishop": "♗", "löpare": "♗", "løper": "♗",
		"knight": "N", "springare": "N", "springer": "N", "pawn": "P", "bonde": "P",
		"takes": "x", "tar": "x", "slår": "x", "to": "", "till": "", "til": "",
		"on": "", "på": "", "from": "", "från": "", "fra": "",
	}

	// The bishop becomes L, which unlike B is never a file.
	figurines = strings.NewReplacer(
		"♔", "K", "♚", "K", "♕", "Q", "♛", "Q", "♖", "R", "♜", "R",
		"♗", "L", "♝", "L", "♘", "N", "♞", "N", "♙", "P", "♟", "P")
)

// tidy strips a move of what people put round and between its letters and
// digits. It reports whether a capture was marked.
func tidy(typed string) (text string, takes bool) {
	text = strings.Trim(typed, " \t\r\n`*_\"'“”")
	text = remarks.ReplaceAllString(moveNumber.ReplaceAllString(text, ""), "")
	text = figurines.Replace(word.ReplaceAllStringFunc(text, func(w string) string {
		if meaning, known := wordMeanings[strings.ToLower(w)]; known {
			return meaning
		}
		return w
	}))
	text = strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("xX×:", r):
			takes = true
		case !strings.ContainsRune("=()/,>→−", r) && !unicode.In(r, unicode.White_Space, unicode.Pd, unicode.Cf, unicode.Variation_Selector):
			return r
		}
		return -1
	}, text)
	return text, takes
}

// kindOf reads a piece's letter in any of the three languages, in lower case.
func kindOf(letter string) Kind {
	for kind, letters := range [...]string{Pawn: "p", Knight: "ns", Bishop: "bl", Rook: "rt", Queen: "qd", King: "k"} {
		if letter != "" && strings.Contains(letters, letter) {
			return Kind(kind)
		}
	}
	return NoKind
}

// wish is one reading of a typed move.
type wish struct {
	kind      Kind    // NoKind is whatever stands on a square that was named
	from      Squares // where the piece may stand
	origin    string  // the square, file or rank that was named for it
	to        Square
	promotion Kind
	push      bool // only a target was named, which is a pawn's step forward
}

func newWish(piece, origin, target, promotion string, takes bool) wish {
	w := wish{kind: kindOf(piece), from: everywhere, origin: origin, promotion: kindOf(promotion)}
	w.to, _ = parseSquare(target)
	for _, c := range origin {
		if c >= 'a' {
			w.from &= fileA << (c - 'a')
		} else {
			w.from &= rank1 << (8 * (c - '1'))
		}
	}
	if piece == "" && len(origin) < 2 {
		w.kind, w.push = Pawn, origin == "" && !takes
	}
	return w
}

// wishes gives the readings of a tidied move, the likelier first. There are two
// when it begins with b or d, each of which is both a file and a piece.
func wishes(text string, takes bool) []wish {
	parts := moveShape.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return nil
	}
	piece, file, rank, target, promotion := parts[1], parts[2], parts[3], parts[4], parts[5]
	if piece == "" && file == "" && rank != "" {
		return nil
	}
	asPiece := newWish(piece, file+rank, target, promotion, takes)
	if piece != "b" && piece != "d" || file != "" {
		return []wish{asPiece}
	}
	asFile := newWish("", piece+rank, target, promotion, takes)
	if unicode.IsUpper(rune(text[0])) && promotion == "" {
		return []wish{asPiece, asFile}
	}
	return []wish{asFile, asPiece}
}
