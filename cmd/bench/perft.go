package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"spelbord/games/chess"
)

func findStockfish() string {
	onPath, _ := exec.LookPath("stockfish")
	debian, _ := exec.LookPath("/usr/games/stockfish")
	return cmp.Or(onPath, debian)
}

func (b *bench) perft() (err error) {
	b.heading("Chess perft on one thread, against Stockfish's nodes a second")
	path := findStockfish()
	if path == "" {
		b.note("Not measured: there is no stockfish on the PATH or in /usr/games.")
		return nil
	}
	stockfish := exec.CommandContext(b.ctx, path)
	in, err := stockfish.StdinPipe()
	if err != nil {
		return err
	}
	out, err := stockfish.StdoutPipe()
	if err != nil {
		return err
	}
	if err := stockfish.Start(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, in.Close(), stockfish.Wait()) }()
	lines := bufio.NewScanner(out)
	// ask gives the rest of the line that answers a command, or nothing if Stockfish has ended.
	ask := func(command, answer string) string {
		fmt.Fprintln(in, command)
		for lines.Scan() {
			if rest, found := strings.CutPrefix(lines.Text(), answer); found {
				return rest
			}
		}
		return ""
	}
	b.note("%s", ask("uci", "id name "))

	for _, test := range []struct {
		name, fen string
		depth     int
	}{
		{"the start", chess.StartFEN, b.perftDepth},
		{"Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", b.perftDepth - 1},
	} {
		start, err := chess.ParseFEN(test.fen)
		if err != nil {
			return err
		}
		ask("position fen "+test.fen+"\nisready", "readyok")
		var ours, theirs timings
		var nodes uint64
		for range b.rounds {
			began := time.Now()
			nodes = chess.Perft(start, test.depth)
			between := time.Now()
			counted := ask(fmt.Sprint("go perft ", test.depth), "Nodes searched: ")
			if ours, theirs = append(ours, between.Sub(began)), append(theirs, time.Since(between)); counted != fmt.Sprint(nodes) {
				return fmt.Errorf("from %s we count %d nodes, and Stockfish %q", test.name, nodes, counted)
			}
		}
		millions := float64(nodes) / 1e6
		b.atLeast(fmt.Sprintf("%s, depth %d", test.name, test.depth), "%.2f×", ratio(theirs.median(), ours.median()), 0.2,
			fmt.Sprintf("%.0f against %.0f million a second", millions/ours.median().Seconds(), millions/theirs.median().Seconds()))
	}
	return nil
}
