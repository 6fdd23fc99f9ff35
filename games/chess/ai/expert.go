package ai

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/engine"
	"spelbord/games/chess/internal/train"
)

// expertNodes ends the expert's search if the context does not. It is about what a fast core does in a move's time.
const expertNodes = 2_500_000

func chooseExpert(ctx context.Context, v chess.View) string {
	best := engine.Play(ctx, v, expertNodes)
	if v.Claim != "" && best.Score <= slight {
		return v.SAN(chess.Claim)
	}
	return v.SAN(best.Moves[0])
}

// TrainExpert learns the expert's weights from so many games against itself, starting
// from the plain values of the pieces, and returns their file. The same random numbers
// give the same bytes on any machine. It writes a line to progress after each round.
func TrainExpert(gameCount int, random *rand.Rand, progress io.Writer) []byte {
	return train.Run(gameCount, random, func(r train.Round) {
		fmt.Fprintf(progress, "round %d: %d games, %d positions, error %.4f\n", r.Number, r.Games, r.Lessons, r.Error)
	}).Text()
}
