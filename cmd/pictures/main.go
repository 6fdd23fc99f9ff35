// Pictures makes the README's pictures: a board of each game, played to its
// middle by the computers, and a strip of them all above a review, a tournament and a
// leaderboard. It also makes the steps of the manual's first game.
// The same code always gives the same pictures.
// Run it in the project's top folder:
//
//	go run ./cmd/pictures
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"spelbord/commands/catalog"
)

func main() {
	out := flag.String("out", filepath.Join("docs", "pictures"), "the `folder` for the pictures")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := write(*out); err != nil {
		fmt.Fprintln(os.Stderr, "pictures:", err)
		os.Exit(1)
	}
}

func write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var boards [][]byte
	for _, game := range catalog.All() {
		name := game.Spec().Name
		board, err := poseOf(name).picture(game)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(filepath.Join(folder, name+".png"), board, 0o644); err != nil {
			return err
		}
		boards = append(boards, board)
	}
	chess, _ := catalog.Find("chess")
	for i, step := range firstGame() {
		board, err := step.picture(chess)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, fmt.Sprintf("first-game-%d.png", i+1)), board, 0o644)
		}
		if err != nil {
			return fmt.Errorf("the first game: %w", err)
		}
	}
	more, err := features()
	if err != nil {
		return fmt.Errorf("the features: %w", err)
	}
	all, err := strip(boards, more)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "games.png"), all, 0o644)
}
