// Command train-backgammon teaches the backgammon computers by self-play, from
// random weights and on one core. With its defaults it makes the weights that
// they play with:
//
//	go run ./cmd/train-backgammon                                  # medium and hard
//	GOEXPERIMENT=simd go run ./cmd/train-backgammon -level expert
//
// The same seed and number of games give the same weights on the same kind of
// processor. GOEXPERIMENT=simd changes only how long the expert takes.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"os"

	"spelbord/games/backgammon/ai/network"
	"spelbord/games/backgammon/ai/training"
)

// checkpoint is how many games pass between two savings of the weights.
const checkpoint = 10_000

// learner is a training in progress.
type learner interface {
	// Play learns from one game. Progress runs from 0 to 1 over the whole training.
	Play(progress float64)
	Weights() ([]byte, error)
	OpeningOdds() network.Odds
}

// course is how one level is trained.
type course struct {
	start func(seed uint64) learner
	games int
	out   string
}

var courses = map[string]course{
	"hard":   {func(seed uint64) learner { return newTrainer(seed) }, 420_000, "games/backgammon/ai/weights.bin"},
	"expert": {func(seed uint64) learner { return training.NewExpert(seed) }, 400_000, "games/backgammon/internal/analysis/weights.bin"},
}

func main() {
	if err := run(flag.CommandLine, os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "train-backgammon:", err)
		os.Exit(1)
	}
}

func run(flags *flag.FlagSet, args []string, log io.Writer) error {
	level := flags.String("level", "hard", "whose weights to make: hard, which medium shares, or expert")
	games := flags.Int("games", 0, "how many games to play (default: as many as made the level's weights)")
	seed := flags.Uint64("seed", 1, "the seed of the first weights and of the dice")
	out := flags.String("out", "", "the file to write, also at each checkpoint (default: the level's weights)")
	if err := flags.Parse(args); err != nil {
		return err
	}
	c, known := courses[*level]
	if !known {
		return fmt.Errorf("-level must be hard or expert, not %q", *level)
	}
	flags.Visit(func(given *flag.Flag) {
		if given.Name == "games" {
			c.games = *games
		}
	})
	return train(c.start(*seed), c.games, cmp.Or(*out, c.out), log)
}

func train(l learner, games int, out string, log io.Writer) error {
	if games < 1 {
		return fmt.Errorf("-games must be at least 1, not %d", games)
	}
	for played := 1; played <= games; played++ {
		l.Play(float64(played) / float64(games))
		if played%checkpoint == 0 || played == games {
			if err := save(l, out); err != nil {
				return err
			}
			fmt.Fprintf(log, "%d games: the opening's odds are %.3f\n", played, l.OpeningOdds())
		}
	}
	return nil
}

// save replaces the file in one step, so that a run that is stopped leaves a
// whole network.
func save(l learner, path string) error {
	saved, err := l.Weights()
	if err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", saved, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
