package train

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"spelbord/games/chess/internal/engine"
	"spelbord/games/chess/internal/eval"
	"spelbord/games/chess/internal/nnue"
)

// If this fails, train-chess no longer gives the committed network. Train it again, and then put the new hash here.
func TestASeedGivesTheSameNetwork(t *testing.T) {
	small := []term{{2, 120, 2, 3 * exampleBatch, 0.1}, {2, 100, 1, 2 * exampleBatch, 0.1}}
	w := teach(small, eval.Learned(), 4, 1, func(Round) {})
	if got, want := fmt.Sprintf("%.8x", sha256.Sum256(w.Bytes())), "e94d3bb27d1ee686"; got != want {
		t.Errorf("the network's hash is %s, want %s", got, want)
	}
}

func TestTheStudentLearnsAndItsNetworkJudgesAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	course := playCourse(engine.NewSearcher(nnue.Learned(), 0), 4, 100, random)
	s, examples := newStudent(random), [][]example{examplesOf(course)}
	before := s.fit(examples, 1, 0, random)
	if after := s.fit(examples, 6, 0.3, random); after > before*0.9 {
		t.Errorf("the error goes from %.3f to %.3f", before, after)
	}
	network, corrected := s.weights().Network(), 0
	for _, m := range course {
		if m.position.Taken().Count() < 12 {
			continue // a rule may judge it
		}
		var sums nnue.Sums
		network.Sum(&sums, &m.position)
		want := float64(engine.Faded(network.Evaluate(&sums, &m.position), m.position.Clock()))
		for _, x := range appendExample(nil, &m.position, engine.Chance(want)) {
			if got := s.judge(&x); math.Abs(got-want) > 5 {
				t.Errorf("%s is %.1f to the student, and %.0f to the network", m.position.FEN(), got, want)
			}
			if math.Abs(want-float64(x.material)) > 30 {
				corrected++
			}
		}
	}
	if corrected < 20 {
		t.Errorf("the network corrects only %d positions, which shows too little", corrected)
	}
}
