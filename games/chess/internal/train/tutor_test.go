package train

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"spelbord/games/chess/internal/engine"
	"spelbord/games/chess/internal/eval"
)

// If this fails, the search, the evaluation or the fitting has changed, and train-chess no longer
// gives the committed weights. Train them again, and then put the new hash here.
func TestASeedGivesTheSameWeights(t *testing.T) {
	w := Tutor(2, rand.New(rand.NewPCG(1, 0)), func(Round) {})
	if got, want := fmt.Sprintf("%.8x", sha256.Sum256(w.Text())), "56ca25875525ac2b"; got != want {
		t.Errorf("the weights' hash is %s, want %s", got, want)
	}
}

func someLessons(t *testing.T) (lessons []lesson, scores []int) {
	t.Helper()
	s, e, random := engine.NewTutored(eval.New(eval.Learned()).Evaluate, 0), eval.New(eval.Learned()), rand.New(rand.NewPCG(2, 0))
	for range 3 {
		for _, m := range selfPlay(s, 100, random) {
			if l, ok := newLesson(e, new(eval.Trace), m); ok {
				lessons, scores = append(lessons, l), append(scores, engine.Faded(e.Evaluate(&m.position), m.position.Clock()))
			}
		}
	}
	if len(lessons) < 50 {
		t.Fatalf("three games gave %d lessons", len(lessons))
	}
	return lessons, scores
}

func TestModelFollowsTheEvaluation(t *testing.T) {
	m := newModel(eval.Learned())
	lessons, scores := someLessons(t)
	for i := range lessons {
		if got := m.judge(&lessons[i]).score; math.Abs(got-float64(scores[i])) > 4 {
			t.Errorf("lesson %d is %.1f to the model, and %d to the evaluation", i, got, scores[i])
		}
	}
}

func TestFittingLowersTheError(t *testing.T) {
	m := newModel(eval.Plain())
	lessons, _ := someLessons(t)
	before := m.miss(lessons)
	if m.fit(lessons, 40, rand.New(rand.NewPCG(1, 0))); m.miss(lessons) > before*0.8 {
		t.Errorf("the error goes from %.3f to %.3f", before, m.miss(lessons))
	}
}

func TestTargetsLookBackOnlyToASlip(t *testing.T) {
	game := lookBack([]moment{{target: 0.5}, {target: 0.5, slipped: true}, {target: 0.5}, {target: 0}})
	if game[0].target != 0.5 || game[1].target != 0.5 || game[2].target < 0.9 {
		t.Errorf("the targets are %v, %v and %v", game[0].target, game[1].target, game[2].target)
	}
}
