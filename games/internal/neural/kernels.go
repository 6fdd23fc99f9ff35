package neural

import "math"

// These loops are where the time goes. Each has a twin in kernels_simd.go that
// rounds in the same order. The conversions forbid a compiler to fuse two roundings.

// plainSumRows sets sums to start, plus each listed row times its value.
func plainSumRows(sums, start, rows []float32, in *Sparse) {
	width, values := len(sums), in.values[:in.count]
	for from := 0; from < width; from += 8 {
		s := (*[8]float32)(start[from:])
		a, b, c, d, e, f, g, h := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for i, value := range values {
			at := int(in.at[i])*width + from
			w := (*[8]float32)(rows[at : at+8 : at+8])
			a, b, c, d = a+float32(w[0]*value), b+float32(w[1]*value), c+float32(w[2]*value), d+float32(w[3]*value)
			e, f, g, h = e+float32(w[4]*value), f+float32(w[5]*value), g+float32(w[6]*value), h+float32(w[7]*value)
		}
		*(*[8]float32)(sums[from:]) = [8]float32{a, b, c, d, e, f, g, h}
	}
}

// plainAddToRows adds amounts to each listed row, times its value.
func plainAddToRows(rows, amounts []float32, in *Sparse) {
	for i, value := range in.values[:in.count] {
		row := rows[int(in.at[i])*len(amounts):][:len(amounts)]
		for unit, amount := range amounts {
			row[unit] += float32(amount * value)
		}
	}
}

// plainRectify lists the sums that are above zero.
func plainRectify(active *Sparse, sums []float32) {
	count := 0
	for unit, sum := range sums {
		active.at[count], active.values[count] = int32(unit), sum
		if sum > 0 {
			count++
		}
	}
	active.count = count
}

// plainStep moves the weights by the batch, and empties it.
func plainStep(weights []float32, m *moments, rate float32) {
	for i, batch := range m.batch {
		m.slope[i] += float32(slopePace * (batch + slopeFloor - m.slope[i]))
		m.square[i] += float32(squarePace * (float32(batch*batch) + squareFloor - m.square[i]))
		weights[i] += rate * m.slope[i] / float32(math.Sqrt(float64(m.square[i])))
	}
	clear(m.batch)
}

// plainWeighSquares clips the units, and sums their squares times the weights, lane by lane.
func plainWeighSquares(units, weights []float32) (sums [Lanes]float32) {
	for i, unit := range units {
		unit = min(max(unit, 0), 1)
		units[i] = unit
		sums[i%Lanes] += float32(unit * unit * weights[i])
	}
	return sums
}

// plainBlameSquares shares a miss among the weights, and replaces each clipped unit with its own share.
func plainBlameSquares(units, weights, blame []float32, miss float32) {
	for i, unit := range units {
		share := float32(unit * miss)
		blame[i], units[i] = share*unit, 0
		if unit < 1 {
			units[i] = share * 2 * weights[i]
		}
	}
}
