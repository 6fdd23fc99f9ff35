package judge

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/games/review"
)

func play(t *testing.T, fen, moves string) (turns []review.Turn[chess.View]) {
	t.Helper()
	var rules chess.Rules
	state, _, err := rules.Start(games.Setup{Options: games.Options{"fen": fen}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range strings.Fields(moves) {
		seat := int(state.Position.Turn())
		view := rules.View(state, games.SeatedAt(seat))
		move, err := rules.Parse(view, text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		turns = append(turns, review.Turn[chess.View]{View: view, Step: review.Step{Seat: seat, Move: text}})
		rules.Apply(state, seat, move, nil)
	}
	return append(turns, review.Turn[chess.View]{View: rules.View(state, games.Spectator())})
}

func judged(t *testing.T, turns []review.Turn[chess.View]) review.Report {
	t.Helper()
	report, err := Review(turns, func(job func(context.Context)) error { job(t.Context()); return nil })
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// findings writes each mistake as its move, its grade and its remarks, less the lines.
func findings(turns []review.Turn[chess.View], report review.Report) string {
	var all []string
	for _, m := range report.Mistakes {
		text := turns[m.Turn].Move + " " + string(m.Grade)
		for _, remark := range slices.Concat(m.Faults, m.Merits) {
			switch remark.Kind {
			case remarkFollows, remarkLine:
			case Loses, Wins:
				text += fmt.Sprint(" ", remark.Kind, " ", chess.Kind(remark.Numbers[0]))
			default:
				text += fmt.Sprint(" ", remark.Kind, remark.Numbers)
			}
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

func TestOnlyRealMistakesAreNamed(t *testing.T) {
	for _, c := range []struct{ name, fen, moves, want string }{
		{"a sound opening", "", "e4 e5 Nf3 Nc6 Bb5 a6", ""},
		{"a won game", "6k1/5ppp/8/8/8/8/5PPP/RR1Q2K1 w - - 0 1", "Qh5 g6 Qxh7+ Kxh7", "Qh5 mistake missed_mate[1]; Qxh7+ mistake missed_mate[3] loses queen"},
		{"mate allowed", "", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", "Nf6 blunder allows_mate[1]"},
		{"a queen left alone", "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3", "Nc3", "Nc3 blunder wins queen"},
		{"stalemate", "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", "Qf7 blunder missed_mate[1] stalemates[]"},
		{"a sacrifice that mates", "r6k/6pp/7N/8/8/1Q6/6PP/6K1 w - - 0 1", "Qg8+ Rxg8 Nf7#", ""},
		{"the queen for the last defender", "6k1/6r1/8/8/8/2Q5/PPP5/1K6 w - - 0 1", "Qxg7+ Kxg7", ""},
		{"a draw claimed in a lost game", "7k/8/8/8/8/8/8/1q4NK w - - 100 80", "claim", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			turns := play(t, c.fen, c.moves)
			if got := findings(turns, judged(t, turns)); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAReportFollowsTheGame(t *testing.T) {
	turns := play(t, "", "e4 f6 d4 g5 Qh5#")
	report := judged(t, turns)
	if start, end := report.Chances[0], report.Chances[5]; start < 0.45 || start > 0.6 || end != 1 {
		t.Errorf("White's chances are %v", report.Chances)
	}
	if white, black := report.Sides[0], report.Sides[1]; white.Accuracy < 0.85 || black.Accuracy > 0.55 || white.Decisions != 3 {
		t.Errorf("White has %+v, and Black %+v", white, black)
	}
	last := report.Mistakes[len(report.Mistakes)-1]
	if got := last.Faults[len(last.Faults)-1].Text; got != "2… g5 3. Qh5#" || last.Played != 0 {
		t.Errorf("the line is %q, with the chance %v", got, last.Played)
	}
	if again := judged(t, turns); !reflect.DeepEqual(report, again) {
		t.Errorf("the first review is\n%+v, and the second\n%+v", report, again)
	}
}

func TestTheWorkIsBoundedAndCanBeStopped(t *testing.T) {
	// Any positions do, since an ended context keeps each search to its first ply.
	short := play(t, "", "e4 e5 Qh5 Nc6 Qxf7+ Kxf7")
	random, turns := rand.New(rand.NewPCG(1, 2)), make([]review.Turn[chess.View], 3*longestGame)
	for i := range turns {
		turns[i].View = short[random.IntN(len(short))].View
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	jobs := 0
	report, err := Review(turns, func(job func(context.Context)) error { jobs++; job(ended); return nil })
	if err != nil || jobs > longestGame+1+deepSearches || report.First+len(report.Chances) != len(turns) {
		t.Errorf("%d jobs judged %d turns from %d: %v", jobs, len(report.Chances), report.First, err)
	}
	if _, err := Review(short, func(func(context.Context)) error { return ended.Err() }); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped review gave %v", err)
	}
}
