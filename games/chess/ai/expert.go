package ai

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/engine"
	"spelbord/games/chess/internal/eval"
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

// TrainTutor learns the weights of the expert's tutor from so many games against itself, starting
// from the plain values of the pieces, and returns their file. The same random numbers
// give the same bytes on any machine. It writes a line to progress after each round.
func TrainTutor(gameCount int, random *rand.Rand, progress io.Writer) []byte {
	return train.Tutor(gameCount, random, reportTo(progress)).Text()
}

// TrainNetwork goes on from the committed result of [TrainTutor]. It learns the network that
// the expert plays by from about so many games, and returns its file. A seed gives the same bytes on any machine.
func TrainNetwork(gameCount int, seed uint64, progress io.Writer) []byte {
	return train.Network(eval.Learned(), gameCount, seed, reportTo(progress)).Bytes()
}

func reportTo(progress io.Writer) func(train.Round) {
	return func(r train.Round) {
		fmt.Fprintf(progress, "round %d: %d games, %d positions, error %.4f\n", r.Number, r.Games, r.Lessons, r.Error)
	}
}
