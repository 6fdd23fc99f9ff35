package puzzles_test

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"spelbord/games/chess"
	"spelbord/games/chess/puzzles"
	"spelbord/games/gametest"
)

var (
	sample = flag.Int("sample", 50, "how many puzzles Stockfish judges")
	depth  = flag.Int("depth", 10, "how deep Stockfish searches each move")
)

// Scores are in hundredths of a pawn.
const (
	wins = 200     // the least that counts as winning
	mate = 100_000 // less the moves that it takes
)

func TestStockfishAgrees(t *testing.T) {
	judge, all := startStockfish(t), puzzles.All()
	picked, agreed, slower := rand.New(rand.NewPCG(1, 0)).Perm(len(all))[:min(*sample, len(all))], 0, 0
	for _, i := range picked {
		switch objection, slowerWin := judge.objection(t, read(t, all[i])); {
		case objection != "":
			t.Logf("%s\n\t%s", all[i], objection)
		case slowerWin:
			agreed, slower = agreed+1, slower+1
		default:
			agreed++
		}
	}
	t.Logf("Stockfish agrees on %d of %d. In %d mates it also sees a slower win before the last move", agreed, len(picked), slower)
	if agreed*100 < 98*len(picked) {
		t.Error("that is under 98%")
	}
}

type stockfish struct {
	in  io.Writer
	out *bufio.Scanner
}

func startStockfish(t *testing.T) stockfish {
	process := exec.CommandContext(t.Context(), gametest.Program(t, "stockfish"))
	in, _ := process.StdinPipe()
	out, _ := process.StdoutPipe()
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = process.Wait() })
	fmt.Fprintln(in, "uci\nsetoption name MultiPV value 2\nsetoption name Hash value 4")
	return stockfish{in, bufio.NewScanner(out)}
}

// objection is empty if each of the winner's moves is the only one that wins. Where the
// player is asked for a mate, it must be the only one that mates so soon, or mate at once.
func (s stockfish) objection(t *testing.T, p puzzles.Puzzle) (objection string, slowerWin bool) {
	for ply := 0; ply < len(p.Line); ply += 2 {
		lines, least := s.bestTwo(t, p.After(ply).Position), wins
		if p.Mates() {
			least = mate - (p.Steps() - ply/2)
		}
		if least == mate-1 && lines[0].score == least {
			break
		}
		if lines[0].move != p.Line[ply].UCI() || lines[0].score < least || lines[1].score >= least {
			return fmt.Sprintf("at move %d its best two are %v", ply/2+1, lines), false
		}
		slowerWin = slowerWin || lines[1].score >= wins
	}
	return "", slowerWin
}

type line struct {
	move  string
	score int
}

func (s stockfish) bestTwo(t *testing.T, p chess.Position) (lines [2]line) {
	fmt.Fprintf(s.in, "ucinewgame\nposition fen %s\ngo depth %d\n", p.FEN(), *depth)
	for s.out.Scan() {
		if strings.HasPrefix(s.out.Text(), "bestmove") {
			return lines
		}
		_, info, _ := strings.Cut(s.out.Text(), " multipv ")
		_, moves, _ := strings.Cut(info, " pv ")
		var rank, score int
		var unit string
		if _, err := fmt.Sscanf(info, "%d score %s %d", &rank, &unit, &score); err != nil || strings.Contains(info, "bound") {
			continue
		}
		if unit == "mate" {
			score = cmp.Compare(score, 0)*mate - score
		}
		lines[rank-1] = line{strings.Fields(moves)[0], score}
	}
	t.Fatal("Stockfish ended before it gave a move")
	return lines
}
