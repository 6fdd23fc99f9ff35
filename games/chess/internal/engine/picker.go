package engine

import (
	"math"

	"spelbord/games/chess"
)

// ranked is a move in the low 16 bits, with its rank above them.
type ranked int64

func rank(m chess.Move, by int) ranked { return ranked(by)<<16 | ranked(m) }

// stage is how far a picker has come. Most nodes are refuted in the first stages,
// and never list their quiet moves.
type stage uint8

const (
	tryRemembered stage = iota
	listCaptures
	trySoundCaptures
	tryKiller
	listQuiet
	tryQuiet
	tryLosingCaptures
)

// picker hands out a node's legal moves, the likelier first.
type picker struct {
	stage              stage
	remembered, killer chess.Move // legal, or zero
	skipQuiet          bool
	left               int // of the node's ranked moves
	losing, nextLosing int
}

// next gives zero when no move is left.
func (p *picker) next(n *node, h *histories) chess.Move {
	switch p.stage {
	case tryRemembered:
		p.stage++
		if p.remembered != 0 {
			return p.remembered
		}
		fallthrough
	case listCaptures:
		p.rankCaptures(n, h)
		p.stage++
		fallthrough
	case trySoundCaptures:
		for p.left > 0 {
			m := p.takeBest(n)
			if kind := m.Promotion(); (kind == chess.NoKind || kind == chess.Queen) && !Loses(&n.Position, m, 0) {
				return m
			}
			n.losing[p.losing] = m
			p.losing++
		}
		p.stage++
		fallthrough
	case tryKiller:
		p.stage++
		if m := n.killer; !p.skipQuiet && m != p.remembered && IsQuiet(&n.Position, m) && n.allows(m) {
			p.killer = m
			return m
		}
		fallthrough
	case listQuiet:
		p.stage++
		if !p.skipQuiet {
			p.rankQuiet(n, h)
		}
		fallthrough
	case tryQuiet:
		if p.left > 0 && !p.skipQuiet {
			return p.takeBest(n)
		}
		p.stage++
	}
	if p.nextLosing == p.losing {
		return 0
	}
	p.nextLosing++
	return n.losing[p.nextLosing-1]
}

func (p *picker) rankCaptures(n *node, h *histories) {
	for _, m := range n.AppendCaptures(n.moves[:0]) {
		if m != p.remembered {
			n.ranked[p.left] = rank(m, 12*(Price[n.Victim(m)&7]+Price[m.Promotion()])+int(*h.ofCapture(n, m))-int(n.At(m.From()).Kind()))
			p.left++
		}
	}
}

// rankQuiet adds to a move's history whether it checks, and whether it leaves or
// enters the reach of a cheaper piece.
func (p *picker) rankQuiet(n *node, h *histories) {
	n.survey()
	var checking [8]chess.Squares
	them, left := n.Turn().Other(), 0
	for kind := chess.Pawn; kind < chess.Queen; kind++ {
		checking[kind] = chess.Attacks(kind.Of(them), n.King(them), n.Taken()) &^ n.guarded
	}
	checking[chess.Queen] = checking[chess.Bishop] | checking[chess.Rook]
	for _, m := range n.AppendMoves(n.moves[:0]) {
		if m == p.remembered || m == p.killer || !IsQuiet(&n.Position, m) {
			continue
		}
		kind, from, to := n.At(m.From()).Kind(), m.From()&63, m.To()&63
		promise := 6000*(int(n.unsafe[kind]>>from&1)-int(n.unsafe[kind]>>to&1)) + 5000*int(checking[kind]>>to&1)
		n.ranked[left] = rank(m, h.merit(n, m)+promise)
		left++
	}
	p.left = left
}

// takeBest beats sorting, since most nodes need only their first few moves.
func (p *picker) takeBest(n *node) chess.Move {
	// With the index in the low bits, the loop is a maximum without branches.
	top := ranked(math.MinInt64)
	for i, r := range n.ranked[:p.left] {
		top = max(top, r<<8|ranked(i))
	}
	p.left--
	n.ranked[uint8(top)] = n.ranked[p.left]
	return chess.Move(top >> 8)
}
