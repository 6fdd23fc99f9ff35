package main

import (
	"context"
	"math/rand/v2"
	"time"

	"spelbord/games"
)

// turn is what a player is given to move from.
type turn struct {
	state  games.State
	seat   int
	log    []games.Entry // the moves so far
	random *rand.Rand
	think  time.Duration // the time for the move, after which the context ends
}

// player gives the text of a move.
type player func(context.Context, turn) (string, error)

// entrant makes a player for one worker, who uses it for one game at a time.
// An outside program is started here, and stopped by leave, which may be nil.
type entrant func() (play player, leave func(), err error)

// simple enters a function that keeps nothing between moves.
func simple(choose func(turn) string) entrant {
	return func() (player, func(), error) {
		return func(_ context.Context, t turn) (string, error) { return choose(t), nil }, nil, nil
	}
}

// randomMover makes any legal move.
func randomMover() entrant { return simple(anyMove) }

func anyMove(t turn) string {
	legal := t.state.Legal(t.seat)
	return legal[t.random.IntN(len(legal))]
}

// computer enters one of the bot's computers, which sees what it would at a table.
func computer[V any](c games.Computer[V], level games.Level) entrant {
	return func() (player, func(), error) {
		return func(ctx context.Context, t turn) (string, error) {
			return c.Choose(ctx, t.state.Hunch(t.seat, level, t.random).(V), level, t.random), nil
		}, nil, nil
	}
}
