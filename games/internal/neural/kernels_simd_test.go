//go:build goexperiment.simd && amd64

package neural

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTheTwinsAgreeBitForBit(t *testing.T) {
	if !hasAVX512 {
		t.Log("without AVX-512, this holds only the fallbacks")
	}
	random := rand.New(rand.NewPCG(1, 2))
	noise := func(n int) []float32 {
		values := make([]float32, n)
		for i := range values {
			values[i] = float32(random.NormFloat64()) * float32(random.IntN(3))
		}
		return values
	}
	for width := Lanes; width <= widest; width += Lanes {
		same := func(kernel string, got, want []float32) {
			if !slices.Equal(got, want) {
				t.Errorf("%s differs at a width of %d", kernel, width)
			}
		}
		var in, plainIn Sparse
		sums := noise(width)
		rectify(&in, sums)
		plainRectify(&plainIn, sums)
		same("rectify", in.values[:in.count], plainIn.values[:plainIn.count])
		if !slices.Equal(in.at[:in.count], plainIn.at[:plainIn.count]) {
			t.Errorf("rectify lists other units at a width of %d", width)
		}

		rows, start, plainSums := noise(width*width), noise(width), make([]float32, width)
		sumRows(sums, start, rows, &in)
		plainSumRows(plainSums, start, rows, &in)
		same("sumRows", sums, plainSums)

		plainRows := slices.Clone(rows)
		addToRows(rows, start, &in)
		plainAddToRows(plainRows, start, &in)
		same("addToRows", rows, plainRows)

		units, blame, plainBlame := noise(width), noise(width), noise(width)
		plainUnits := slices.Clone(units)
		parts, plainParts := weighSquares(units, start), plainWeighSquares(plainUnits, start)
		same("weighSquares", slices.Concat(parts[:], units), slices.Concat(plainParts[:], plainUnits))
		blameSquares(units, start, blame, 0.3)
		plainBlameSquares(plainUnits, start, plainBlame, 0.3)
		same("blameSquares", slices.Concat(units, blame), slices.Concat(plainUnits, plainBlame))

		m := moments{noise(width), noise(width), make([]float32, width)}
		plainM := moments{slices.Clone(m.batch), slices.Clone(m.slope), slices.Clone(m.square)}
		step(sums, &m, 0.01)
		plainStep(plainSums, &plainM, 0.01)
		same("step", slices.Concat(sums, m.batch, m.slope, m.square), slices.Concat(plainSums, plainM.batch, plainM.slope, plainM.square))
	}
}
