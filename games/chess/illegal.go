package chess

import "spelbord/games"

func (k Kind) term() games.Term { return games.Term("chess.piece." + k.String()) }
func (s Side) term() games.Term { return games.Term("chess.side." + s.String()) }

// whyNot names the rule that stands in the way of a wish.
func (v View) whyNot(w wish) *games.Refusal {
	p := &v.Position
	if w.victim != NoKind && p.At(w.to).Kind() != w.victim {
		return games.Refuse("no_such_capture", "Piece", w.victim.term())
	}
	if w.anyTaker {
		return games.Refuse("nothing_takes", "Square", w.to.String())
	}
	if w.kind == NoKind {
		switch piece := p.At(w.from.First()); {
		case piece == 0:
			return games.Refuse("empty_square", "Square", w.origin)
		case piece.Side() != p.turn:
			return games.Refuse("not_yours", "Square", w.origin)
		default:
			w.kind = piece.Kind()
		}
	}
	pieces := p.Pieces(p.turn, w.kind)
	switch {
	case pieces == 0:
		return games.Refuse("no_piece", "Piece", w.kind.term())
	case pieces&w.from == 0:
		return games.Refuse("no_piece_there", "Piece", w.kind.term(), "From", w.origin)
	}
	if way, ok := p.castlingMeant(w); ok {
		return p.whyNotCastle(way)
	}
	if p.Army(p.turn).Has(w.to) {
		return games.Refuse("own_piece", "Square", w.to.String())
	}
	if !w.push {
		return p.obstacle(w.kind, pieces&w.from, w.to)
	}
	// The player may have left out the piece, or the file of a pawn that takes.
	others := v.fitting(wish{from: everywhere, to: w.to})
	return v.offer(p.obstacle(Pawn, pieces&FileOf(w.to), w.to), others)
}

// castlingMeant recognises a king at home that is sent two files, or to a corner.
func (p *Position) castlingMeant(w wish) (Move, bool) {
	king := kingHome.SeenBy(p.turn)
	for _, to := range []Square{king + 2, king - 2} {
		way := newMove(king, to, NoKind)
		toRook := w.to == castlingRook(way) && p.At(w.to) == Rook.Of(p.turn)
		if w.kind == King && p.King(p.turn) == king && (w.to == to || toRook) {
			return way, true
		}
	}
	return 0, false
}

func (p *Position) whyNotCastle(way Move) *games.Refusal {
	king, rook := way.From(), castlingRook(way)
	passed, blockers := (king+way.To())/2, reach.between[king][rook]&p.Taken()
	switch {
	case !p.castlers.Has(rook):
		return games.Refuse("castle_rights")
	case blockers != 0:
		return games.Refuse("castle_blocked", "Square", nearest(blockers, king).String())
	case p.InCheck():
		return games.Refuse("castle_in_check")
	case p.Attackers(passed, p.turn.Other(), p.Taken()) != 0:
		return games.Refuse("castle_through_check", "Square", passed.String())
	}
	return games.Refuse("king_attacked", "Square", way.To().String())
}

// obstacle explains why none of some pieces may go to a square, by the one of
// them that comes closest to it.
func (p *Position) obstacle(kind Kind, pieces Squares, to Square) *games.Refusal {
	refusal := games.Refuse("cannot_reach", "Piece", kind.term(), "Square", to.String())
	for ; pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		if !p.pattern(from).Has(to) {
			continue
		}
		refusal = p.inTheWay(from, to)
		if refusal != nil {
			continue
		}
		switch {
		case kind == King:
			return games.Refuse("king_attacked", "Square", to.String())
		case p.InCheck() && !p.pinned().Has(from):
			return games.Refuse("in_check")
		}
		return games.Refuse("pinned", "Piece", kind.term(), "Square", from.String())
	}
	return refusal
}

// pattern is where a piece could go if the other pieces stood just right.
func (p *Position) pattern(from Square) Squares {
	squares := Attacks(p.At(from), from, 0)
	if p.At(from).Kind() == Pawn {
		step := from.Set().Ahead(p.turn)
		squares |= step
		if from.SeenBy(p.turn).Rank() == 1 {
			squares |= step.Ahead(p.turn)
		}
	}
	return squares
}

// inTheWay is nil if nothing but the king's safety can stop a move of the
// piece's pattern.
func (p *Position) inTheWay(from, to Square) *games.Refusal {
	kind, blockers := p.At(from).Kind(), reach.between[from][to]&p.Taken()
	switch {
	case kind != Pawn && blockers != 0:
		return games.Refuse("blocked", "Piece", kind.term(), "Square", nearest(blockers, from).String())
	case kind != Pawn:
		return nil
	case from.File() == to.File():
		blockers |= to.Set() & p.Taken()
		if blockers != 0 {
			return games.Refuse("pawn_blocked", "Square", nearest(blockers, from).String())
		}
		return nil
	case p.At(to) != 0:
		return nil
	case to.SeenBy(p.turn).Rank() != 5 || p.At(to-p.turn.forward()) != Pawn.Of(p.turn.Other()):
		return games.Refuse("pawn_no_capture", "Square", to.String())
	case p.enPassantTakers(to).Has(from):
		return games.Refuse("en_passant_late")
	}
	return nil
}

// nearest is the closest of some squares that lie in one direction from another.
func nearest(squares Squares, to Square) Square {
	for squares.Rest() != 0 && squares.First() < to {
		squares = squares.Rest()
	}
	return squares.First()
}
