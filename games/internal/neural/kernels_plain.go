//go:build !(goexperiment.simd && amd64)

package neural

func sumRows(sums, start, rows []float32, in *Sparse)  { plainSumRows(sums, start, rows, in) }
func addToRows(rows, amounts []float32, in *Sparse)    { plainAddToRows(rows, amounts, in) }
func rectify(active *Sparse, sums []float32)           { plainRectify(active, sums) }
func step(weights []float32, m *moments, rate float32) { plainStep(weights, m, rate) }

func weighSquares(units, weights []float32) [Lanes]float32 { return plainWeighSquares(units, weights) }

func blameSquares(units, weights, blame []float32, miss float32) {
	plainBlameSquares(units, weights, blame, miss)
}
