package engine

import (
	"context"
	"math/bits"
	"slices"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/nnue"
)

const (
	maxPly  = 100
	deepest = 60

	// mostEarlier is how far back a repetition can reach before the fifty-move rule draws.
	mostEarlier = 100
)

// Searcher is the working memory for thinking, about 6 MB at the most. What it has
// learned in one search helps it in the next. It is for one goroutine at a time.
type Searcher struct {
	network *nnue.Network
	tutor   func(*chess.Position) int // judges in the network's place, unless it is nil
	table   table
	fetched int8 // never read
	histories

	ctx              context.Context
	nodes, mostNodes int
	mayStop, stopped bool
	hunting          bool // see [Request.hunt]

	depth     int          // of this iteration
	barred    []chess.Move // at the root
	favourite chess.Move   // to be tried first there
	leading   Line         // the latest that beat alpha there

	keys      [mostEarlier + maxPly + 1]uint64 // the game's positions, and then the line's
	rootIndex int
	line      [2 + maxPly + 1]node // two blank ones stand before the root
}

// NewSearcher makes a searcher that judges by a network, with a table to suit so many nodes.
func NewSearcher(network *nnue.Network, nodes int) *Searcher {
	s := &Searcher{network: network}
	for i := 1; i < len(s.line); i++ {
		s.line[i].ply, s.line[i].parent, s.line[i-1].child = i-2, &s.line[i-1], &s.line[i]
	}
	s.line[0].stand, s.line[1].stand = -infinity, -infinity
	s.forget(nodes)
	return s
}

// NewTutored makes a searcher for training, which judges by a function.
func NewTutored(evaluate func(*chess.Position) int, nodes int) *Searcher {
	s := NewSearcher(nil, nodes)
	s.tutor = evaluate
	return s
}

// forget leaves the searcher as a new one, with a table to suit so many nodes.
func (s *Searcher) forget(nodes int) {
	size := min(1<<bits.Len(uint(max(nodes, 1024)/4)), mostBuckets)
	s.table = table{buckets: slices.Grow(s.table.buckets[:0], size)[:size]}
	clear(s.table.buckets)
	s.histories = histories{}
}

func (s *Searcher) root() *node { return &s.line[2] }

func (s *Searcher) begin(ctx context.Context, v chess.View, r Request) {
	s.ctx, s.nodes, s.mostNodes, s.mayStop, s.stopped = ctx, 0, r.Nodes, false, false
	s.table.age, s.hunting = s.table.age+oneAge, r.hunt
	s.rootIndex = copy(s.keys[:], v.Earlier[max(len(v.Earlier)-mostEarlier, 0):])
	for i := range s.line {
		s.line[i].killer, s.line[i].cutoffs = 0, 0
	}
	root := s.root()
	root.Position, root.surveyed, root.summed = v.Position, false, false
	root.key, root.checked, root.correction = root.Key(), root.InCheck(), s.correction(root)
	s.keys[s.rootIndex] = root.key
}

// Search is [Analyse] with the help of what the searcher remembers.
func (s *Searcher) Search(ctx context.Context, v chess.View, r Request) (lines []Line) {
	s.begin(ctx, v, r)
	defer func() { s.ctx = nil }()
	moves := v.Position.AppendMoves(s.root().moves[:0])
	s.barred = s.barred[:0]
	for _, m := range moves {
		if len(r.Only) > 0 && !slices.Contains(r.Only, m) {
			s.barred = append(s.barred, m)
		}
	}
	unwanted := len(s.barred)
	count := min(max(r.Lines, 1), len(moves)-unwanted)
	for s.depth = 1; count > 0 && s.depth <= deepest; s.depth++ {
		s.barred = s.barred[:unwanted]
		deeper := s.iterate(lines, count)
		if s.stopped {
			// A move that has overtaken the best is of use even from half an iteration.
			if count == 1 && len(s.leading.Moves) > 0 && s.leading.Moves[0] != lines[0].Moves[0] {
				lines[0] = s.leading
			}
			break
		}
		lines, s.mayStop = deeper, true
		if s.depth == r.Depth || r.Enough > 0 && s.nodes >= r.Enough || !slices.ContainsFunc(lines, s.unsettled) {
			break
		}
	}
	return lines
}

// unsettled reports whether more depth could change a line: it is no mate, or there may be a quicker one.
func (s *Searcher) unsettled(l Line) bool { return s.depth <= 2*(mate-abs(int(l.Score))) }

// iterate finds the best lines at this depth, each among the moves that the better ones leave.
func (s *Searcher) iterate(earlier []Line, count int) []Line {
	lines := make([]Line, 0, count)
	for len(lines) < count && !s.stopped {
		var guess Score
		s.favourite, s.leading = 0, Line{}
		if i := slices.IndexFunc(earlier, func(l Line) bool { return !slices.Contains(s.barred, l.Moves[0]) }); i >= 0 {
			s.favourite, guess = earlier[i].Moves[0], earlier[i].Score
		}
		s.aspire(int(guess))
		if !s.stopped {
			lines, s.barred = append(lines, s.leading), append(s.barred, s.leading.Moves[0])
		}
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return int(b.Score - a.Score) })
	return lines
}

// aspire searches the root in a narrow window round a guess, which is quicker when
// it holds, and widens that until it does.
func (s *Searcher) aspire(guess int) {
	alpha, beta, width, depth := -infinity, infinity, 14+guess*guess/8192, s.depth
	if depth >= 4 && abs(guess) < 2000 {
		alpha, beta = guess-width, guess+width
	}
	for {
		score := s.value(s.root(), depth, alpha, beta, false)
		width += width * 2 / 3
		switch {
		case s.stopped:
			return
		case score <= alpha:
			alpha, beta, depth = max(score-width, -infinity), (alpha+beta)/2+1, s.depth
		case score >= beta:
			beta, depth = min(score+width, infinity), max(depth-oneIf(score < mostLead), s.depth-2, 1)
			s.favourite = s.leading.Moves[0]
		default:
			return
		}
	}
}
