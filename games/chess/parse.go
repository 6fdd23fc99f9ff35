package chess

import (
	"slices"
	"strings"

	"spelbord/games"
)

// Parse reads SAN, UCI, "claim" and the looser forms that people type.
func (Rules) Parse(v View, typed string) (Move, error) {
	text, takes := tidy(typed)
	lower := strings.ToLower(text)
	switch lower {
	case "claim", "claimdraw", "claimadraw", "krävremi", "krevremis":
		if v.Claim == "" {
			return 0, games.Refuse("no_claim")
		}
		return Claim, nil
	}
	if castlingShape.MatchString(lower) {
		return v.castle(lower)
	}
	readings := wishes(text, takes)
	if len(readings) == 2 {
		readings = slices.DeleteFunc(readings, v.farFetched)
	}
	if len(readings) == 0 {
		return 0, games.Refuse("unreadable")
	}

	// A target in capitals shows that the letter case says nothing.
	exact := strings.Contains(text[1:], readings[0].to.String())
	var fitting []Move
	meant := readings[0]
	for _, w := range readings {
		if more := v.fitting(w); len(more) > 0 && (len(fitting) == 0 || !exact) {
			fitting, meant = append(fitting, more...), w
		}
	}
	if len(fitting) == 0 {
		return 0, v.whyNot(meant)
	}
	return v.single(fitting, meant.promotion)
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
			(!w.push || from.File() == w.to.File()) {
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
	switch wing := parts[1] + parts[2]; {
	case len(text) == len("ooo") || slices.Contains([]string{"long", "queenside", "lång", "lang"}, wing):
		ways = []Move{long}
	case len(text) == len("oo") || wing != "":
		ways = []Move{short}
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
