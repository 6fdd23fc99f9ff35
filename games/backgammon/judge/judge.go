// Package judge reviews a finished game or match of backgammon: its plays, its
// cube decisions and its dice.
//
// A move is graded by the equity that it loses, which is the chance of winning
// with gammons and the cube counted in. Every decision gets a glance, and those
// that look worst are weighed again one roll ahead, and then two.
package judge

import (
	"cmp"
	"context"
	"math"
	"slices"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/backgammon/internal/analysis"
	"spelbord/games/review"
)

// The losses in equity that make a mistake and a blunder. They are GNU
// Backgammon's "bad" and "very bad".
const (
	mistakeLoss = 0.08
	blunderLoss = 0.16
)

// The work is counted in decisions, so that a game always gets the same review.
const (
	longestMatch = 3000 // in rolls and moves; of a longer one only the end is judged
	quickLooks   = 200
	deepLooks    = 8
)

// Review is the [review.Judge] of backgammon.
func Review(turns []review.Turn[backgammon.View], run review.Runner) (review.Report, error) {
	report := review.Report{First: max(len(turns)-1-longestMatch, 0)}
	var decisions []*decision
	var tallies [2]tally
	for i := report.First; i < len(turns); i++ {
		turn := &turns[i]
		err := run(func(ctx context.Context) {
			report.Chances = append(report.Chances, analysis.Judge(ctx, &turn.View.State, 0, analysis.Glance).Chance)
			if dice, rolled := rollAt(turns, i); rolled {
				tallies[turn.View.Turn].addRoll(luckOf(ctx, turn.View.State, dice))
			}
			if d := newDecision(ctx, i, turn); d != nil {
				decisions = append(decisions, d)
			}
		})
		if err != nil {
			return review.Report{}, err
		}
	}
	if err := lookCloser(decisions, run); err != nil {
		return review.Report{}, err
	}
	for _, d := range decisions {
		err := run(func(ctx context.Context) {
			best, played := d.outcomes(ctx)
			tallies[d.view.Seat].addDecision(d, best.Chance-played.Chance)
			if d.loss() >= mistakeLoss {
				report.Mistakes = append(report.Mistakes, d.mistake(best, played))
			}
		})
		if err != nil {
			return review.Report{}, err
		}
	}
	for seat, t := range tallies {
		report.Sides[seat] = t.side(seat)
	}
	return report, nil
}

// lookCloser weighs the doubtful decisions again, the worst first.
func lookCloser(decisions []*decision, run review.Runner) error {
	for _, look := range []struct {
		depth    analysis.Depth
		most     int
		doubtful func(*decision) bool
	}{
		{analysis.Quick, quickLooks, func(d *decision) bool { return d.loss() > 0 || d.isCube() && d.counts() }},
		{analysis.Deep, deepLooks, func(d *decision) bool { return d.loss() > mistakeLoss*3/4 && d.loss() < 2*blunderLoss }},
	} {
		chosen := slices.DeleteFunc(slices.Clone(decisions), func(d *decision) bool { return !look.doubtful(d) })
		slices.SortStableFunc(chosen, func(a, b *decision) int { return cmp.Compare(b.loss(), a.loss()) })
		for _, d := range chosen[:min(len(chosen), look.most)] {
			if err := run(func(ctx context.Context) { d.weigh(ctx, look.depth) }); err != nil {
				return err
			}
		}
	}
	return nil
}

// tally adds up one side's decisions and rolls.
type tally struct {
	review.Side
	equityLost               float64
	cubeDecisions, cubeSlips int
	jokers, antiJokers       int
}

func (t *tally) addDecision(d *decision, chanceLost float64) {
	if !d.counts() {
		return
	}
	t.Decisions++
	t.Lost += chanceLost
	t.equityLost += d.loss()
	if d.isCube() {
		t.cubeDecisions++
		if d.loss() >= mistakeLoss {
			t.cubeSlips++
		}
	}
}

func (t *tally) addRoll(l luck) {
	t.Luck += l.chance
	switch {
	case l.equity >= joker:
		t.jokers++
	case l.equity <= -joker:
		t.antiJokers++
	}
}

func (t tally) side(seat int) review.Side {
	// The accuracy halves with each so much equity that a decision loses on average.
	const halving = 0.05
	if t.Decisions == 0 {
		return t.Side
	}
	rate := t.equityLost / float64(t.Decisions)
	t.Accuracy = math.Exp2(-rate / halving)
	t.Remarks = []games.Event{remark(remarkErrorRate, seat, thousandths(rate))}
	switch {
	case t.cubeSlips > 0:
		t.Remarks = append(t.Remarks, remark(remarkCubeWrong, seat, t.cubeDecisions, t.cubeSlips))
	case t.cubeDecisions > 0:
		t.Remarks = append(t.Remarks, remark(remarkCubeRight, seat, t.cubeDecisions))
	}
	if t.jokers+t.antiJokers > 0 {
		t.Remarks = append(t.Remarks, remark(remarkRolls, seat, t.jokers, t.antiJokers))
	}
	return t.Side
}
