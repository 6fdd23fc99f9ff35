package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"spelbord/games"
	"spelbord/games/backgammon"
)

// ratingScript analyses each .mat file that is named to it, at 2-ply with the
// cube. It answers with both players' sums: the unforced plays and their errors,
// and then the close or actual cube decisions and the errors with the cube.
const ratingScript = `
import sys, gnubg
for command in ["set threads 1", "set confirm new off", "set analysis luck off", "set analysis moves on", "set analysis cube on"]:
    gnubg.command(command)
for decision in ["chequerplay", "cubedecision"]:
    for setting in ["type evaluation", "evaluation plies 2", "evaluation cubeful on", "evaluation prune on", "evaluation noise 0"]:
        gnubg.command(f"set analysis {decision} {setting}")
for line in sys.stdin:
    gnubg.command(f'import mat "{line.strip()}"')
    gnubg.command("analyse match")
    stats = gnubg.match(analysis=0, boards=0, statistics=1)["stats"]
    plays, cubes = ([stats[player][kind] for player in "XO"] for kind in ["moves", "cube"])
    # The cube's own "error-skill" is a mean, so its kinds of error are added up instead.
    sums = [sum(p["unforced-moves"] for p in plays), sum(p["error-skill"] for p in plays), sum(c["close-cube"] for c in cubes),
            sum(c[kind] for c in cubes for kind in c if kind.startswith("err-") and kind.endswith("-skill"))]
    print("\nANSWER", *sums, flush=True)
`

// ratingPatience is how long GNU Backgammon may take over a match.
const ratingPatience = 30 * time.Minute

// errorSum adds up the errors in some matches, in equity normalised to a cube of 1.
type errorSum struct {
	plays, cubes           int // the decisions
	playErrors, cubeErrors float64
}

func (e errorSum) plus(other errorSum) errorSum {
	return errorSum{e.plays + other.plays, e.cubes + other.cubes, e.playErrors + other.playErrors, e.cubeErrors + other.cubeErrors}
}

// rate is what GNU Backgammon's overall statistics call the error rate in mEMG:
// thousandths for each unforced play and each close or actual cube decision.
func (e errorSum) rate() float64 { return thousandths(e.playErrors+e.cubeErrors, e.plays+e.cubes) }

func thousandths(errors float64, decisions int) float64 {
	return 1000 * errors / float64(max(decisions, 1))
}

func (e errorSum) String() string {
	return fmt.Sprintf("%5.2f thousandths (%.2f in %d plays, %.2f in %d cube decisions)",
		e.rate(), thousandths(e.playErrors, e.plays), e.plays, thousandths(e.cubeErrors, e.cubes), e.cubes)
}

// rate has the player meet itself until all matches have been begun, and has GNU
// Backgammon rate both sides of each.
func (d duel) rate(ctx context.Context, begun *atomic.Int64, t *tally) error {
	play, leave, err := d.player()
	if err != nil {
		return err
	}
	if leave != nil {
		defer leave()
	}
	judge, err := startGnubg(ratingScript)
	if err != nil {
		return err
	}
	defer judge.stop()
	d.keep = func(record games.Record) error {
		sum, err := judge.rate(ctx, record)
		t.errors = t.errors.plus(sum)
		return err
	}
	for number := int(begun.Add(1)); number <= d.games; number = int(begun.Add(1)) {
		// The odd games would only repeat the even ones' dice.
		if _, err := d.playGame(ctx, 2*(number-1), [2]player{play, play}); err != nil {
			return fmt.Errorf("match %d: %w", number, err)
		}
	}
	return nil
}

func (e *gnubgEngine) rate(ctx context.Context, record games.Record) (sum errorSum, err error) {
	mat, err := backgammon.Mat(record)
	if err != nil {
		return sum, err
	}
	path := filepath.Join(e.home, "match.mat")
	if err := os.WriteFile(path, mat, 0o600); err != nil {
		return sum, err
	}
	answer, err := e.ask(ctx, ratingPatience, path)
	if err != nil {
		return sum, err
	}
	if _, err := fmt.Sscan(answer, &sum.plays, &sum.playErrors, &sum.cubes, &sum.cubeErrors); err != nil || sum.plays == 0 {
		return sum, fmt.Errorf("GNU Backgammon rated no plays, and answered %q", answer)
	}
	return sum, nil
}
