package games

import (
	"context"
	"math/rand/v2"
)

// Level is how well a computer plays.
type Level string

// The levels that every [Computer] plays, weakest first.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// The levels that a [Computer] need not know.
const (
	// Expert is above Hard, in the games that have one.
	Expert Level = "expert"
	// Even has no one strength. It follows its opponent's results.
	Even Level = "even"
)

// Levels lists the levels that every [Computer] plays, weakest first.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

// Computer plays a seat from that seat's view and nothing else. It is called
// from several goroutines at once.
type Computer[V any] interface {
	// Choose returns the text of a legal move. When the context ends it returns
	// the best that it has found, at once.
	Choose(ctx context.Context, view V, level Level, random *rand.Rand) string
}

// A Computer may also implement these.
type (
	// DrawJudge says whether the viewer should accept a draw, and whether the
	// game is so dead that it should offer one.
	DrawJudge[V any] interface {
		JudgeDraw(ctx context.Context, view V) (accept, offer bool)
	}

	// Reviewer judges a move that the viewer made from this view. It should need
	// no more than about 20 ms. The bot's own reviews come from package review's
	// Judge, which sees the whole game.
	Reviewer[V any] interface {
		Review(ctx context.Context, view V, played string) Verdict
	}
)

// Verdict is what a move cost, beside the best one.
type Verdict struct {
	Cost   float64 // in the game's own unit; 0 if none was better
	Better string
}

// Guesser is implemented by the [Rules] of a game of knowledge, where a
// computer needs more than a view: it stands in for half remembering.
type Guesser[S, V any] interface {
	// Hunch is the seat's view, with the answer blurred by the level's error.
	Hunch(s *S, seat int, level Level, random *rand.Rand) V
}
