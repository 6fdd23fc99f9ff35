// Package judge reviews a finished game of chess by the chance of winning.
//
// Every position gets a quick search. Those around a move that seems to change
// the game are then searched again more deeply, the largest change first.
package judge

import (
	"math"

	"spelbord/games/chess"
	"spelbord/games/review"
)

// The losses in the chance of winning that make a mistake and a blunder.
const (
	mistakeLoss = 0.10
	blunderLoss = 0.20
)

// Review is the [review.Judge] of chess.
func Review(turns []review.Turn[chess.View], run review.Runner) (review.Report, error) {
	report := review.Report{First: max(len(turns)-1-longestGame, 0)}
	line, err := analyse(turns[report.First:], run)
	if err != nil {
		return review.Report{}, err
	}
	var losses [2][]float64
	for i := range line {
		p := &line[i]
		report.Chances = append(report.Chances, review.For(p.seat(), p.best.chance))
		if p.move == 0 || len(chess.Rules{}.Legal(p.view)) < 2 {
			continue
		}
		c := line.choice(i)
		loss := c.loss()
		if mistake, found := c.mistake(); found {
			mistake.Turn = report.First + i
			report.Mistakes = append(report.Mistakes, mistake)
			loss = max(loss, mistakeLoss) // a missed mate lowers the accuracy, also in a won game
		}
		losses[p.seat()] = append(losses[p.seat()], loss)
	}
	for seat, own := range losses {
		report.Sides[seat] = review.Side{Decisions: len(own), Accuracy: accuracy(own)}
	}
	return report, nil
}

// accuracy gives each move a mark that halves with every 15 points that it
// loses. It is halfway between the marks' plain mean and their harmonic mean,
// since the plain one would let forty easy moves hide the one that lost the game.
func accuracy(losses []float64) float64 {
	const halving, lowestMark = 0.15, 0.05
	if len(losses) == 0 {
		return 0
	}
	var sum, inverses float64
	for _, loss := range losses {
		mark := max(math.Exp2(-loss/halving), lowestMark)
		sum, inverses = sum+mark, inverses+1/mark
	}
	count := float64(len(losses))
	return (sum/count + count/inverses) / 2
}
