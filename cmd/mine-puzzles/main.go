// Mine-puzzles finds the daily puzzles of one game in the computers' own games. It
// counts nodes and never time, so the default seed gives the committed file again.
//
//	go run ./cmd/mine-puzzles [-seed N] [-out FILE] chess|backgammon
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"iter"
	"os"
	"slices"
	"strings"

	chess "spelbord/cmd/mine-puzzles/internal/mining"
	backgammon "spelbord/games/backgammon/problems/mining"
)

func main() {
	seed := flag.Uint64("seed", 1, "the seed of the games")
	out := flag.String("out", "", "the file to write, if not the game's own")
	flag.Parse()
	if err := mine(strings.Join(flag.Args(), " "), *seed, *out); err != nil {
		fmt.Fprintln(os.Stderr, "mine-puzzles:", err)
		os.Exit(1)
	}
}

func mine(game string, seed uint64, out string) error {
	var records func(uint64) []string
	switch game {
	case "chess":
		records, out = chessRecords, cmp.Or(out, "games/chess/puzzles/puzzles.epd")
	case "backgammon":
		records, out = backgammonRecords, cmp.Or(out, "games/backgammon/problems/problems.tsv")
	default:
		return errors.New("name one game, after any flags: chess or backgammon")
	}
	// Mining takes minutes, so a file that cannot be written is found out first.
	file, err := os.OpenFile(out, os.O_WRONLY|os.O_CREATE, 0o644)
	if err == nil {
		err = file.Close()
	}
	if err != nil {
		return err
	}
	return os.WriteFile(out, []byte(strings.Join(records(seed), "\n")+"\n"), 0o644)
}

// chessRecords are in order of difficulty.
func chessRecords(seed uint64) (records []string) {
	difficulty := map[string]int{}
	for p := range counted(chess.Mine(seed), chess.Size) {
		records, difficulty[p.EPD()] = append(records, p.EPD()), chess.Difficulty(p)
	}
	slices.SortStableFunc(records, func(a, b string) int { return difficulty[a] - difficulty[b] })
	return records
}

func backgammonRecords(seed uint64) (records []string) {
	for p := range counted(backgammon.Mine(seed), backgammon.Size) {
		records = append(records, p.String())
	}
	return records
}

// counted reports how far the mining has come.
func counted[T any](found iter.Seq[T], size int) iter.Seq[T] {
	return func(yield func(T) bool) {
		count := 0
		for item := range found {
			count++
			if count%50 == 0 {
				fmt.Fprintf(os.Stderr, "%d of %d\n", count, size)
			}
			if !yield(item) {
				return
			}
		}
	}
}
