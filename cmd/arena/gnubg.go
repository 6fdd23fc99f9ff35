package main

import (
	"context"
	"errors"
	"fmt"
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
    print("\nANSWER", *steps, flush=True)
`

// gnubgPatience is how long GNU Backgammon may take over a play before it is taken to hang.
const gnubgPatience = 30 * time.Second

// gnubgEngine is GNU Backgammon running a script, which answers each line that it
// is given with a line that begins with ANSWER.
type gnubgEngine struct {
	*program
	home string // a folder that goes with the process
}

func startGnubg(script string) (*gnubgEngine, error) {
	path, err := findProgram("gnubg")
	if err != nil {
		return nil, err
	}
	home, err := os.MkdirTemp("", "arena-gnubg")
	if err != nil {
		return nil, err
	}
	file := filepath.Join(home, "script.py")
	process := exec.Command(path, "--tty", "--quiet", "--no-rc", "--python", file)
	process.Env = append(os.Environ(), "HOME="+home, "LC_ALL=C")
	e := &gnubgEngine{home: home}
	err = os.WriteFile(file, []byte(script), 0o600)
	if err == nil {
		e.program, err = startProgram(process)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(home))
	}
	return e, nil
}

func (e *gnubgEngine) stop() {
	e.program.stop()
	_ = os.RemoveAll(e.home)
}

func (e *gnubgEngine) ask(ctx context.Context, patience time.Duration, question string) (string, error) {
	const mark = "ANSWER "
	lines, err := e.exchange(ctx, patience, question, mark)
	if err != nil {
		return "", fmt.Errorf("%w; it must be built with Python", err)
	}
	return strings.TrimPrefix(lines[len(lines)-1], mark), nil
}

// gnubg enters GNU Backgammon, for games without the cube.
func gnubg() entrant {
	return func() (player, func(), error) {
		e, err := startGnubg(gnubgScript)
		if err != nil {
			return nil, nil, err
		}
		return func(ctx context.Context, t turn) (string, error) {
			v := t.state.View(games.Spectator()).(backgammon.View)
			return e.ask(context.WithoutCancel(ctx), gnubgPatience, fmt.Sprintf("%s %d %d", v.Position().ID(), v.Dice[0], v.Dice[1]))
		}, e.stop, nil
	}
}
