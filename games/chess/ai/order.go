package ai

import "spelbord/games/chess"

// Moves are tried by falling rank. A quiet move's rank is its history.
const (
	rankRemembered = 1 << 24
	rankCapture    = 1 << 20
	rankKiller     = 1 << 18
	historyLimit   = 1 << 13
)

// price is read-only, and is for weighing exchanges.
var price = [8]int{chess.Pawn: 100, chess.Knight: 325, chess.Bishop: 325, chess.Rook: 520, chess.Queen: 1000, chess.King: 10000}

// history scores quiet moves by how often they have refuted another, by piece and target.
type history [16][64]int16

func (h *history) of(p *chess.Position, m chess.Move) *int16 { return &h[p.At(m.From())&15][m.To()&63] }

func isQuiet(p *chess.Position, m chess.Move) bool {
	return p.Victim(m) == chess.NoKind && m.Promotion() == chess.NoKind
}

// replies is the history of the answers to the move that led to a node. It is
// kept by the piece and square of that move.
func (s *search) replies(n *node) *history {
	return &s.answers[n.At(n.after.To())&15][n.after.To()&63]
}

// rank ranks the node's moves: the table's move, sound captures by victim, the
// killers, quiet moves, and last the captures that lose material.
func (s *search) rank(n *node, remembered chess.Move) {
	p, replies := &n.Position, s.replies(n)
	n.ranks = n.ranks[:0]
	for _, m := range n.moves {
		var rank int
		switch {
		case m == remembered:
			rank = rankRemembered
		case !isQuiet(p, m):
			rank = rankCapture + 8*(price[p.Victim(m)]+price[m.Promotion()]) - int(p.At(m.From()).Kind())
			if underpromotes := m.Promotion() != chess.NoKind && m.Promotion() != chess.Queen; underpromotes || loses(p, m, 0) {
				rank -= 2 * rankCapture
			}
		case m == n.killers[0]:
			rank = rankKiller + 1
		case m == n.killers[1]:
			rank = rankKiller
		default:
			rank = int(*s.history.of(p, m)) + int(*replies.of(p, m))
		}
		n.ranks = append(n.ranks, rank)
	}
}

// pick brings the best of the moves from i on to i. Most nodes need only the
// first few, so this beats sorting.
func (n *node) pick(i int) (chess.Move, int) {
	best := i
	for j := i + 1; j < len(n.ranks); j++ {
		if n.ranks[j] > n.ranks[best] {
			best = j
		}
	}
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
		for _, h := range [...]*history{&s.history, s.replies(n)} {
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

// loses reports whether a move loses more than a margin, when both sides go on
// taking on its square, cheapest piece first, for as long as it pays.
func loses(p *chess.Position, m chess.Move, margin int) bool {
	target, mover := m.To(), p.Turn()
	balance, exposed := price[p.Victim(m)]+margin, price[p.At(m.From()).Kind()]
	taken := p.Taken() &^ m.From().Set()
	for side := mover.Other(); ; side = side.Other() {
		// The balance is for the side that took last. If it can spare its piece, it has won.
		if balance -= exposed; balance >= 0 {
			return side == mover
		}
		attackers := p.Attackers(target, side, taken)
		if attackers == 0 {
			return side == mover
		}
		kind := chess.Pawn
		for attackers&p.Pieces(side, kind) == 0 {
			kind++
		}
		taken &^= (attackers & p.Pieces(side, kind)).First().Set()
		balance, exposed = -balance-1, price[kind]
	}
}
