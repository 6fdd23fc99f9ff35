// Train-chess improves the chess computer's evaluation by one round of
// self-play, starting from the weights that it was built with.
//
//	go run ./cmd/train-chess [-games N] [-seed N] [-out FILE]
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"

	"spelbord/games/chess/ai"
)

func main() {
	games := flag.Int("games", 1500, "games to learn from")
	seed := flag.Uint64("seed", 1, "the seed of their openings")
	out := flag.String("out", "games/chess/ai/weights.txt", "the file to write")
	flag.Parse()
	if err := os.WriteFile(*out, ai.Train(*games, rand.New(rand.NewPCG(*seed, 0))), 0o644); err != nil {
		fmt.Fprintln(os.Stderr, "train-chess:", err)
		os.Exit(1)
	}
}
