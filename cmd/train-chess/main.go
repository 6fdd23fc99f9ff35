// Train-chess fits a chess computer's evaluation to games against itself.
//
//	go run ./cmd/train-chess [-expert] [-games N] [-seed N] [-out FILE]
//
// With -expert alone it writes the expert's committed weights again, byte for byte.
// Without it, it takes the weights of easy, medium and hard one round further than
// the committed ones, which changes how those levels play.
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"spelbord/games/chess/ai"
)

// The defaults with -expert, which give the committed weights.
const (
	expertGames = 16_000
	expertFile  = "games/chess/internal/eval/weights.txt"
)

func main() {
	expert := flag.Bool("expert", false, fmt.Sprintf("train the expert from plain values, by default on %d games and to %s", expertGames, expertFile))
	games := flag.Int("games", 1500, "games to learn from")
	seed := flag.Uint64("seed", 1, "the seed of their openings")
	out := flag.String("out", "games/chess/ai/weights.txt", "the file to write")
	flag.Parse()
	train := ai.Train
	if *expert {
		given := map[string]bool{}
		flag.Visit(func(f *flag.Flag) { given[f.Name] = true })
		if !given["games"] {
			*games = expertGames
		}
		if !given["out"] {
			*out = expertFile
		}
		train = func(games int, random *rand.Rand) []byte { return ai.TrainExpert(games, random, os.Stderr) }
	}
	if err := run(train, *games, *seed, *out); err != nil {
		fmt.Fprintln(os.Stderr, "train-chess:", err)
		os.Exit(1)
	}
}

func run(train func(int, *rand.Rand) []byte, games int, seed uint64, out string) error {
	if games < 0 {
		return fmt.Errorf("-games cannot be negative, but is %d", games)
	}
	// A wrong path should not come to light only when the training is over.
	if _, err := os.Stat(filepath.Dir(out)); err != nil {
		return fmt.Errorf("-out: %w", err)
	}
	return os.WriteFile(out, train(games, rand.New(rand.NewPCG(seed, 0))), 0o644)
}
