package ai

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/games/chess/internal/engine"
)

// Ladder implements [games.Adaptive].
func (Computer) Ladder() games.Ladder {
	return games.Ladder{First: 25, Easy: 23, Medium: 50, Hard: 90, Lead: 6}
}

// flaws are how a player of some strength goes wrong.
type flaws struct {
	nodes    int     // how far it calculates, so a long tactic escapes it
	sight    float64 // the chance that an ordinary move occurs to it
	careless float64 // how often it moves without looking at the reply
	whim     int     // the most by which it misjudges a move, in hundredths of a pawn
	inspired float64 // how often it finds the expert's move
}

func flawsAt(s games.Strength) flaws {
	return flaws{
		nodes:    int(math.Pow(10, s.Between(2.3, 2.3, 2.4, 2.6, 2.9, 3.3, 3.8, 4.4, 5.1, 6, 6))),
		sight:    s.Between(0.03, 0.25, 0.6, 0.8, 0.9, 0.95, 0.98, 0.99, 1, 1, 1),
		careless: s.Between(1, 0.7, 0.4, 0.18, 0.07, 0.02, 0.005, 0, 0, 0, 0),
		whim:     int(s.Between(200, 140, 100, 75, 55, 40, 30, 20, 10, 0, 0)),
		inspired: s.Between(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.6),
	}
}

// How it thinks, at the least, against a lone king.
const loneKingNodes, loneKingWhim = 1500, 5

// chooseEven plays like a person: it thinks only about the moves that occur to it,
// and neither deeply nor exactly.
func (c Computer) chooseEven(ctx context.Context, v chess.View, strength games.Strength, random *rand.Rand) string {
	f := flawsAt(strength)
	switch {
	case random.Float64() < f.inspired:
		return c.Choose(ctx, v, games.Expert, random)
	case f.whim == 0:
		return c.Choose(ctx, v, games.Hard, random)
	}
	if p := &v.Position; p.Army(p.Turn().Other()).Count() == 1 {
		// A lone king leaves nothing to overlook, and nobody wants to be chased for fifty moves.
		f = flaws{nodes: max(f.nodes, loneKingNodes), sight: 1, whim: min(f.whim, loneKingWhim)}
	}
	s := newSearch(ctx, v, f.nodes)
	defer s.release()
	if move := s.mateIn(0, 1); move != 0 && random.Float64() < math.Sqrt(f.sight) {
		return v.SAN(move)
	}
	list := s.noticed(s.candidates(whimUpTo(f.whim, random)), f.sight, random)
	return v.SAN(s.decide(v, list, deepest, f.careless, random))
}

// noticed keeps the candidates that occur to a player, and at least one.
func (s *search) noticed(list []candidate, sight float64, random *rand.Rand) []candidate {
	for {
		seen := slices.DeleteFunc(slices.Clone(list), func(c candidate) bool {
			return random.Float64() < math.Pow(1-sight, s.salience(c.move))
		})
		if len(seen) > 0 {
			return seen
		}
	}
}

// salience is how much a move catches the eye, where an ordinary one has 1. People
// see recaptures, captures and checks first, and retreats last.
func (s *search) salience(m chess.Move) float64 {
	root := &s.line[0]
	side := root.Turn()
	advance := m.To().SeenBy(side).Rank() - m.From().SeenBy(side).Rank()
	switch {
	case root.after != 0 && m.To() == root.after.To():
		return 4
	case m.Promotion() != chess.NoKind && m.Promotion() != chess.Queen:
		return 0.5
	case !engine.IsQuiet(&root.Position, m) && advance >= 0, s.enter(0, m).checked:
		return 2
	case advance < 0:
		return 0.6
	}
	return 1
}
