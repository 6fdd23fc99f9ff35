package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"spelbord/games"
	"spelbord/games/chess"
)

// uciPatience is how long an engine may be overdue before it is taken to hang.
const uciPatience = 30 * time.Second

// uciEngine is a chess program that speaks the Universal Chess Interface.
type uciEngine struct {
	process *exec.Cmd
	in      io.Writer
	out     *bufio.Scanner
}

// stockfish enters Stockfish on one thread, held to a rating.
func stockfish(elo int) entrant {
	return func() (player, func(), error) {
		path, err := findProgram("stockfish")
		if err != nil {
			return nil, nil, err
		}
		e := uciEngine{process: exec.Command(path)}
		in, noIn := e.process.StdinPipe()
		out, noOut := e.process.StdoutPipe()
		if err := errors.Join(noIn, noOut, e.process.Start()); err != nil {
			return nil, nil, err
		}
		e.in, e.out = in, bufio.NewScanner(out)
		leave := func() {
			_ = e.process.Process.Kill()
			_ = e.process.Wait() // it can only report the kill
		}
		setup := fmt.Sprint("uci\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value ", elo, "\nisready")
		if _, err := e.ask(setup, "readyok", 0); err != nil {
			leave()
			return nil, nil, err
		}
		return e.move, leave, nil
	}
}

// move sends the whole game, so that the engine knows of repetitions. UCI has
// no word for a claim, so one is made for the engine whenever it is not ahead.
func (e uciEngine) move(_ context.Context, t turn) (string, error) {
	moves, err := uciMoves(t.log)
	if err != nil {
		return "", err
	}
	command := fmt.Sprintf("position startpos moves %s\ngo movetime %d", moves, max(t.think.Milliseconds(), 1))
	lines, err := e.ask(command, "bestmove ", t.think)
	if err != nil {
		return "", err
	}
	if t.state.View(games.Spectator()).(chess.View).Claim != "" && uciScore(lines) <= 0 {
		return "claim", nil
	}
	move, _, _ := strings.Cut(strings.TrimPrefix(lines[len(lines)-1], "bestmove "), " ")
	return move, nil
}

// ask sends commands, and reads up to the line that begins with the answer.
func (e uciEngine) ask(commands, answer string, think time.Duration) (lines []string, err error) {
	watchdog := time.AfterFunc(think+uciPatience, func() { _ = e.process.Process.Kill() })
	defer watchdog.Stop()
	if _, err := fmt.Fprintln(e.in, commands); err != nil {
		return nil, fmt.Errorf("writing to %s: %w", e.process.Path, err)
	}
	for e.out.Scan() {
		if lines = append(lines, e.out.Text()); strings.HasPrefix(e.out.Text(), answer) {
			return lines, nil
		}
	}
	return nil, fmt.Errorf("%s ended or hung before it said %q", e.process.Path, answer)
}

// uciScore is the engine's last score for its best line. Only its sign is of use.
func uciScore(lines []string) (score int) {
	for _, line := range lines {
		if _, rest, found := strings.Cut(line, " multipv 1 score "); found {
			var unit string
			_, _ = fmt.Sscan(rest, &unit, &score) // an unreadable line leaves the score before it
		}
	}
	return score
}

func uciMoves(log []games.Entry) (string, error) {
	p, err := chess.ParseFEN(chess.StartFEN)
	if err != nil {
		return "", err
	}
	moves := make([]string, len(log))
	for i, entry := range log {
		move, err := chess.Rules{}.Parse(chess.View{Position: p, Moves: p.AppendMoves(nil)}, entry.Move)
		if err != nil {
			return "", err
		}
		moves[i] = move.UCI()
		p.Play(move)
	}
	return strings.Join(moves, " "), nil
}
