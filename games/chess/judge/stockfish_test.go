package judge

import (
	"bufio"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"spelbord/games/chess"
	"spelbord/games/gametest"
	"spelbord/games/review"
)

var (
	long    = flag.Bool("long", false, "hold the review of every oracle game to Stockfish")
	answers = flag.String("answers", "", "a folder in which Stockfish's answers are kept between runs")
)

const stockfishNodes = 50_000

// opinion is Stockfish's, for the side to move.
type opinion struct {
	Unit  string // "cp" or "mate"
	Score int
	WDL   [3]int // wins, draws and losses in a thousand of its own games
	Best  string
}

// chance uses the curve that lichess has fitted to games between people.
func (o opinion) chance() float64 {
	switch {
	case o.Unit == "cp":
		return 1 / (1 + math.Exp(-0.00368208*float64(o.Score)))
	case o.Score > 0:
		return 1
	}
	return 0
}

// askStockfish gives an opinion of each position of a game. It goes backwards, so
// that what it has learnt of later positions helps it with the earlier ones.
func askStockfish(t *testing.T, turns []review.Turn[chess.View]) []opinion {
	t.Helper()
	var commands []string
	position := "position fen " + turns[0].View.Position.FEN() + " moves"
	for _, turn := range turns {
		commands = append(commands, fmt.Sprintf("%s\ngo nodes %d", position, stockfishNodes))
		move, _ := chess.Rules{}.Parse(turn.View, turn.Move)
		position += " " + move.UCI()
	}
	opinions := make([]opinion, len(turns))
	kept := filepath.Join(*answers, fmt.Sprintf("%x.json", sha256.Sum256([]byte(commands[len(commands)-1]))))
	if data, err := os.ReadFile(kept); err == nil && json.Unmarshal(data, &opinions) == nil {
		return opinions
	}

	process := exec.CommandContext(t.Context(), gametest.Program(t, "stockfish"))
	in, _ := process.StdinPipe()
	pipe, _ := process.StdoutPipe()
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = in.Close(), process.Wait() }()
	out := bufio.NewScanner(pipe)
	_, _ = fmt.Fprintln(in, "setoption name UCI_ShowWDL value true")
	for i, command := range slices.Backward(commands) {
		o := &opinions[i]
		_, _ = fmt.Fprintln(in, command) // A dead Stockfish shows in the missing answer.
		for o.Best == "" && out.Scan() {
			if _, rest, found := strings.Cut(out.Text(), " score "); found {
				_, _ = fmt.Sscan(rest, &o.Unit, &o.Score)
			}
			if _, rest, found := strings.Cut(out.Text(), " wdl "); found {
				_, _ = fmt.Sscan(rest, &o.WDL[0], &o.WDL[1], &o.WDL[2])
			}
			_, _ = fmt.Sscanf(out.Text(), "bestmove %s", &o.Best)
		}
		if o.Best == "" || o.Unit == "" {
			t.Fatalf("Stockfish gave no answer to %s", command)
		}
	}
	if *answers != "" {
		data, _ := json.Marshal(opinions)
		if err := os.WriteFile(kept, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return opinions
}

// share counts how many of some moves pass a test.
type share struct{ passed, of int }

func (s *share) add(passed bool) {
	if s.of++; passed {
		s.passed++
	}
}

func (s share) value() float64 { return float64(s.passed) / float64(s.of) }

func (s share) String() string {
	return fmt.Sprintf("%d of %d (%.1f%%)", s.passed, s.of, 100*s.value())
}

// agreement is how a review's mistakes compare with Stockfish's losses.
type agreement struct {
	games                  int
	blunders, mistakes     share // of those named, how many lose 10 points, and 5
	found, foundAsBlunders share // of the moves that lose 30
}

func (a *agreement) add(turns []review.Turn[chess.View], report review.Report, opinions []opinion) {
	a.games++
	grades := map[int]review.Grade{}
	for _, m := range report.Mistakes {
		grades[m.Turn] = m.Grade
	}
	for i, turn := range turns[:len(turns)-1] {
		after := 1 - opinions[i+1].chance()
		if result := turns[i+1].View.Result; result.Reason != "" && !result.Won {
			after = 0.5
		}
		loss := opinions[i].chance() - after
		if move, _ := (chess.Rules{}).Parse(turn.View, turn.Move); move.UCI() == opinions[i].Best {
			loss = 0
		}
		switch grades[i] {
		case review.Blunder:
			a.blunders.add(loss >= 0.10)
		case review.Bad:
			a.mistakes.add(loss >= 0.05)
		}
		if loss >= 0.30 {
			a.found.add(grades[i] != "")
			a.foundAsBlunders.add(grades[i] == review.Blunder)
		}
	}
}

func (a agreement) check(t *testing.T, name string) {
	t.Helper()
	t.Logf("%d %s games: blunders that lose 10 points %v, mistakes that lose 5 %v; moves that lose 30 found %v, as blunders %v",
		a.games, name, a.blunders, a.mistakes, a.found, a.foundAsBlunders)
	if a.blunders.of == 0 || a.found.of == 0 || a.blunders.value() < 0.90 || a.found.value() < 0.85 {
		t.Errorf("the %s games need 90%% of blunders confirmed, and 85%% of the large losses found", name)
	}
}

func TestStockfishAgreesOnTheOracleGames(t *testing.T) {
	sample := map[string]int{"chessjs-benchmark-46": 7, "python-chess-molinari-bordais-1979-1": 10} // so many half-moves of each
	var all, played agreement
	for _, row := range gametest.Rows(t, gametest.Oracle(t, "chess-games.tsv")) {
		moves := strings.Fields(row["moves"])
		if !*long {
			moves = moves[:sample[row["name"]]]
		}
		if len(moves) == 0 {
			continue
		}
		turns := play(t, strings.TrimPrefix(row["start_fen"], "startpos"), strings.Join(moves, " "))
		opinions, report := askStockfish(t, turns), judged(t, turns)
		all.add(turns, report, opinions)
		if !strings.HasPrefix(row["name"], "generated-") && !strings.HasPrefix(row["name"], "composed-") {
			played.add(turns, report, opinions)
		}
	}
	all.check(t, "oracle")
	played.check(t, "real")
}
