package fia

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"spelbord/games"
)

// The forms of a typed move, in English, Swedish and Norwegian.
var (
	rollForm  = regexp.MustCompile(`^(🎲 )?(roll|r|throw|kasta?|kaste|k|slå|rulla|trille?|🎲)( (the )?(dice|die|t[äae]rning(en|ar|arna|er|ene)?))?$`)
	pairForm  = regexp.MustCompile(`^((a |ett |et )?(pair|par)|both|båda|begge|(two|två|to)( (pieces|pjäser|brikker))?)( (out|ut))?$`)
	twoForm   = regexp.MustCompile(`^(two|två|to)$`)
	enterForm = regexp.MustCompile(`^(enter|out|go out|in|nest|ut|gå ut|inn)$`)

	// pieceForm captures the piece's number, and the steps if they are given.
	pieceForm = regexp.MustCompile(`^(?:piece|pjäs|pjas|brikke|p|#)? ?(\d)(?:[: ] ?([\pL\d]+-[\pL\d]+)|: [^-]*)?$`)

	// routeForm captures a piece's number if it is given, and two places.
	routeForm = regexp.MustCompile(`^(?:(?:piece|pjäs|pjas|brikke) ?(\d):? )?(?:(?:from|från|fra) )?(\d+|nest|bo|gård)?(?: ?- ?| ?(?:to|till|til|i) )(\d+|home|mål)$`)

	// filler is what may stand in a move and says nothing.
	filler = regexp.MustCompile(`^(?:move|flytta|flytt) (?:(?:the|my|min) )?|\b(?:number|nummer|nr\.?|no\.|step|steg) |[.!]+$`)

	dashes = strings.NewReplacer("–", "-", "->", "-", "→", "-")

	// routeWords puts the two ends of a piece's way in English.
	routeWords = strings.NewReplacer("bo-", "nest-", "gård-", "nest-", "-mål", "-home")
)

// String is the move's one text: "roll", "pair" or "piece 2: 11-17".
func (m Move) String() string {
	switch {
	case m == Move{}:
		return "roll"
	case m.Pair:
		return "pair"
	}
	return fmt.Sprintf("piece %d: %s", m.Piece+1, m.route())
}

func (m Move) route() string {
	from, to := strconv.Itoa(m.From), strconv.Itoa(m.To)
	if m.From == Nest {
		from = "nest"
	}
	if m.To == Centre {
		to = "home"
	}
	return from + "-" + to
}

// Format gives a move's text.
func (Rules) Format(_ View, move Move) string { return move.String() }

// Parse reads "roll", a piece's number, "enter" or "pair". A refusal offers the
// moves that can be made.
func (Rules) Parse(v View, typed string) (Move, error) {
	text := dashes.Replace(strings.Join(strings.Fields(strings.ToLower(typed)), " "))
	move, refusal := v.read(filler.ReplaceAllString(text, ""))
	if refusal == nil {
		return move, nil
	}
	for _, choice := range v.Choices() {
		refusal.Choices = append(refusal.Choices, choice.String())
	}
	return Move{}, refusal
}

func (s *State) read(text string) (Move, *games.Refusal) {
	switch rolls := rollForm.MatchString(text); {
	case s.Die == 0 && rolls:
		return Move{}, nil
	case s.Die == 0:
		return Move{}, games.Refuse("roll_first")
	case rolls:
		return Move{}, games.Refuse("already_rolled", "Die", s.Die)
	case twoForm.MatchString(text) && s.mayMove(1) && s.Steps[s.Turn][1] != Nest:
		return Move{}, games.Refuse("which_move") // The word could be the pair, or the piece of that number.
	case pairForm.MatchString(text):
		return s.allowed(s.pair(s.Turn, s.Die))
	case enterForm.MatchString(text):
		if piece := s.firstOn(s.Turn, Nest); piece >= 0 {
			return s.allowed(s.single(s.Turn, piece, s.Die))
		}
		return Move{}, games.Refuse("nest_empty")
	}

	found := pieceForm.FindStringSubmatch(text)
	if route := routeForm.FindStringSubmatch(text); route != nil && (found == nil || found[2] == "") {
		return s.along(route[1], route[2], route[3])
	}
	if found == nil || found[1] == "0" || int(found[1][0]-'0') > s.Pieces {
		return Move{}, games.Refuse("unreadable", "Count", s.Pieces)
	}
	// Of pieces that stand together, whichever is named stands for them all.
	step := s.Steps[s.Turn][found[1][0]-'1']
	move, refusal := s.allowed(s.single(s.Turn, s.firstOn(s.Turn, step), s.Die))
	if refusal == nil && found[2] != "" && routeWords.Replace(found[2]) != move.route() {
		return Move{}, games.Refuse("whole_roll", "Die", s.Die)
	}
	return move, refusal
}

// along finds the move that has a piece's number, a start and an end, of which the
// first two may be empty. In "2 to 5" the 2 may be either a piece or a step.
func (s *State) along(piece, from, to string) (Move, *games.Refusal) {
	var meant []Move
	for i, step := range s.Steps[s.Turn][:s.Pieces] {
		move, why := s.single(s.Turn, s.firstOn(s.Turn, step), s.Die)
		start, end, _ := strings.Cut(move.route(), "-")
		named, number := routeWords.Replace(from+"-"+to), strconv.Itoa(i+1)
		fits := named == start+"-"+end || named == "-"+end || piece == "" && named == number+"-"+end
		if why == none && fits && (piece == "" || piece == number) && !slices.Contains(meant, move) {
			meant = append(meant, move)
		}
	}
	switch len(meant) {
	case 0:
		return Move{}, games.Refuse("whole_roll", "Die", s.Die)
	case 1:
		return meant[0], nil
	}
	return Move{}, games.Refuse("which_move")
}

func (s *State) allowed(move Move, why obstacle) (Move, *games.Refusal) {
	if why == none {
		return move, nil
	}
	return Move{}, games.Refuse(string(why), "Die", s.Die, "Needs", Centre-move.From)
}

func (s *State) mayMove(piece int) bool {
	_, why := s.single(s.Turn, piece, s.Die)
	return why == none
}
