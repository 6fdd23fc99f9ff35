// Train-chess fits a chess computer's evaluation to games against itself.
//
//	go run ./cmd/train-chess [-tutor | -network] [-games N] [-seed N] [-out FILE]
//
// The expert is trained in two steps. With -tutor alone the command writes the committed
// weights of its tutor again, byte for byte, and with -network alone those of the network
// that it plays by. GOEXPERIMENT=simd makes the second quicker, with the same result.
//
// With neither, it takes the weights of easy, medium and hard one round further than
// the committed ones, which changes how those levels play.
package main

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"spelbord/games/chess/ai"
)

// job is something to train, with the games and the file of the committed result.
type job struct {
	games int
	out   string
	train func(games int, seed uint64) []byte
}

var (
	levels = job{1500, "games/chess/ai/weights.txt", func(games int, seed uint64) []byte {
		return ai.Train(games, rand.New(rand.NewPCG(seed, 0)))
	}}
	tutor = job{16_000, "games/chess/internal/eval/weights.txt", func(games int, seed uint64) []byte {
		return ai.TrainTutor(games, rand.New(rand.NewPCG(seed, 0)), os.Stderr)
	}}
	network = job{320_000, "games/chess/internal/nnue/weights.bin", func(games int, seed uint64) []byte {
		return ai.TrainNetwork(games, seed, os.Stderr)
	}}
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "train-chess:", err)
		os.Exit(1)
	}
}

func run() error {
	isTutor := flag.Bool("tutor", false, fmt.Sprintf("train the expert's tutor from plain values, by default on %d games and to %s", tutor.games, tutor.out))
	isNetwork := flag.Bool("network", false, fmt.Sprintf("train the expert's network, by default on %d games and to %s", network.games, network.out))
	games := flag.Int("games", levels.games, "games to learn from")
	seed := flag.Uint64("seed", 1, "the seed of their openings")
	out := flag.String("out", levels.out, "the file to write")
	flag.Parse()
	j := levels
	switch {
	case *isTutor && *isNetwork:
		return errors.New("-tutor and -network are two steps; run one, and then the other")
	case *isTutor:
		j = tutor
	case *isNetwork:
		j = network
	}
	flag.Visit(func(f *flag.Flag) {
		switch f.Name {
		case "games":
			j.games = *games
		case "out":
			j.out = *out
		}
	})
	if j.games < 0 {
		return fmt.Errorf("-games cannot be negative, but is %d", j.games)
	}
	// A wrong path should not come to light only when the training is over.
	if _, err := os.Stat(filepath.Dir(j.out)); err != nil {
		return fmt.Errorf("-out: %w", err)
	}
	return os.WriteFile(j.out, j.train(j.games, *seed), 0o644)
}
