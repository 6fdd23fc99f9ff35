package judge

import (
	"context"
	"math"
	"slices"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/engine"
	"spelbord/games/review"
)

// The work is counted in nodes, so that a game always gets the same review.
const (
	longestGame = 1000 // in half-moves; of a longer one only the end is judged

	quickNodes      = 15_000    // for each position,
	quickNodesInAll = 3_000_000 // unless the game is so long that they share these
	deepNodes       = 100_000
	deepSearches    = 32

	// suspicious is the change in the chance of winning that earns a deep search.
	suspicious = 0.06
)

// evenOdds is the lead, in hundredths of a pawn, that multiplies the odds of
// winning by e in games between people. The engine's own chance is that of an
// engine, which converts far smaller leads.
const evenOdds = 250

// outlook is how a player stands after a move.
type outlook struct {
	chance float64
	mate   int          // as [engine.Score.Mate]
	line   []chess.Move // the move, and the best play after it
}

// beats also tells mates apart, which all have the same chance.
func (o outlook) beats(other outlook) bool {
	return o.chance > other.chance || o.chance == other.chance && o.mate*other.mate > 0 && o.mate < other.mate
}

// position is one position of the game, with the best that the side to move has.
type position struct {
	view chess.View
	move chess.Move // the one that was played, or 0
	best outlook
	deep bool
}

func (p *position) seat() int { return int(p.view.Position.Turn()) }

func (p *position) search(ctx context.Context, nodes int) {
	lines := engine.Analyse(ctx, p.view, engine.Request{Nodes: nodes})
	score := lines[0].Score
	p.best = outlook{1 / (1 + math.Exp(-float64(score)/evenOdds)), score.Mate(), lines[0].Moves}
	switch {
	case p.best.mate > 0:
		p.best.chance = 1
	case p.best.mate < 0:
		p.best.chance = 0
	}
	if p.view.Claim != "" && p.best.chance < 0.5 {
		p.best = outlook{chance: 0.5, line: []chess.Move{chess.Claim}}
	}
}

// settle gives a position its result, if the board decided the game. One that
// was resigned, agreed or lost on time is searched like any other.
func (p *position) settle() bool {
	switch p.view.Result.Reason {
	case chess.Checkmate:
		p.best.chance = 0
	case chess.Stalemate, chess.Insufficient, chess.Fivefold, chess.SeventyFive, chess.Threefold, chess.Fifty:
		p.best.chance = 0.5
	default:
		return false
	}
	p.deep = true
	return true
}

// game is the positions that are judged, in order.
type game []position

func analyse(turns []review.Turn[chess.View], run review.Runner) (game, error) {
	g := make(game, len(turns))
	nodes := min(quickNodes, quickNodesInAll/max(len(g), 1))
	for i, turn := range turns {
		p := &g[i]
		p.view = turn.View
		if turn.Move != "" {
			p.move, _ = chess.Rules{}.Parse(p.view, turn.Move) // The rules have accepted it once.
		}
		if p.settle() {
			continue
		}
		if err := run(func(ctx context.Context) { p.search(ctx, nodes) }); err != nil {
			return nil, err
		}
	}
	for range deepSearches {
		p := g.mostDoubtful()
		if p == nil {
			break
		}
		p.deep = true
		if err := run(func(ctx context.Context) { p.search(ctx, deepNodes) }); err != nil {
			return nil, err
		}
	}
	g.useHindsight()
	return g, nil
}

// mostDoubtful is the position that most needs a deep search, or nil. A move that
// seems to gain is as doubtful as one that loses: the search before it missed something.
func (g game) mostDoubtful() (found *position) {
	most := suspicious
	for i := range g {
		if g[i].move == 0 || g[i].deep && g[i+1].deep {
			continue
		}
		c := g.choice(i)
		doubt := math.Abs(c.best.chance - c.played.chance)
		if c.glaring() {
			doubt = max(doubt, mistakeLoss)
		}
		if doubt > most {
			most, found = doubt, &g[i]
			if found.deep {
				found = &g[i+1]
			}
		}
	}
	return found
}

// useHindsight credits a position with the move that was played, where that
// turned out better than all that the search had seen.
func (g game) useHindsight() {
	for i := range slices.Backward(g) {
		if g[i].move == 0 {
			continue
		}
		if c := g.choice(i); c.played.beats(c.best) {
			g[i].best = c.played
		}
	}
}

// choice sets the move of a position against the best one.
func (g game) choice(i int) choice {
	p, next := &g[i], &g[i+1]
	played := outlook{chance: 1 - next.best.chance, line: append([]chess.Move{p.move}, next.best.line...)}
	switch mate := next.best.mate; {
	case next.view.Result.Reason == chess.Checkmate:
		played.mate = 1
	case mate > 0:
		played.mate = -mate
	case mate < 0:
		played.mate = 1 - mate
	}
	return choice{&p.view, p.best, played, next.view.Result.Reason == chess.Stalemate}
}
