package chess

import (
	"cmp"
	"slices"
	"strings"

	"spelbord/games"
)

// Parse reads SAN, UCI, "claim" and the looser forms that people type, with the
// letters of any language. It is [View.Read] for a reader of whom nothing is known.
func (Rules) Parse(v View, typed string) (Move, error) { return v.Read(typed, "") }

// Read reads a move typed by someone who writes pawn, knight, bishop, rook, queen
// and king with the given letters, such as "PNBRQK". Those decide whether a D is a
// queen or a file. English SAN is the same move whatever the letters.
func (v View) Read(typed, letters string) (Move, error) {
	text, takes := tidy(typed)
	lower := strings.ToLower(text)
	switch lower {
	case "claim", "claimdraw", "claimadraw", "krävremi", "kravremi", "krevremis":
		if v.Claim == "" {
			return 0, games.Refuse("no_claim")
		}
		return Claim, nil
	}
	switch {
	case enPassant.MatchString(typed):
		return v.takeInPassing()
	case castlingShape.MatchString(lower):
		return v.castle(lower)
	case takes.victim != NoKind && (text == "" || len(text) == 1 && kindOf(lower) != NoKind && !strings.Contains("bd", lower)):
		return v.takeAnywhere(kindOf(lower), takes.victim)
	case len(text) == 1 && kindOf(lower) != NoKind && len(strings.TrimSpace(typed)) >= len("dam") && !takes.marked:
		return v.promoteAnywhere(kindOf(lower))
	}
	readings, ranked := wishes(text, takes, letters)
	if len(readings) > 1 {
		readings = slices.DeleteFunc(readings, v.farFetched)
	}
	if len(readings) == 0 {
		return 0, games.Refuse("unreadable")
	}
	// Beside a capture en passant, a piece's move to the same square takes nothing.
	if takes.marked && readings[0].to == v.Position.enPassant && readings[0].kind != Pawn {
		ranked = false
	}
	return v.choose(readings, ranked)
}

// choose plays the likeliest reading. If that is not legal, another is played
// only where the player cannot have meant the first, and is otherwise offered.
func (v View) choose(readings []wish, ranked bool) (Move, error) {
	first := readings[0]
	moves := v.fitting(first)
	if len(moves) > 0 && ranked {
		return v.single(moves, first.promotion)
	}
	legal := len(moves) > 0
	for _, w := range readings[1:] {
		more := v.fitting(w)
		if len(more) > 0 && !legal && !w.doubtful && !v.Position.aims(first) {
			return v.single(more, w.promotion)
		}
		moves = append(moves, slices.DeleteFunc(more, func(m Move) bool { return slices.Contains(moves, m) })...)
	}
	if legal {
		return v.single(moves, first.promotion)
	}
	return 0, v.offer(v.whyNot(first), moves)
}

// aims reports whether a wish names a piece that could make its move if the
// other pieces stood just right.
func (p *Position) aims(w wish) bool {
	pieces := p.Army(p.turn) & w.from
	if w.kind == NoKind {
		return pieces != 0
	}
	for pieces &= p.kinds[w.kind]; pieces != 0; pieces = pieces.Rest() {
		if p.pattern(pieces.First()).Has(w.to) {
			return true
		}
	}
	return false
}

// takeAnywhere reads a capture with no square, such as "bishop takes knight".
func (v View) takeAnywhere(kind, victim Kind) (Move, error) {
	moves := slices.DeleteFunc(slices.Clone(v.Moves), func(m Move) bool {
		return v.Position.Victim(m) != victim || kind != NoKind && v.Position.At(m.From()).Kind() != kind
	})
	if len(moves) == 0 {
		return 0, games.Refuse("no_such_capture", "Piece", victim.term())
	}
	return v.single(moves, NoKind)
}

// takeInPassing reads "en passant" with no square.
func (v View) takeInPassing() (Move, error) {
	p := &v.Position
	moves := slices.DeleteFunc(slices.Clone(v.Moves), func(m Move) bool { return p.Victim(m) != Pawn || p.At(m.To()).Kind() != NoKind })
	if len(moves) == 0 {
		return 0, games.Refuse("no_such_capture", "Piece", Pawn.term())
	}
	return v.single(moves, NoKind)
}

// promoteAnywhere reads a piece's name alone, which is what a promotion's button says.
func (v View) promoteAnywhere(kind Kind) (Move, error) {
	moves := slices.DeleteFunc(slices.Clone(v.Moves), func(m Move) bool { return m.Promotion() != kind })
	// The name may as well be the beginning of a move by such a piece.
	if len(moves) == 0 || v.Position.Pieces(v.Position.turn, kind) != 0 {
		return 0, v.offer(games.Refuse("unreadable"), moves)
	}
	return v.single(moves, kind)
}

// farFetched is true of reading the b or d of a move such as d2d4 as a piece,
// unless that piece needs its rank named.
func (v View) farFetched(w wish) bool {
	if w.kind == Pawn || len(w.origin) != 1 {
		return false
	}
	w.from = everywhere
	return len(v.fitting(w)) < 2
}

// fitting lists the legal moves that a wish describes, whatever they promote to.
func (v View) fitting(w wish) (moves []Move) {
	p := &v.Position
	for _, m := range v.Moves {
		from := m.From()
		arrives := m.To() == w.to || p.isCastling(m) && castlingRook(m) == w.to
		if arrives && w.from.Has(from) && (w.kind == NoKind || w.kind == p.At(from).Kind()) &&
			(!w.push || from.File() == w.to.File()) && (w.victim == NoKind || w.victim == p.Victim(m)) &&
			(!w.anyTaker || p.Victim(m) != NoKind) {
			moves = append(moves, m)
		}
	}
	return moves
}

// single picks the one move that was meant, or offers those that may have been.
func (v View) single(moves []Move, promotion Kind) (Move, error) {
	named := slices.DeleteFunc(slices.Clone(moves), func(m Move) bool { return m.Promotion() != promotion })
	switch {
	case len(named) == 1 && (promotion != NoKind || len(moves) == 1):
		return named[0], nil
	case len(named) > 0 && promotion != NoKind:
		return 0, v.offer(games.Refuse("ambiguous"), named)
	case len(named) > 0:
		return 0, v.offer(games.Refuse("ambiguous"), moves)
	case moves[0].Promotion() == NoKind:
		return 0, v.offer(games.Refuse("no_promotion"), moves)
	}
	return 0, v.offer(games.Refuse("promotion_needed"), moves)
}

func (v View) offer(refusal *games.Refusal, moves []Move) *games.Refusal {
	for _, m := range moves {
		refusal.Choices = append(refusal.Choices, v.SAN(m))
	}
	return refusal
}

// castle reads castling in noughts or in words, which need not say which way.
func (v View) castle(text string) (Move, error) {
	king := kingHome.SeenBy(v.Position.turn)
	short, long := newMove(king, king+2, NoKind), newMove(king, king-2, NoKind)
	parts := castlingShape.FindStringSubmatch(text)
	var ways []Move
	switch wing := cmp.Or(parts[1:]...); {
	case len(text) == len("oo") || slices.Contains(strings.Split(shortWings, "|"), wing):
		ways = []Move{short}
	case len(text) == len("ooo") || wing != "":
		ways = []Move{long}
	case !v.Position.castlers.Has(castlingRook(short)):
		ways = []Move{long}
	default:
		ways = []Move{short, long}
	}
	legal := slices.DeleteFunc(slices.Clone(ways), func(m Move) bool {
		return !v.Position.isCastling(m) || !slices.Contains(v.Moves, m)
	})
	if len(legal) == 0 {
		return 0, v.Position.whyNotCastle(ways[0])
	}
	return v.single(legal, NoKind)
}
