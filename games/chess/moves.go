package chess

// AppendMoves adds the legal moves to a list, in a fixed order.
func (p *Position) AppendMoves(moves []Move) []Move { return p.appendMoves(moves, everywhere) }

// AppendCaptures adds the legal captures and promotions to a list.
func (p *Position) AppendCaptures(moves []Move) []Move {
	return p.appendMoves(moves, p.Army(p.turn.Other()))
}

// appendMoves lists the moves to the wanted squares, and every promotion and
// en passant capture.
func (p *Position) appendMoves(moves []Move, wanted Squares) []Move {
	us, them := p.turn, p.turn.Other()
	king, taken := p.King(us), p.Taken()
	wanted &^= p.Army(us)

	for steps := reach.king[king] & wanted; steps != 0; steps = steps.Rest() {
		if to := steps.First(); p.Attackers(to, them, taken&^king.Set()) == 0 {
			moves = append(moves, newMove(king, to, NoKind))
		}
	}

	safe := everywhere // where another piece may go without leaving the king in check
	switch checkers := p.Attackers(king, them, taken); {
	case checkers == 0:
		moves = p.appendCastling(moves, wanted)
	case checkers.Rest() == 0:
		safe = checkers | reach.between[king][checkers.First()]
	default:
		return moves
	}

	pinned, pawns := p.pinned(), p.Pieces(us, Pawn)
	for pieces := p.Army(us) &^ pawns &^ king.Set(); pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		targets := Attacks(p.At(from), from, taken) & wanted & safe
		if pinned.Has(from) {
			targets &= reach.extended[king][from]
		}
		for ; targets != 0; targets = targets.Rest() {
			moves = append(moves, newMove(from, targets.First(), NoKind))
		}
	}

	safe &= wanted | backRanks
	moves = p.appendPawnMoves(moves, pawns&^pinned, safe)
	for pawns &= pinned; pawns != 0; pawns = pawns.Rest() {
		from := pawns.First()
		moves = p.appendPawnMoves(moves, from.Set(), safe&reach.extended[king][from])
	}
	if p.enPassant != NoSquare {
		for takers := p.enPassantTakers(p.enPassant); takers != 0; takers = takers.Rest() {
			moves = append(moves, newMove(takers.First(), p.enPassant, NoKind))
		}
	}
	return moves
}

// pinned is the mover's pieces that stand alone between their king and an attacker.
func (p *Position) pinned() (pinned Squares) {
	king, theirs := p.King(p.turn), p.Army(p.turn.Other())
	aiming := theirs & (bishopAttacks(king, theirs)&(p.kinds[Bishop]|p.kinds[Queen]) |
		rookAttacks(king, theirs)&(p.kinds[Rook]|p.kinds[Queen]))
	for ; aiming != 0; aiming = aiming.Rest() {
		if shields := reach.between[king][aiming.First()] & p.Taken(); shields.Rest() == 0 {
			pinned |= shields
		}
	}
	return pinned
}

func (p *Position) appendPawnMoves(moves []Move, pawns, allowed Squares) []Move {
	us, empty := p.turn, ^p.Taken()
	forward, ahead := us.forward(), pawns.Ahead(us)
	prey := p.Army(us.Other()) & allowed
	thirdRank := rank1 << Square(16).SeenBy(us)
	moves = appendPawnSteps(moves, ahead&^fileA>>1&prey, forward-1)
	moves = appendPawnSteps(moves, ahead&^fileH<<1&prey, forward+1)
	moves = appendPawnSteps(moves, ahead&empty&allowed, forward)
	return appendPawnSteps(moves, (ahead&empty&thirdRank).Ahead(us)&empty&allowed, 2*forward)
}

func appendPawnSteps(moves []Move, targets Squares, step Square) []Move {
	for ; targets != 0; targets = targets.Rest() {
		to := targets.First()
		if !backRanks.Has(to) {
			moves = append(moves, newMove(to-step, to, NoKind))
			continue
		}
		for kind := Queen; kind > Pawn; kind-- {
			moves = append(moves, newMove(to-step, to, kind))
		}
	}
	return moves
}

// enPassantTakers is the pawns that may take one that has just passed a square.
// Two pieces leave a rank at once, so the king's safety is looked at afresh.
func (p *Position) enPassantTakers(passed Square) (takers Squares) {
	us := p.turn
	victim := (passed - us.forward()).Set()
	for pawns := victim.Beside() & p.Pieces(us, Pawn); pawns != 0; pawns = pawns.Rest() {
		pawn := pawns.First().Set()
		if p.Attackers(p.King(us), us.Other(), p.Taken()&^pawn&^victim|passed.Set()) == 0 {
			takers |= pawn
		}
	}
	return takers
}

// appendCastling is for a king that is not in check.
func (p *Position) appendCastling(moves []Move, wanted Squares) []Move {
	king, them, taken := p.King(p.turn), p.turn.Other(), p.Taken()
	for rooks := p.castlers & p.Army(p.turn); rooks != 0; rooks = rooks.Rest() {
		rook, to := rooks.First(), king+2
		if rook < king {
			to = king - 2
		}
		if wanted.Has(to) && reach.between[king][rook]&taken == 0 &&
			p.Attackers((king+to)/2, them, taken) == 0 && p.Attackers(to, them, taken) == 0 {
			moves = append(moves, newMove(king, to, NoKind))
		}
	}
	return moves
}

// Perft counts the sequences of legal moves of a length, ignoring the draw
// rules. It is how move generators are checked and timed.
func Perft(p Position, depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	return p.perft(depth, make([]Move, 0, 256*depth))
}

func (p *Position) perft(depth int, room []Move) (nodes uint64) {
	moves := p.AppendMoves(room)
	if depth == 1 {
		return uint64(len(moves))
	}
	for _, move := range moves {
		next := *p
		next.Play(move)
		nodes += next.perft(depth-1, moves[len(moves):])
	}
	return nodes
}
