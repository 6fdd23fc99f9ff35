package train

import (
	"context"
	"math/rand/v2"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/engine"
)

const (
	openingPlies = 12 // a third of these are played at random
	slipOdds     = 80 // and one in so many later on, so that uneven positions come up
	decided      = 1000

	hindsight  = 0.82 // how much of a position's target comes from the next one's
	fromResult = 0.06 // and how much straight from the end of the game
)

// moment is a position of a game, and the share of the point that the side to move could expect.
type moment struct {
	position chess.Position
	target   float64
	seen     float64 // the same by its own search alone
	quiet    bool    // the best move takes nothing, so the evaluation should be right
	slipped  bool    // a random move was played in its stead
}

// selfPlay plays a game until it is decided, and gives its moments with their targets.
func selfPlay(s *engine.Searcher, nodes int, random *rand.Rand) (game []moment) {
	var v chess.View
	v.Position, _ = chess.ParseFEN(chess.StartFEN) // which is valid
	for p := &v.Position; ; {
		v.Moves = p.AppendMoves(v.Moves[:0])
		if len(v.Moves) == 0 && p.InCheck() {
			return lookBack(append(game, moment{target: 0}))
		}
		if len(v.Moves) == 0 || p.Dead() || p.Clock() >= 60 || repeated(v) {
			return lookBack(append(game, moment{target: 0.5}))
		}
		best := s.Search(context.Background(), v, engine.Request{Nodes: 8 * nodes, Enough: nodes})[0]
		move, lead := best.Moves[0], max(best.Score, -best.Score)
		now := moment{position: *p, target: best.Score.Chance(), seen: best.Score.Chance(), quiet: !p.InCheck() && engine.IsQuiet(p, move)}
		if lead > decided || lead < 15 && p.Clock() >= 20 && p.Number() > 35 {
			return lookBack(append(game, now))
		}
		if len(game) < openingPlies && random.IntN(3) == 0 || random.IntN(slipOdds) == 0 {
			// Giving a piece away would teach little, and end the game.
			if slip := v.Moves[random.IntN(len(v.Moves))]; !engine.Loses(p, slip, 100) {
				move, now.slipped = slip, true
			}
		}
		game, v.Earlier = append(game, now), append(v.Earlier, p.Key())
		p.Play(move)
	}
}

// repeated reports whether the position stands for the third time.
func repeated(v chess.View) bool {
	seen, key := 1, v.Position.Key()
	for _, earlier := range v.Earlier[len(v.Earlier)-v.Position.Clock():] {
		if earlier == key {
			seen++
		}
	}
	return seen >= 3
}

// lookBack blends each search's score with those after it, and with the result.
// What follows a slip says nothing of the position before it.
func lookBack(game []moment) []moment {
	later := game[len(game)-1].target
	result := later
	for i := len(game) - 2; i >= 0; i-- {
		m := &game[i]
		later, result = 1-later, 1-result
		if m.slipped {
			later, result = m.target, m.target
		}
		later = blend(m.target, later, hindsight)
		m.target = blend(later, result, fromResult)
	}
	return game
}

func blend(from, to, share float64) float64 { return from + times(to-from, share) }

// times rounds a product. Without the conversion, some processors would fuse it with
// the addition that follows, and training would give other weights there.
func times(a, b float64) float64 { return float64(a * b) }
