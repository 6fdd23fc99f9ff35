package ai

import (
	"math/rand/v2"
	"strings"
	"testing"

	"spelbord/games/chess"
)

func TestWeightsReadBack(t *testing.T) {
	if got := string(learned().text()); got != strings.ReplaceAll(weightsText, "\r\n", "\n") {
		t.Errorf("weights.txt is written again as:\n%s", got)
	}
}

func TestFittingMendsAWrongWeight(t *testing.T) {
	lessons := selfPlay(rand.New(rand.NewPCG(1, 1)))
	if len(lessons) == 0 {
		t.Fatal("a game gave no lessons")
	}
	w := *learned()
	w.material[chess.Pawn] = worth{}
	w.derive()
	miss := func() (sum float64) {
		for _, l := range lessons {
			off := l.target - expectation(float64(w.evaluate(&l.position)))
			sum += off * off
		}
		return sum
	}
	before := miss()
	if w.fit(lessons); miss() > before*3/4 {
		t.Errorf("the error goes from %.3f to %.3f", before, miss())
	}
}
