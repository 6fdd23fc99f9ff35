package neural

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func bitsOf(n int) *Sparse {
	var in Sparse
	for bit := range 3 {
		in.Add(bit, float32(n>>bit&1))
	}
	return &in
}

// No network without hidden units can tell an odd number of bits from an even one.
func TestItLearnsParityAndKeepsItWhenSaved(t *testing.T) {
	n := New(3, 32, Lanes, Lanes)
	n.Scatter(rand.New(rand.NewPCG(1, 0)))
	parity := func(n int) float32 { return float32((n ^ n>>1 ^ n>>2) & 1) }
	trainer := n.Trainer(8)
	trainer.Rate = 0.003
	for i := range 4000 {
		trainer.Learn(bitsOf(i), []float32{parity(i) - Logistic(trainer.Run(bitsOf(i))[0])})
	}
	copied := New(3, 32, Lanes, Lanes)
	if rest := copied.Read(n.Append(nil)); len(rest) != 0 || len(n.Append(nil)) != n.Size() {
		t.Errorf("%d bytes are left over, of %d", len(rest), n.Size())
	}
	for i := range 8 {
		outputs := copied.Pass().Run(bitsOf(i))
		if got := Logistic(outputs[0]); math.Abs(float64(got-parity(i))) > 0.05 {
			t.Errorf("%03b gives %v", i, got)
		}
		if !slices.Equal(outputs, trainer.Run(bitsOf(i))) {
			t.Errorf("%03b gives other outputs once the weights are read back", i)
		}
	}
}

func TestLogistic(t *testing.T) {
	for x := -30.0; x <= 30; x += 0.25 {
		if got, want := Logistic(float32(x)), 1/(1+math.Exp(-x)); math.Abs(float64(got)-want) > 1e-4 {
			t.Errorf("%v gives %v, want %v", x, got, want)
		}
	}
}
