package main

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"spelbord/games"
	"spelbord/games/chess"
)

// uciPatience is how long an engine may be overdue before it is taken to hang.
const uciPatience = 30 * time.Second

// uciEngine is a chess program that speaks the Universal Chess Interface.
type uciEngine struct{ *program }

// stockfish enters Stockfish on one thread, held to a rating.
func stockfish(elo int) entrant {
	return func() (player, func(), error) {
		path, err := findProgram("stockfish")
		if err != nil {
			return nil, nil, err
		}
		engine, err := startProgram(exec.Command(path))
		if err != nil {
			return nil, nil, err
		}
		setup := fmt.Sprint("uci\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value ", elo, "\nisready")
		if _, err := engine.exchange(context.Background(), uciPatience, setup, "readyok"); err != nil {
			engine.stop()
			return nil, nil, err
		}
		return uciEngine{engine}.move, engine.stop, nil
	}
}

// move sends the whole game, so that the engine knows of repetitions. UCI has
// no word for a claim, so one is made for the engine whenever it is not ahead.
func (e uciEngine) move(ctx context.Context, t turn) (string, error) {
	moves, err := uciMoves(t.log)
	if err != nil {
		return "", err
	}
	command := fmt.Sprintf("position startpos moves %s\ngo movetime %d", moves, max(t.think.Milliseconds(), 1))
	lines, err := e.exchange(context.WithoutCancel(ctx), t.think+uciPatience, command, "bestmove ")
	if err != nil {
		return "", err
	}
	if t.state.View(games.Spectator()).(chess.View).Claim != "" && uciScore(lines) <= 0 {
		return "claim", nil
	}
	move, _, _ := strings.Cut(strings.TrimPrefix(lines[len(lines)-1], "bestmove "), " ")
	return move, nil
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
