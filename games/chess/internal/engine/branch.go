package engine

import (
	"math"
	"slices"

	"spelbord/games/chess"
)

// onePly is the unit of reductions, which add up in fractions of a ply.
const onePly = 1024

// logs is read-only: natural logarithms, in 64ths.
var logs = func() (all [mostMoves]int) {
	for i := 1; i < len(all); i++ {
		all[i] = int(math.Round(64 * math.Log(float64(i))))
	}
	return all
}()

// choice is a move that is about to be searched.
type choice struct {
	move      chess.Move
	place     int // in the order, from 1
	quiet     bool
	merit     int
	reduction int // for coming late, in units of onePly
}

// tryMoves searches a node's moves. It names the best if that beats alpha.
func (s *Searcher) tryMoves(n *node, v *visit) (best int, bestMove chess.Move) {
	alpha, place := v.alpha, 0
	p := picker{remembered: v.known.move}
	best, n.tried = -infinity, n.tried[:0]
	for m := p.next(n, &s.histories); m != 0; m = p.next(n, &s.histories) {
		if m == n.excluded || n.ply == 0 && slices.Contains(s.barred, m) {
			continue
		}
		place++
		c := choice{move: m, place: place, quiet: IsQuiet(&n.Position, m)}
		if place > 1 {
			s.weigh(n, v, &c)
			if n.ply > 0 && best > -mating && n.hasPieces() && p.hopeless(n, v, &c, alpha) {
				continue
			}
		}
		depth := v.depth - 1
		if m == v.known.move && n.ply > 0 {
			extension, score, sure := s.singular(n, v)
			if sure {
				return score, 0
			}
			depth += extension
		}
		next := s.enter(n, m)
		next.doubled += oneIf(depth > v.depth)
		score := s.valueOfMove(next, v, &c, depth, alpha, best)
		if s.stopped {
			return 0, 0
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
			if v.principal {
				n.adopt(m)
			}
			if n.ply == 0 {
				s.leading = Line{slices.Clone(n.principal), Score(score), s.depth}
			}
			if score >= v.beta {
				n.cutoffs++
				s.learn(n, m, v.depth+oneIf(score > v.beta+80))
				return score, m
			}
		}
		n.tried = append(n.tried, m)
	}
	switch {
	case place == 0 && n.excluded != 0:
		return alpha, 0
	case place == 0:
		return n.stuck(), 0
	case bestMove == 0 && n.ply > 0 && n.after != 0 && !n.taken && n.excluded == 0 && (v.cut || v.principal):
		s.credit(n.parent, n.after, bonus(v.depth)/2) // it was better than expected
	}
	return best, bestMove
}

func (s *Searcher) weigh(n *node, v *visit, c *choice) {
	lateness := logs[uint8(v.depth)] * logs[uint8(c.place)]
	if c.quiet {
		n.survey()
		c.merit, c.reduction = s.merit(n, c.move), 800+lateness/10
	} else {
		c.merit, c.reduction = int(*s.ofCapture(n, c.move)), lateness/13
	}
}

// hopeless reports whether a late move is not worth a search this near the horizon.
func (p *picker) hopeless(n *node, v *visit, c *choice, alpha int) bool {
	if !c.quiet {
		return p.stage > trySoundCaptures && v.depth <= 8 && Loses(&n.Position, c.move, (90+130*oneIf(n.checksWith(c.move)))*v.depth)
	}
	depth := max(v.depth-(c.reduction-c.merit/8)/onePly, 0)
	if !n.checked {
		if c.place > (4+v.depth*v.depth)/(2-oneIf(v.improving))+2*oneIf(v.principal) {
			p.skipQuiet = true
			return true
		}
		if n.checksWith(c.move) {
			return Loses(&n.Position, c.move, 220*v.depth)
		}
		if depth <= 7 && n.stand+110+100*depth <= alpha {
			p.skipQuiet = true
			return true
		}
		if v.depth <= 5 && c.merit < -2500*v.depth {
			return true
		}
	}
	return n.attacked.Has(c.move.To()) && Loses(&n.Position, c.move, 25*depth*depth)
}

// checksWith reports whether the piece that moves gives check itself.
func (n *node) checksWith(m chess.Move) bool {
	return chess.Attacks(n.At(m.From()), m.To(), n.Taken()).Has(n.King(n.Turn().Other()))
}

// singular searches the node without its remembered move. If nothing else comes
// near that move, it deserves more depth. If another also fails high, so will the node.
func (s *Searcher) singular(n *node, v *visit) (extension, score int, sure bool) {
	known := v.known
	if v.depth < 6 || n.ply >= 2*s.depth || known.depth < v.depth-3 || known.flags&atLeast == 0 || abs(known.score) >= mating {
		return 0, 0, false
	}
	bar := known.score - v.depth*3/2
	n.excluded = known.move
	score = s.value(n, (v.depth-1)/2, bar-1, bar, v.cut)
	n.excluded, n.tried = 0, n.tried[:0]
	switch {
	case score < bar:
		return 1 + oneIf(!v.principal && score < bar-20 && n.doubled < 5), 0, false
	case bar >= v.beta:
		return 0, bar, true
	case known.score >= v.beta || v.cut:
		return -1 - oneIf(!v.principal), 0, false
	}
	return 0, 0, false
}

// valueOfMove searches the node that a move has led to. Any move but the first is
// expected to fail, and gets a full search only if a cheap one says otherwise.
func (s *Searcher) valueOfMove(next *node, v *visit, c *choice, depth, alpha, best int) (score int) {
	if v.depth >= 2 && c.place > 1+oneIf(next.ply == 1) {
		shallow := min(max(depth-reduction(next, v, c), 1), depth)
		next.reduced = depth - shallow
		score = -s.value(next, shallow, -alpha-1, -alpha, true)
		next.reduced = 0
		if score > alpha && shallow < depth {
			depth += oneIf(score > best+50+2*depth) - oneIf(score < best+8)
			if shallow < depth {
				score = -s.value(next, depth, -alpha-1, -alpha, !v.cut)
			}
		}
	} else if !v.principal || c.place > 1 {
		score = -s.value(next, depth, -alpha-1, -alpha, !v.cut)
	}
	if v.principal && (c.place == 1 || score > alpha) {
		score = -s.value(next, depth, -v.beta, -alpha, false)
	}
	return score
}

// reduction is how many plies less deep a late move is searched at first.
func reduction(next *node, v *visit, c *choice) int {
	n := next.parent
	r := c.reduction - c.merit/7 +
		1200*oneIf(v.cut) +
		600*oneIf(!v.improving) +
		600*oneIf(next.cutoffs > 3) +
		600*oneIf(c.quiet && v.known.move != 0 && !IsQuiet(&n.Position, v.known.move)) -
		500*oneIf(v.principal) -
		700*oneIf(v.wasPrincipal) -
		800*oneIf(c.move == n.killer)
	return r / onePly
}
