// Package ai is the backgammon computer.
//
// Hard and medium judge positions with a network that has learnt by self-play
// (see cmd/train-backgammon). Hard also looks at every reply to its best plays,
// while medium trusts a blurred first impression. Easy has only a beginner's
// rules of thumb. The expert has networks and a search of its own, in the package
// analysis, and the level even mixes the ways of all four.
package ai

import (
	"context"
	_ "embed" // for the weights
	"math/rand/v2"
	"sync"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai/network"
	"spelbord/games/backgammon/internal/analysis"
)

//go:embed weights.bin
var weights []byte

// The weights are part of the program, and the tests load them, so a fault in
// them is a bug and not an error to handle.
var trained = sync.OnceValue(func() *network.Network {
	n, err := network.Load(weights)
	if err != nil {
		panic(err)
	}
	return n
})

// Computer plays backgammon, and reviews it.
type Computer struct{}

// blur is the spread of medium's misjudgement of each move, in equity.
const blur = 0.07

// Choose implements [games.Computer].
func (c Computer) Choose(ctx context.Context, v backgammon.View, level games.Level, random *rand.Rand) string {
	var rules backgammon.Rules
	moves := rules.Legal(v)
	switch strength, even := level.Strength(); {
	case len(moves) == 0:
		return ""
	case len(moves) == 1:
		return rules.Format(v, moves[0])
	case even:
		return c.chooseEven(ctx, v, moves, strength, random)
	case level == games.Expert:
		return rules.Format(v, analysis.Choose(ctx, v))
	case level == games.Hard || v.Phase == backgammon.Offered:
		return rules.Format(v, newAnalyst(v).rank(ctx, moves, nil)[0].move)
	case level == games.Easy:
		return rules.Format(v, beginnersMove(v, moves, random))
	}
	options := newAnalyst(v).glance(moves)
	for i := range options {
		options[i].equity += blur * random.NormFloat64()
	}
	return rules.Format(v, bestFirst(options)[0].move)
}

// Review implements [games.Reviewer]. The cost is in equity: the points that
// were thrown away on average, as if the cube were on 1.
func (Computer) Review(ctx context.Context, v backgammon.View, text string) games.Verdict {
	var rules backgammon.Rules
	moves := rules.Legal(v)
	if len(moves) == 0 {
		return games.Verdict{}
	}
	played, err := rules.Parse(v, text)
	if err != nil || played.Offer != 0 {
		return games.Verdict{} // an offer costs nothing unless it is accepted
	}
	if played.Action == backgammon.Resign {
		moves = append(moves, played)
	}
	ranked := newAnalyst(v).rank(ctx, moves, &played)
	for _, o := range ranked {
		if cost := ranked[0].equity - o.equity; o.move == played && cost > slight {
			return games.Verdict{Cost: cost, Better: rules.Format(v, ranked[0].move)}
		}
	}
	return games.Verdict{}
}
