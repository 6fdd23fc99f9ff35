package engine

import (
	"slices"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/nnue"
)

// mostMoves is more than any position has.
const mostMoves = 256

// node is one position of the line being searched.
type node struct {
	chess.Position
	parent, child *node
	ply           int
	key           uint64
	checked       bool

	after   chess.Move // the move that led here; zero after a pass
	arrival arrival    // the same move, as the histories know it
	taken   bool       // it took or promoted
	reduced int        // the plies by which its search is reduced

	stand      int // the corrected evaluation; -infinity in check
	correction int
	killer     chess.Move
	excluded   chess.Move // the move that a test for singularity leaves out
	doubled    int        // the double extensions on the way here
	cutoffs    int        // how often the parent's children have failed high

	surveyed bool
	attacked chess.Squares    // by the other side
	guarded  chess.Squares    // by more than its king
	unsafe   [8]chess.Squares // by kind: attacked by a cheaper piece

	summed bool
	sums   nnue.Sums

	principal []chess.Move // the best line from here
	tried     []chess.Move // the moves that have failed
	moves     [mostMoves]chess.Move
	ranked    [mostMoves]ranked
	losing    [mostMoves]chess.Move
}

// enter sets up the node that a move leads to. The zero move passes.
func (s *Searcher) enter(n *node, m chess.Move) *node {
	next := n.child
	next.Position = n.Position
	next.after, next.surveyed, next.summed, next.reduced, next.doubled = m, false, false, 0, n.doubled
	if m == 0 {
		next.arrival, next.taken = 0, false
		next.Pass()
	} else {
		next.arrival, next.taken = arrivalOf(n, m), !IsQuiet(&n.Position, m)
		next.Play(m)
	}
	next.key = next.Key()
	// Go cannot ask for memory ahead of its use, but reading a byte of it has the same effect.
	s.fetched = s.table.entries(next.key)[0].depth
	next.correction, next.checked = s.correction(next), next.InCheck()
	s.keys[s.rootIndex+next.ply] = next.key
	return next
}

func (s *Searcher) evaluate(n *node) int {
	if s.tutor != nil {
		return s.tutor(&n.Position)
	}
	s.sum(n)
	return s.network.Evaluate(&n.sums, &n.Position)
}

// sum is put off until a node is evaluated, since the table or a check often makes it needless.
func (s *Searcher) sum(n *node) {
	switch {
	case n.summed:
	case n.ply == 0:
		s.network.Sum(&n.sums, &n.Position)
	default:
		s.sum(n.parent)
		s.network.Follow(&n.sums, &n.parent.sums, &n.Position, &n.parent.Position)
	}
	n.summed = true
}

// drawn counts one repetition inside the search as a draw, since what could be
// repeated once can be repeated again. The game's own positions need two.
func (s *Searcher) drawn(n *node) bool {
	if n.Clock() >= 100 {
		return !n.checked || len(n.AppendMoves(n.moves[:0])) > 0
	}
	here, seen := s.rootIndex+n.ply, false
	for back := here - 4; back >= max(here-n.Clock(), 0); back -= 2 {
		if s.keys[back] == n.key {
			if back > s.rootIndex || seen {
				return true
			}
			seen = true
		}
	}
	return n.Dead()
}

// stuck is the score of a node without moves.
func (n *node) stuck() int {
	if n.checked {
		return n.ply - mate
	}
	return 0
}

// hasPieces reports whether the mover has more than pawns, and so is seldom in zugzwang or stalemate.
func (n *node) hasPieces() bool {
	return (n.Army(n.Turn()) &^ n.Pieces(n.Turn(), chess.Pawn)).Rest() != 0
}

// improving reports whether the mover stands better than a move ago.
func (n *node) improving() bool { return !n.checked && n.stand > n.parent.parent.stand }

func (n *node) adopt(m chess.Move) {
	n.principal = append(append(n.principal[:0], m), n.child.principal...)
}

// survey notes what the other side attacks.
func (n *node) survey() {
	if n.surveyed {
		return
	}
	them, taken := n.Turn().Other(), n.Taken()
	attacked := n.Pieces(them, chess.Pawn).Ahead(them).Beside()
	for kind := chess.Knight; kind <= chess.King; kind++ {
		n.unsafe[kind] = attacked
		for pieces := n.Pieces(them, kind); pieces != 0; pieces = pieces.Rest() {
			attacked |= chess.Attacks(kind.Of(them), pieces.First(), taken)
		}
	}
	n.guarded = n.unsafe[chess.King]
	n.unsafe[chess.Bishop], n.unsafe[chess.King] = n.unsafe[chess.Knight], 0
	n.attacked, n.surveyed = attacked, true
}

// allows reports whether a move that was remembered from elsewhere is legal here,
// mostly without listing the moves.
func (n *node) allows(m chess.Move) bool {
	us, from, to, taken := n.Turn(), m.From(), m.To(), n.Taken()
	if m == 0 || !n.Army(us).Has(from) || n.Army(us).Has(to) {
		return false
	}
	piece, king := n.At(from), n.King(us)
	reach := chess.Attacks(piece, from, taken)
	switch kind := piece.Kind(); {
	case m.Promotion() != chess.NoKind, kind == chess.King && !reach.Has(to), kind == chess.Pawn && (reach &^ taken).Has(to):
		return n.lists(m) // a promotion, castling or en passant
	case kind == chess.King:
		king = to
	case kind == chess.Pawn:
		step := from.Set().Ahead(us) &^ taken
		if from.SeenBy(us).Rank() == 1 {
			step |= step.Ahead(us) &^ taken
		}
		reach = (reach | step) &^ (0xff<<56 | 0xff)
	}
	return reach.Has(to) && n.Attackers(king, us.Other(), taken&^from.Set()|to.Set())&^to.Set() == 0
}

func (n *node) lists(m chess.Move) bool { return slices.Contains(n.AppendMoves(n.moves[:0]), m) }
