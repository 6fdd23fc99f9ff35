package ai

import (
	"context"
	"math"
	"math/bits"
	"sync"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/engine"
)

const (
	maxPly   = 96
	mate     = 30000 // less the plies that it takes
	mating   = mate - 2*maxPly
	infinity = mate + 1000
)

// node is one position of the line being searched.
type node struct {
	chess.Position
	after   chess.Move // the move that led here; zero after a pass
	key     uint64
	checked bool
	stand   int // the evaluation
	killers [2]chess.Move
	terrain terrain
	moves   []chess.Move
	ranks   []int
	failed  []chess.Move // the quiet moves that have been searched
}

// search is the working memory for thinking about one position.
type search struct {
	*weights
	ctx     context.Context
	nodes   int // how many are left to spend
	stopped bool
	earlier []uint64 // the keys of the game's positions before the root
	line    [maxPly + 2]node
	table   table
	history [2]history
	answers [2][8][64]history
}

var searches = sync.Pool{New: func() any { return &search{weights: learned(), table: make(table, tableSize)} }}

// newSearch starts with nothing remembered, so that its result depends on the
// view and the number of nodes alone.
func newSearch(ctx context.Context, v chess.View, nodes int) *search {
	s := searches.Get().(*search)
	s.ctx, s.nodes, s.stopped, s.earlier = ctx, nodes, false, v.Earlier
	s.table = s.table[:min(tableSize, 1<<bits.Len(uint(nodes)))]
	clear(s.table)
	clear(s.history[:])
	clear(s.answers[:])
	for i := range s.line {
		s.line[i].killers = [2]chess.Move{}
	}
	root := &s.line[0]
	root.Position, root.after = v.Position, v.Last
	root.key, root.checked, root.stand = root.Key(), root.InCheck(), s.evaluate(&root.Position)
	return s
}

func (s *search) release() {
	s.ctx, s.earlier = nil, nil
	searches.Put(s)
}

// enter sets up the node that a move leads to. The zero move passes.
func (s *search) enter(ply int, m chess.Move) *node {
	next := &s.line[ply+1]
	next.Position, next.after = s.line[ply].Position, m
	if m == 0 {
		next.Pass()
	} else {
		next.Play(m)
	}
	next.key, next.checked = next.Key(), next.InCheck()
	return next
}

// spend counts a node, and reports whether the search must stop.
func (s *search) spend() bool {
	s.nodes--
	if s.nodes < 0 || s.nodes%256 == 0 && s.ctx.Err() != nil {
		s.stopped = true
	}
	return s.stopped
}

// drawn counts one repetition inside the search as a draw, since what could be
// repeated once can be repeated again. The game's own positions need two.
func (s *search) drawn(ply int) bool {
	n := &s.line[ply]
	if n.Clock() >= 100 {
		return !n.checked || len(n.AppendMoves(n.moves[:0])) > 0
	}
	seen := false
	for back := ply - 4; back >= max(ply-n.Clock(), -len(s.earlier)); back -= 2 {
		if back >= 0 && s.line[back].key == n.key || back < 0 && s.earlier[len(s.earlier)+back] == n.key {
			if back > 0 || seen {
				return true
			}
			seen = true
		}
	}
	return n.Dead()
}

// value is a principal variation search of the node at a ply. Its answer means
// nothing once the search has stopped.
func (s *search) value(ply, depth, alpha, beta int) int {
	n := &s.line[ply]
	if s.drawn(ply) {
		return 0
	}
	if n.checked {
		depth = max(depth, 0) + 1
	}
	if depth <= 0 || ply >= maxPly {
		return s.quiesce(ply, alpha, beta)
	}
	principal := beta-alpha > 1
	alpha, beta = max(alpha, ply-mate), min(beta, mate-ply-1)
	if alpha >= beta || s.spend() {
		return alpha
	}
	known, found := s.table.find(n.key, ply)
	if found && !principal && int(known.depth) >= depth && known.settles(alpha, beta) {
		return int(known.score)
	}
	guess := s.appraise(n, known, found)
	s.line[ply+1].killers = [2]chess.Move{}
	if !principal && !n.checked && abs(beta) < mating {
		if score, sure := s.shortcut(ply, depth, guess, beta); sure {
			return score
		}
	}
	if known.move == 0 && depth >= 4 {
		depth-- // without a move to try first, a shallower search is the better buy
	}
	n.moves = n.AppendMoves(n.moves[:0])
	if len(n.moves) == 0 {
		return n.stuck(ply)
	}
	s.rank(n, known.move)
	score, move := s.tryMoves(ply, depth, alpha, beta)
	if !s.stopped {
		s.table.store(n.key, ply, entry{
			move: move, score: int16(score), stand: int16(n.stand), depth: int8(depth), bound: boundOf(score, alpha, beta),
		})
	}
	return score
}

// appraise evaluates the node, and returns that or a better guess from the table.
func (s *search) appraise(n *node, known entry, found bool) int {
	switch {
	case n.checked:
		n.stand = -infinity
	case !found:
		n.stand = s.evaluate(&n.Position)
	default:
		n.stand = int(known.stand)
		if known.settles(n.stand, n.stand) && abs(int(known.score)) < mating {
			return int(known.score)
		}
	}
	return n.stand
}

// stuck is the score of a node without moves.
func (n *node) stuck(ply int) int {
	if n.checked {
		return ply - mate
	}
	return 0
}

// improving reports whether the mover stands better than a move ago.
func (s *search) improving(ply int) bool { return ply < 2 || s.line[ply].stand > s.line[ply-2].stand }

// shortcut settles a node that is so good that it holds by a wide margin, or
// even after passing. A side with only pawns may be in zugzwang or stalemate,
// so it gets neither.
func (s *search) shortcut(ply, depth, guess, beta int) (score int, sure bool) {
	n := &s.line[ply]
	if (n.Army(n.Turn()) &^ n.Pieces(n.Turn(), chess.Pawn)).Rest() == 0 {
		return 0, false
	}
	margin := 70*depth + 10*depth*depth
	if s.improving(ply) {
		margin -= 30
	}
	if depth <= 5 && guess-margin >= beta {
		return guess, true
	}
	if depth < 3 || guess < beta || n.after == 0 {
		return 0, false
	}
	s.enter(ply, 0)
	// At least one full ply, or a threat of mate by a quiet move would go unseen.
	score = -s.value(ply+1, max(depth-4-depth/4, 1), -beta, 1-beta)
	return min(score, mating), score >= beta
}

// reductions is read-only: how much less deep a late move is searched, by depth
// and by its place in the order.
var reductions = func() (plies [32][32]int8) {
	for depth := 1; depth < 32; depth++ {
		for place := 1; place < 32; place++ {
			plies[depth][place] = int8(0.5 + math.Log(float64(depth))*math.Log(float64(place))/2.3)
		}
	}
	return plies
}()

// tryMoves searches a node's ranked moves. It names the best if that beats alpha.
func (s *search) tryMoves(ply, depth, alpha, beta int) (best int, bestMove chess.Move) {
	n := &s.line[ply]
	principal, improving := beta-alpha > 1, s.improving(ply)
	enough := 6 + 2*depth*depth
	if !improving {
		enough = 4 + depth*depth
	}
	best, n.failed = -infinity, n.failed[:0]
	for i := 0; i < len(n.moves); i++ { //nolint:intrange // dropQuiet shortens the list
		m, rank := n.pick(i)
		quiet := engine.IsQuiet(&n.Position, m)
		if best > -mating && !n.checked && depth <= 7 && rank < rankKiller {
			checks := quiet && n.terrain.checking[n.At(m.From()).Kind()].Has(m.To())
			if quiet && (i > enough || !checks && n.stand+110+90*depth <= alpha) {
				n.dropQuiet(i + 1)
				continue
			}
			if quiet && rank < -2500*depth || engine.Loses(&n.Position, m, 70*depth) {
				continue
			}
		}
		next := s.enter(ply, m)
		reduction := 0
		if depth >= 3 && i >= 2 && rank < rankCapture && !n.checked && !next.checked {
			reduction = int(reductions[min(depth, 31)][min(i, 31)])
			if !improving {
				reduction++
			}
			if principal || !quiet || rank >= rankKiller {
				reduction--
			} else {
				reduction -= rank / 5000
			}
			reduction = min(max(reduction, 0), depth-2)
		}
		score := s.valueOfMove(ply, depth, reduction, alpha, beta, i == 0)
		if s.stopped {
			break
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
		}
		if score >= beta {
			if quiet {
				s.learn(n, m, n.failed, depth)
			}
			break
		}
		if quiet {
			n.failed = append(n.failed, m)
		}
	}
	return best, bestMove
}

// valueOfMove searches the node just entered from a ply. Any move but the first
// is expected to fail, and gets a full search only if a cheap one says otherwise.
func (s *search) valueOfMove(ply, depth, reduction, alpha, beta int, first bool) int {
	if !first {
		score := -s.value(ply+1, depth-1-reduction, -alpha-1, -alpha)
		if score > alpha && reduction > 0 {
			score = -s.value(ply+1, depth-1, -alpha-1, -alpha)
		}
		if score <= alpha || score >= beta {
			return score
		}
	}
	return -s.value(ply+1, depth-1, -beta, -alpha)
}

// quiesce plays out captures and answers to check, so that nothing is evaluated
// in the middle of an exchange.
func (s *search) quiesce(ply, alpha, beta int) int {
	n := &s.line[ply]
	if s.spend() || ply >= maxPly {
		return s.evaluate(&n.Position)
	}
	known, found := s.table.find(n.key, ply)
	if found && known.settles(alpha, beta) {
		return int(known.score)
	}
	best, bestMove := s.appraise(n, known, found), chess.Move(0)
	if best >= beta {
		return best
	}
	if n.checked {
		n.moves = n.AppendMoves(n.moves[:0])
		if len(n.moves) == 0 {
			return n.stuck(ply)
		}
	} else {
		n.moves = n.AppendCaptures(n.moves[:0])
	}
	s.rank(n, known.move)
	for i := 0; i < len(n.moves) && best < beta; i++ {
		m, rank := n.pick(i)
		if rank < rankCapture && best > -mating {
			break
		}
		if !n.checked && n.stand+engine.Price[n.Victim(m)]+engine.Price[m.Promotion()]+180 <= alpha {
			continue
		}
		s.enter(ply, m)
		if score := -s.quiesce(ply+1, -beta, -max(alpha, best)); score > best {
			best, bestMove = score, m
		}
	}
	if !s.stopped {
		s.table.store(n.key, ply, entry{move: bestMove, score: int16(best), stand: int16(n.stand), bound: boundOf(best, alpha, beta)})
	}
	return best
}
