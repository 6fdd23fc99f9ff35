package chess

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	castles     = `(?:castles?|castling|rockad(?:en)?|rockera|rokaden?|rokere?)`
	takingWords = "takes take captures capture tar slår slå slar"
	shortWings  = `short|kingside|kside|kort|korta|liten|lilla`
	wings       = shortWings + `|long|queenside|qside|lång|långt|långa|lang|langt|stor|stora`
)

// The patterns and tables that take typed text apart. All are read-only.
var (
	moveNumber = regexp.MustCompile(`^(?:[1-9]\d*[.…):\s]|[.…])[.…\s]*`)
	remarks    = regexp.MustCompile(`(?i)(?:[\s+#!?‼⁇⁈⁉†‡.,;()=/±∓∞-]|\$\d+|e\.? ?p|en passant|` +
		`check|mate|schack|sjakk|matt|1-0|0-1)+$`)
	// The digit after some letters is taken with them, or "Ta8" would begin with a word.
	word = regexp.MustCompile(`\pL{2,}\d?|\bx\b`)

	// A piece, the file and rank that it leaves, its target, and a promotion.
	moveShape = regexp.MustCompile(`^([kqrbnpdtls]?)([a-h]?)([1-8]?)([a-h][1-8])([kqrbnpdtls]?)$`)

	// The king's square may come first, as it does on the button.
	castlingShape = regexp.MustCompile(`^(?:[o0]{2,3}|(` + wings + `)?` + castles + `(` + wings + `)?|[cg][18](` + wings + `)` + castles + `|[cg][18]` + castles + `(` + wings + `))$`)

	// takingWord finds a move that begins with a word for taking.
	takingWord = regexp.MustCompile(`(?i)^(?:` + strings.ReplaceAll(takingWords, " ", "|") + `)\s`)

	// These work on a text whose words have become figurines and signs.
	victimShape = regexp.MustCompile(`×\s*(?:a\s+)?([♔♕♖♗♘♙])`)
	article     = regexp.MustCompile(`\ba\s+([♕♖♗♘]\s*)$`)
	pawnOfFile  = regexp.MustCompile(`^\s*([a-hA-H])[-\s]♙`)
	squareFirst = regexp.MustCompile(`^\s*([a-hA-H][1-8])[-\s]*([♔♕♖♗♘♙])(.*[a-hA-H][1-8])`)

	// These work on the text as it was typed.
	kingsPawn  = regexp.MustCompile(`(?i)\b(?:king['’]?s? pawn|kungsbonden?|kongebonden?)`)
	queensPawn = regexp.MustCompile(`(?i)\b(?:queen['’]?s? pawn|dambonden?|dronningbonden?)`)
	enPassant  = regexp.MustCompile(`(?i)^\s*(?:(?:pawn|bonden?) )?(?:(?:` + strings.ReplaceAll(takingWords, " ", "|") + `) )?(?:en[- ]?passant|e\.? ?p)[.!\s]*$`)

	// The bishop becomes L, which unlike B is never a file.
	figurines = strings.NewReplacer(
		"♔", "K", "♚", "K", "♕", "Q", "♛", "Q", "♖", "R", "♜", "R",
		"♗", "L", "♝", "L", "♘", "N", "♞", "N", "♙", "P", "♟", "P")
)

// meaningOf gives what an English, Swedish or Norwegian word stands for in notation.
func meaningOf(word string) string {
	if last := len(word) - 1; word[last] <= '9' {
		if last > len("Nbxd") { // A square may follow a word at once, as in "knightf3".
			_, size := utf8.DecodeLastRuneInString(word[:last])
			return meaningOf(word[:last-size]) + word[last-size:]
		}
		return word
	}
	for _, entry := range [][2]string{
		{"♔", "king kung kungen konge kongen"},
		{"♕", "queen dam damen dame drottning drottningen dronning dronningen dronninga"},
		{"♖", "rook tower torn tornet tårn tårnet tarn taarn"},
		{"♗", "bishop löpare löparen lopare loparen løper løperen loper loperen"},
		{"♘", "knight horse springare springaren häst hästen hast springer springeren hest hesten"},
		{"♙", "pawn bonde bonden"},
		{"×", "x " + takingWords},
		{"", "to till til on at på from från fra the my min mitt en ett et and och og with med move moves goes play flytta flyttar flytt flytter går " +
			"promote promotes promotion promoting becomes blir promovera promoverar promoveras promoverer förvandlas forvandles"},
	} {
		if slices.Contains(strings.Fields(entry[1]), strings.ToLower(word)) {
			return entry[0]
		}
	}
	return word
}

// capture is what a typed move says about taking.
type capture struct {
	marked bool
	spoken bool // it was marked by a word, which unlike the x of "xe5" does not imply a pawn
	victim Kind // if it was named
}

// tidy strips a move of what people put round and between its letters and digits.
func tidy(typed string) (text string, takes capture) {
	text = strings.Trim(typed, " \t\r\n`*_\"'“”")
	text = remarks.ReplaceAllString(moveNumber.ReplaceAllString(text, ""), "")
	text = queensPawn.ReplaceAllString(kingsPawn.ReplaceAllString(text, "e-pawn"), "d-pawn")
	takes.spoken = takingWord.MatchString(text)
	text = word.ReplaceAllStringFunc(text, meaningOf)
	if named := victimShape.FindStringSubmatch(text); named != nil {
		takes.victim = kindOf(strings.ToLower(figurines.Replace(named[1])))
		text = strings.Replace(text, named[0], "×", 1)
	}
	text = squareFirst.ReplaceAllString(text, "$2$1$3")
	text = figurines.Replace(pawnOfFile.ReplaceAllString(article.ReplaceAllString(text, "$1"), "♙$1"))
	text = strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("xX×:", r):
			takes.marked = true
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
	victim    Kind // if it was named
	anyTaker  bool // whichever piece takes on the target is meant, as in "takes e5" and "e5 (takes pawn)"
	doubtful  bool // the reading may be offered, but is never played
	push      bool // only a target was named, which is a pawn's step forward
}

func newWish(piece, origin, target, promotion string, takes capture) wish {
	w := wish{kind: kindOf(piece), from: everywhere, origin: origin, promotion: kindOf(promotion), victim: takes.victim}
	w.to, _ = parseSquare(target)
	for _, c := range origin {
		if c >= 'a' {
			w.from &= fileA << (c - 'a')
		} else {
			w.from &= rank1 << (8 * (c - '1'))
		}
	}
	switch {
	case piece == "" && origin == "" && (takes.spoken || takes.victim != NoKind):
		w.anyTaker = true
	case piece == "" && len(origin) < 2:
		w.kind, w.push = Pawn, origin == "" && !takes.marked
	}
	return w
}

// wishes gives the readings of a tidied move, the likelier first. There are more
// than one when it begins with b or d, each of which is both a file and a piece.
// They are not ranked if the text favours none. The letters are those of [View.Read].
func wishes(text string, takes capture, letters string) (readings []wish, ranked bool) {
	parts := moveShape.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return nil, false
	}
	piece, file, rank, target, promotion := parts[1], parts[2], parts[3], parts[4], parts[5]
	if piece == "" && file == "" && rank != "" {
		return nil, false
	}
	asPiece := newWish(piece, file+rank, target, promotion, takes)
	if piece != "b" && piece != "d" || file != "" {
		return []wish{asPiece}, true
	}
	asFile := newWish("", piece+rank, target, promotion, takes)
	// A target in capitals shows that the letter case says nothing.
	ranked = strings.Contains(text[1:], target)
	switch {
	case rank == "" && piece[0] == target[0]:
		// Nobody writes a pawn's step with its file twice, unless the letter is no piece to them.
		asFile.doubtful = true
		readings, ranked = []wish{asPiece, asFile}, !foreign(piece, letters)
	case foreign(piece, letters):
		readings, ranked = []wish{asFile, asPiece}, true
	case unicode.IsUpper(rune(text[0])) && promotion == "":
		readings = []wish{asPiece, asFile}
	default:
		readings = []wish{asFile, asPiece}
	}
	// The Nordic B names a pawn, but is never written in a move, so there too the bishop comes first.
	if piece == "b" && rank == "" && ranked && strings.HasPrefix(letters, "B") {
		asPawn := newWish("p", "", target, promotion, takes)
		asPawn.doubtful = true
		readings = append(readings, asPawn)
	}
	return readings, ranked
}

// foreign reports whether a small letter names no piece in a language.
func foreign(letter, letters string) bool {
	return letters != "" && !strings.Contains(letters, strings.ToUpper(letter))
}
