package ai

import (
	"math"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/engine"
)

// Moves are tried by falling rank. A quiet move's rank is its history and its promise.
const (
	rankRemembered = 1 << 24
	rankCapture    = 1 << 20
	rankKiller     = 1 << 18
	historyLimit   = 1 << 13
)

// history scores quiet moves by how often they have refuted another, by piece and target.
type history [8][64]int16

func (h *history) of(p *chess.Position, m chess.Move) *int16 {
	return &h[p.At(m.From()).Kind()][m.To()&63]
}

// replies is the history of the answers to the move that led to a node. It is
// kept by the piece and square of that move.
func (s *search) replies(n *node) *history {
	return &s.answers[n.Turn()&1][n.At(n.after.To()).Kind()][n.after.To()&63]
}

// rank ranks the node's moves: the table's move, sound captures by victim, the
// killers, quiet moves, and last the captures that lose material.
func (s *search) rank(n *node, remembered chess.Move) {
	p, replies := &n.Position, s.replies(n)
	var lie *terrain
	n.ranks = n.ranks[:0]
	for _, m := range n.moves {
		var rank int
		switch {
		case m == remembered:
			rank = rankRemembered
		case !engine.IsQuiet(p, m):
			rank = rankCapture + 8*(engine.Price[p.Victim(m)]+engine.Price[m.Promotion()]) - int(p.At(m.From()).Kind())
			if underpromotes := m.Promotion() != chess.NoKind && m.Promotion() != chess.Queen; underpromotes || engine.Loses(p, m, 0) {
				rank -= 2 * rankCapture
			}
		case m == n.killers[0]:
			rank = rankKiller + 1
		case m == n.killers[1]:
			rank = rankKiller
		default:
			if lie == nil {
				lie = n.survey()
			}
			rank = int(*s.history[p.Turn()&1].of(p, m)) + int(*replies.of(p, m)) + s.promise(p, m, lie)
		}
		n.ranks = append(n.ranks, rank)
	}
}

// terrain is what makes a square good or bad for the mover's pieces, by kind.
type terrain struct {
	unsafe, checking [8]chess.Squares // attacked by a cheaper piece; giving check
	ending           bool
}

func (n *node) survey() *terrain {
	t, them, taken := &n.terrain, n.Turn().Other(), n.Taken()
	attacks := func(kind chess.Kind) (squares chess.Squares) {
		for pieces := n.Pieces(them, kind); pieces != 0; pieces = pieces.Rest() {
			squares |= chess.Attacks(kind.Of(them), pieces.First(), taken)
		}
		return squares
	}
	byPawns := n.Pieces(them, chess.Pawn).Ahead(them).Beside()
	t.unsafe[chess.Knight], t.unsafe[chess.Bishop] = byPawns, byPawns
	t.unsafe[chess.Rook] = byPawns | attacks(chess.Knight) | attacks(chess.Bishop)
	t.unsafe[chess.Queen] = t.unsafe[chess.Rook] | attacks(chess.Rook)
	for kind := chess.Pawn; kind < chess.Queen; kind++ {
		t.checking[kind] = chess.Attacks(kind.Of(them), n.King(them), taken)
	}
	t.checking[chess.Queen] = t.checking[chess.Bishop] | t.checking[chess.Rook]
	t.ending = n.Pieces(them, chess.Queen) == 0 && taken.Count() < 20
	return t
}

// promise is a first impression of a quiet move. Every search starts without a
// history, so this is most of what a short one has to go by.
func (s *search) promise(p *chess.Position, m chess.Move, t *terrain) int {
	kind, side := p.At(m.From()).Kind(), p.Turn()
	gain := s.placement[kind][m.To().SeenBy(side)&63]
	gain.add(s.placement[kind][m.From().SeenBy(side)&63], -1)
	promise := 12 * gain.middle
	if t.ending {
		promise = 12 * gain.end
	}
	switch {
	case t.unsafe[kind].Has(m.To()):
		promise -= 4000
	case t.unsafe[kind].Has(m.From()):
		promise += 4000
	}
	if t.checking[kind].Has(m.To()) && !engine.Loses(p, m, 0) {
		promise += 3000
	}
	return promise
}

// pick brings the best of the moves from i on to i. Most nodes need only the
// first few, so this beats sorting.
func (n *node) pick(i int) (chess.Move, int) {
	// With the index in the low bits, the loop is a maximum without branches.
	top := int64(math.MinInt64)
	for j, rank := range n.ranks[i:] {
		top = max(top, int64(rank)<<16-int64(j))
	}
	best := i + int(-top&0xffff)
	n.moves[i], n.moves[best] = n.moves[best], n.moves[i]
	n.ranks[i], n.ranks[best] = n.ranks[best], n.ranks[i]
	return n.moves[i], n.ranks[i]
}

// dropQuiet forgets the quiet moves from i on, which leaves the losing captures.
func (n *node) dropQuiet(i int) {
	for j := i; j < len(n.moves); j++ {
		if n.ranks[j] < -rankKiller {
			n.moves[i], n.ranks[i] = n.moves[j], n.ranks[j]
			i++
		}
	}
	n.moves, n.ranks = n.moves[:i], n.ranks[:i]
}

// learn credits the quiet move that refuted a node, and debits those tried before it.
func (s *search) learn(n *node, refutation chess.Move, failed []chess.Move, depth int) {
	if n.killers[0] != refutation {
		n.killers = [2]chess.Move{refutation, n.killers[0]}
	}
	nudge := func(m chess.Move, by int) {
		for _, h := range [...]*history{&s.history[n.Turn()&1], s.replies(n)} {
			score := h.of(&n.Position, m)
			*score += int16(by - int(*score)*abs(by)/historyLimit)
		}
	}
	bonus := min(150*depth, 1400)
	nudge(refutation, bonus)
	for _, m := range failed {
		nudge(m, -bonus)
	}
}
