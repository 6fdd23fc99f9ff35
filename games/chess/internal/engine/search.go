package engine

import "spelbord/games/chess"

// spend counts a node, and reports whether the search must stop.
func (s *Searcher) spend() bool {
	s.nodes++
	if s.nodes%128 == 0 && s.mayStop && (s.nodes >= s.mostNodes || s.ctx.Err() != nil) {
		s.stopped = true
	}
	return s.stopped
}

// visit is what a search of one node knows before it tries the moves.
type visit struct {
	depth, alpha, beta int
	known              recalled
	principal          bool // the window is open
	wasPrincipal       bool // now, or in an earlier search
	cut                bool // it is expected to fail high
	improving          bool
}

// value is a principal variation search. Its answer means nothing once the search has stopped.
func (s *Searcher) value(n *node, depth, alpha, beta int, cut bool) int {
	if n.checked && n.excluded == 0 && n.ply > 0 && n.ply < 2*s.depth {
		depth = max(depth, 0) + 1
	}
	if depth <= 0 || n.ply >= maxPly {
		return s.quiesce(n, alpha, beta)
	}
	v := visit{depth: min(depth, maxPly), alpha: alpha, beta: beta, principal: beta-alpha > 1, cut: cut}
	n.principal = n.principal[:0]
	if s.spend() {
		return 0
	}
	if n.ply > 0 {
		if s.drawn(n) {
			return 0
		}
		v.alpha, v.beta = max(alpha, n.ply-mate), min(beta, mate-n.ply-1)
		if v.alpha >= v.beta {
			return v.alpha
		}
	}
	if n.excluded != 0 {
		v.improving = n.improving()
		score, _ := s.tryMoves(n, &v)
		return score
	}

	slot, found := s.table.find(n.key)
	if found {
		v.known = slot.recall(n.ply)
		if !v.principal && v.known.depth >= depth && v.known.settles(beta) && n.Clock() < 90 {
			return v.known.score
		}
	}
	if n.ply == 0 && s.favourite != 0 {
		v.known.move = s.favourite
	}
	if !n.allows(v.known.move) {
		v.known.move = 0
	}
	raw, guess := s.appraise(n, slot, v.known)
	v.wasPrincipal, v.improving = v.principal || v.known.flags&wasPrincipal != 0, n.improving()
	n.child.killer, n.child.cutoffs = 0, 0
	if n.reduced >= 3 && !n.checked && n.stand+n.parent.stand < 0 {
		v.depth++ // the move that led here turned out better than its reduction assumed
	}
	if !v.principal && !n.checked && abs(beta) < mating && (!s.hunting || !isBitten(&n.Position)) {
		if score, sure := s.shortcut(n, &v, guess); sure {
			return score
		}
	}
	if v.known.move == 0 && v.depth >= 4 && (v.principal || cut) {
		v.depth-- // without a move to try first, a shallower search is the better buy
	}

	score, move := s.tryMoves(n, &v)
	if s.stopped || n.ply == 0 && len(s.barred) > 0 {
		return score
	}
	bound := boundOf(score, v.alpha, v.beta)
	if !n.checked && (move == 0 || IsQuiet(&n.Position, move)) && (recalled{score: score, flags: bound}).settles(n.stand) {
		s.correct(n, score, v.depth)
	}
	if v.wasPrincipal {
		bound |= wasPrincipal
	}
	s.table.store(slot, n.key, entry{move: move, score: int16(shiftMate(score, n.ply)), raw: int16(raw), depth: int8(v.depth), flags: bound})
	return score
}

// appraise evaluates a node. Its guess is that, or a better one from the table.
func (s *Searcher) appraise(n *node, slot *entry, known recalled) (raw, guess int) {
	switch {
	case n.checked:
		n.stand = -infinity
		return 0, -infinity
	case known.flags != 0:
		raw = int(slot.raw)
	default:
		raw = min(max(s.evaluate(n), -mostLead), mostLead)
	}
	n.stand = Faded(raw, n.Clock()) + n.correction
	if s.hunting {
		n.stand = raw + huntScore(&n.Position)
	}
	if known.settles(n.stand) && abs(known.score) < mating {
		return raw, known.score
	}
	return raw, n.stand
}

// shortcut settles a node that is so bad that only a capture could save it, or so
// good that it holds by a wide margin, after passing, or by a shallow look at a capture.
func (s *Searcher) shortcut(n *node, v *visit, guess int) (score int, sure bool) {
	depth, beta := v.depth, v.beta
	if depth <= 3 && !n.parent.checked && n.after != 0 && guess+150+150*depth*depth < beta {
		if score := s.quiesce(n, beta-1, beta); score < beta {
			return score, true
		}
	}
	if depth <= 8 && guess-80*depth+65*oneIf(v.improving) >= beta && (n.hasPieces() || depth <= 2) {
		return (guess + beta) / 2, true
	}
	if depth >= 3 && guess >= beta && n.stand >= beta+100-20*depth && n.after != 0 && n.hasPieces() {
		// Without a full ply, a threat of mate by a quiet move would go unseen.
		left := max(depth-4-depth/4-min((guess-beta)/200, 3), oneIf(depth > 3))
		if score := -s.value(s.enter(n, 0), left, -beta, 1-beta, !v.cut); score >= beta {
			return min(score, mostLead), true
		}
	}
	if raised := beta + 200; depth >= 5 && raised < mating && (v.known.depth < depth-3 || v.known.score >= raised) {
		p := picker{stage: listCaptures, skipQuiet: true}
		for m := p.next(n, &s.histories); m != 0 && p.stage == trySoundCaptures; m = p.next(n, &s.histories) {
			if needed := raised - n.stand; Price[n.Victim(m)&7]+Price[m.Promotion()] < needed || Loses(&n.Position, m, -needed) {
				continue
			}
			if next := s.enter(n, m); -s.quiesce(next, -raised, 1-raised) >= raised {
				if score := -s.value(next, depth-4, -raised, 1-raised, !v.cut); score >= raised {
					return score, true
				}
			}
		}
	}
	return 0, false
}

// quiesce plays out captures and answers to check, so that nothing is evaluated
// in the middle of an exchange.
func (s *Searcher) quiesce(n *node, alpha, beta int) int {
	n.principal = n.principal[:0]
	if s.spend() || s.drawn(n) || n.ply >= maxPly {
		return 0
	}
	var known recalled
	principal := beta-alpha > 1
	slot, found := s.table.find(n.key)
	if found {
		known = slot.recall(n.ply)
		if !principal && known.settles(beta) {
			return known.score
		}
	}
	raw, best := s.appraise(n, slot, known)
	if best >= beta {
		if !found {
			s.table.store(slot, n.key, entry{score: int16(best), raw: int16(raw), flags: atLeast})
		}
		return best
	}
	var bestMove chess.Move
	p := picker{stage: listCaptures, skipQuiet: !n.checked}
	for tried := 0; best < beta; {
		m := p.next(n, &s.histories)
		if m == 0 || best > -mating && p.stage > trySoundCaptures {
			break
		}
		if !n.checked && m.Promotion() == chess.NoKind {
			if hope := n.stand + 120 + Price[n.Victim(m)&7]*3/2; hope <= alpha && !n.checksWith(m) {
				best = max(best, hope)
				continue
			}
			if tried >= 2 && m.To() != n.after.To() {
				break
			}
		}
		tried++
		if score := -s.quiesce(s.enter(n, m), -beta, -max(alpha, best)); score > best {
			best = score
			if score > alpha {
				bestMove = m
			}
			if principal && score > alpha {
				n.adopt(m)
			}
		}
		p.skipQuiet = best > -mating
	}
	if best == -infinity {
		return n.stuck()
	}
	if !s.stopped {
		bound := boundOf(best, beta-1, beta) | known.flags&wasPrincipal
		s.table.store(slot, n.key, entry{move: bestMove, score: int16(shiftMate(best, n.ply)), raw: int16(raw), flags: bound})
	}
	return best
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
