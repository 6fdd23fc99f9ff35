package main

import (
	"math"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/chess"
)

// foolsMate is a row that Black always wins.
func foolsMate() row {
	script := simple(func(t turn) string { return []string{"f3", "e5", "g4", "Qh4"}[len(t.log)] })
	return row{name: "fool", game: games.Adapt(chess.Rules{}), player: script, opponent: script, games: 5, target: 0.4}
}

func TestSeatsAlternate(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), []row{foolsMate()}, nil, &out); err != nil || !strings.Contains(out.String(), "+2 =0 -3") {
		t.Errorf("got %q, %v", &out, err)
	}
}

func TestWorkersDoNotChangeTheResult(t *testing.T) {
	r := foolsMate()
	r.player, r.opponent, r.games = randomMover(), randomMover(), 30
	r.options = games.Options{"fen": "k7/8/1K6/8/8/8/8/2Q5 w - - 120 1"}
	alone, err := r.play(t.Context(), settings{seed: 3, workers: 1})
	if err != nil || alone.won == 0 || alone.lost == 0 {
		t.Fatalf("got %+v, %v", alone, err)
	}
	if together, err := r.play(t.Context(), settings{seed: 3, workers: 4}); err != nil || together != alone {
		t.Errorf("one worker gives %+v, four give %+v, %v", alone, together, err)
	}
}

func TestFailuresNameTheirCause(t *testing.T) {
	cheat := foolsMate()
	cheat.name, cheat.player = "cheat", simple(func(turn) string { return "Qh5" })
	for args, want := range map[string]string{
		"-rows cheat":         `"Qh5" is refused`,
		"-rows fool -games 1": "target was missed",
		"-rows nothing":       "no row matches",
		"-rows (":             "-rows",
		"-workers 0":          "at least 1",
		"fool":                "unexpected",
	} {
		err := run(t.Context(), []row{foolsMate(), cheat}, strings.Fields(args), new(strings.Builder))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func TestInterval(t *testing.T) {
	for results, want := range map[tally][2]float64{{won: 40, drawn: 20, lost: 40}: {0.404, 0.596}, {won: 10}: {0.722, 1}} {
		if low, high := results.interval(); math.Abs(low-want[0]) > 0.001 || math.Abs(high-want[1]) > 0.001 {
			t.Errorf("%+v gives %.3f to %.3f, want %v", results, low, high, want)
		}
	}
}
