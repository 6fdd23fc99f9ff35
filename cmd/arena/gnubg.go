package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"spelbord/games"
	"spelbord/games/backgammon"
)

// gnubgScript runs in GNU Backgammon's own Python. It reads a position's ID and
// two dice from each line, and answers with the best cubeless play at 0-ply.
// The cube's details can be had only while a game is on.
const gnubgScript = `
import sys, gnubg
for command in ["set player 0 human", "set player 1 human", "set jacoby off", "new game"]:
    gnubg.command(command)
cube = gnubg.cubeinfo()
context = {"cubeful": 0, "plies": 0, "deterministic": 1, "prune": 0, "noise": 0.0}
for line in sys.stdin:
    position, high, low = line.split()
    play = gnubg.findbestmove(gnubg.positionfromid(position), cube, context, (int(high), int(low)))
    steps = [f"{a}/{max(b, 0)}" for a, b in zip(play[::2], play[1::2]) if a > 0]
    print("\nPLAY", *steps, flush=True)
`

// gnubgPatience is how long GNU Backgammon may take before it is taken to hang.
const gnubgPatience = 30 * time.Second

type gnubgEngine struct {
	process *exec.Cmd
	in      io.Writer
	out     *bufio.Scanner
}

// gnubg enters GNU Backgammon, for games without the cube.
func gnubg() entrant {
	return func() (player, func(), error) {
		path, err := findProgram("gnubg")
		if err != nil {
			return nil, nil, err
		}
		home, err := os.MkdirTemp("", "arena-gnubg")
		if err != nil {
			return nil, nil, err
		}
		script := filepath.Join(home, "play.py")
		e := gnubgEngine{process: exec.Command(path, "--tty", "--quiet", "--no-rc", "--python", script)}
		e.process.Env = append(os.Environ(), "HOME="+home)
		in, noIn := e.process.StdinPipe()
		out, noOut := e.process.StdoutPipe()
		if err = errors.Join(noIn, noOut, os.WriteFile(script, []byte(gnubgScript), 0o600)); err == nil {
			err = e.process.Start()
		}
		if err != nil {
			return nil, nil, errors.Join(err, os.RemoveAll(home))
		}
		e.in, e.out = in, bufio.NewScanner(out)
		return e.move, func() {
			_ = e.process.Process.Kill()
			_ = e.process.Wait() // it can only report the kill
			_ = os.RemoveAll(home)
		}, nil
	}
}

func (e gnubgEngine) move(_ context.Context, t turn) (string, error) {
	watchdog := time.AfterFunc(gnubgPatience, func() { _ = e.process.Process.Kill() })
	defer watchdog.Stop()
	v := t.state.View(games.Spectator()).(backgammon.View)
	if _, err := fmt.Fprintln(e.in, v.Position().ID(), v.Dice[0], v.Dice[1]); err != nil {
		return "", fmt.Errorf("writing to %s: %w", e.process.Path, err)
	}
	for e.out.Scan() {
		if play, found := strings.CutPrefix(e.out.Text(), "PLAY "); found {
			return play, nil
		}
	}
	return "", fmt.Errorf("%s ended or hung before it gave a play; it must be built with Python", e.process.Path)
}
