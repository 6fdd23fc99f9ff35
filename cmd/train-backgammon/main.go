// Command train-backgammon teaches the backgammon network by self-play, from
// random weights and on one core. With its defaults it makes the weights that
// the computer plays with:
//
//	go run ./cmd/train-backgammon
//
// The same seed and number of games give the same weights on the same kind of
// processor.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"

	"spelbord/games/backgammon/ai/network"
)

// checkpoint is how many games pass between two savings of the weights.
const checkpoint = 10_000

func main() {
	games := flag.Int("games", 420_000, "how many games to play")
	seed := flag.Uint64("seed", 1, "the seed of the first weights and of the dice")
	out := flag.String("out", "games/backgammon/ai/weights.bin", "the file to write, also at each checkpoint")
	flag.Parse()
	if err := train(*games, *seed, *out, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "train-backgammon:", err)
		os.Exit(1)
	}
}

func train(games int, seed uint64, out string, log io.Writer) error {
	if games < 1 {
		return fmt.Errorf("-games must be at least 1, not %d", games)
	}
	t := newTrainer(seed)
	for played := 1; played <= games; played++ {
		t.play()
		t.learn(float64(played) / float64(games))
		if played%checkpoint == 0 || played == games {
			if err := save(t.network, out); err != nil {
				return err
			}
			fmt.Fprintf(log, "%d games: the opening's odds are %.3f\n", played, t.openingOdds())
		}
	}
	return nil
}

// save replaces the file in one step, so that a run that is stopped leaves a
// whole network.
func save(n *network.Network, path string) error {
	saved, err := n.Save()
	if err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", saved, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
