package network

import (
	"math"
	"math/rand/v2"
	"testing"

	"spelbord/games/backgammon"
)

func untrained() *Network { return New(rand.New(rand.NewPCG(1, 2))) }

func near(a, b Odds, tolerance float64) bool {
	for i := range a {
		if math.Abs(float64(a[i]-b[i])) > tolerance {
			return false
		}
	}
	return true
}

func TestWeightsSurviveSaving(t *testing.T) {
	n := untrained()
	saved, err := n.Save()
	if err != nil {
		t.Fatal(err)
	}
	if loaded, err := Load(saved); err != nil || *loaded != *n {
		t.Errorf("the weights came back changed (%v)", err)
	}
	if _, err := Load(saved[4:]); err == nil {
		t.Error("a short file is loaded")
	}
}

func TestAJudgeIsNotSwayedByEarlierPositions(t *testing.T) {
	n, opening := untrained(), backgammon.Opening()
	used := n.Judge()
	for _, play := range opening.Plays(backgammon.Dice{2, 2}, nil) {
		fresh := n.Judge()
		if a, b := used.After(&play), fresh.After(&play); !near(a, b, 1e-4) {
			t.Fatalf("a used judge says %v, and a fresh one %v", a, b)
		}
	}
}

func TestLearningReachesItsTarget(t *testing.T) {
	n, opening, target := untrained(), backgammon.Opening(), Odds{0.7, 0.3, 0.1, 0.2, 0.05}
	for range 500 {
		n.Learn(&opening, target, 0.02)
	}
	if judge := n.Judge(); !near(judge.Odds(&opening), target, 0.01) {
		t.Errorf("the odds are %v, want %v", judge.Odds(&opening), target)
	}
}

func TestShotsAgreeWithTheWellKnownCounts(t *testing.T) {
	for distance, want := range map[int]float32{1: 11, 2: 12, 4: 15, 6: 17, 7: 6, 11: 2, 12: 3, 13: 0, 20: 1} {
		if got := 18 * shots(1<<24, 0, 1<<(24-distance), 0); math.Abs(float64(got-want)) > 0.01 {
			t.Errorf("a blot %d away is hit by %v rolls, want %v", distance, got, want)
		}
	}
}
