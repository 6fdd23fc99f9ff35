//go:build goexperiment.simd && amd64

package neural

import (
	"math/bits"
	"simd/archsimd"
)

var hasAVX512 = archsimd.X86.AVX512()

// block is four vectors, which is enough to keep the adders busy.
const block = 4 * Lanes

func load(from []float32) archsimd.Float32x16 { return archsimd.LoadFloat32x16Slice(from) }

func sumRows(sums, start, rows []float32, in *Sparse) {
	if !hasAVX512 {
		plainSumRows(sums, start, rows, in)
		return
	}
	width, values, from := len(sums), in.values[:in.count], 0
	for ; from+block <= width; from += block {
		s := start[from:][:block]
		a, b, c, d := load(s), load(s[Lanes:]), load(s[2*Lanes:]), load(s[3*Lanes:])
		for i, value := range values {
			at := int(in.at[i])*width + from
			w, v := rows[at:at+block:at+block], archsimd.BroadcastFloat32x16(value)
			a, b = a.Add(load(w).Mul(v)), b.Add(load(w[Lanes:]).Mul(v))
			c, d = c.Add(load(w[2*Lanes:]).Mul(v)), d.Add(load(w[3*Lanes:]).Mul(v))
		}
		s = sums[from:][:block]
		a.StoreSlice(s)
		b.StoreSlice(s[Lanes:])
		c.StoreSlice(s[2*Lanes:])
		d.StoreSlice(s[3*Lanes:])
	}
	for ; from < width; from += Lanes {
		sum := load(start[from:])
		for i, value := range values {
			at := int(in.at[i])*width + from
			sum = sum.Add(load(rows[at : at+Lanes : at+Lanes]).Mul(archsimd.BroadcastFloat32x16(value)))
		}
		sum.StoreSlice(sums[from:])
	}
	archsimd.ClearAVXUpperBits()
}

func addToRows(rows, amounts []float32, in *Sparse) {
	if !hasAVX512 {
		plainAddToRows(rows, amounts, in)
		return
	}
	width, values, from := len(amounts), in.values[:in.count], 0
	for ; from+block <= width; from += block {
		s := amounts[from:][:block]
		a, b, c, d := load(s), load(s[Lanes:]), load(s[2*Lanes:]), load(s[3*Lanes:])
		for i, value := range values {
			at := int(in.at[i])*width + from
			w, v := rows[at:at+block:at+block], archsimd.BroadcastFloat32x16(value)
			load(w).Add(a.Mul(v)).StoreSlice(w)
			load(w[Lanes:]).Add(b.Mul(v)).StoreSlice(w[Lanes:])
			load(w[2*Lanes:]).Add(c.Mul(v)).StoreSlice(w[2*Lanes:])
			load(w[3*Lanes:]).Add(d.Mul(v)).StoreSlice(w[3*Lanes:])
		}
	}
	for ; from < width; from += Lanes {
		amount := load(amounts[from:])
		for i, value := range values {
			at := int(in.at[i])*width + from
			w := rows[at : at+Lanes : at+Lanes]
			load(w).Add(amount.Mul(archsimd.BroadcastFloat32x16(value))).StoreSlice(w)
		}
	}
	archsimd.ClearAVXUpperBits()
}

var firstUnits = [Lanes]int32{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}

func rectify(active *Sparse, sums []float32) {
	if !hasAVX512 {
		plainRectify(active, sums)
		return
	}
	var zero archsimd.Float32x16
	count, units, stride := 0, archsimd.LoadInt32x16(&firstUnits), archsimd.BroadcastInt32x16(Lanes)
	for from := 0; from < len(sums); from += Lanes {
		sum := load(sums[from:])
		above := sum.Greater(zero)
		sum.Compress(above).StoreSlice(active.values[count:])
		units.Compress(above).StoreSlice(active.at[count:])
		count, units = count+bits.OnesCount16(above.ToBits()), units.Add(stride)
	}
	active.count = count
	archsimd.ClearAVXUpperBits()
}

func step(weights []float32, m *moments, rate float32) {
	if !hasAVX512 {
		plainStep(weights, m, rate)
		return
	}
	slopePaces, slopeFloors := archsimd.BroadcastFloat32x16(slopePace), archsimd.BroadcastFloat32x16(slopeFloor)
	squarePaces, squareFloors := archsimd.BroadcastFloat32x16(squarePace), archsimd.BroadcastFloat32x16(squareFloor)
	rates := archsimd.BroadcastFloat32x16(rate)
	for from := 0; from < len(weights); from += Lanes {
		batch, slope, square := load(m.batch[from:]), load(m.slope[from:]), load(m.square[from:])
		slope = slope.Add(slopePaces.Mul(batch.Add(slopeFloors).Sub(slope)))
		square = square.Add(squarePaces.Mul(batch.Mul(batch).Add(squareFloors).Sub(square)))
		load(weights[from:]).Add(rates.Mul(slope).Div(square.Sqrt())).StoreSlice(weights[from:])
		slope.StoreSlice(m.slope[from:])
		square.StoreSlice(m.square[from:])
	}
	archsimd.ClearAVXUpperBits()
	clear(m.batch)
}

func weighSquares(units, weights []float32) (sums [Lanes]float32) {
	if !hasAVX512 {
		return plainWeighSquares(units, weights)
	}
	var zero, sum archsimd.Float32x16
	one := archsimd.BroadcastFloat32x16(1)
	for from := 0; from < len(units); from += Lanes {
		unit := load(units[from:]).Max(zero).Min(one)
		unit.StoreSlice(units[from:])
		sum = sum.Add(unit.Mul(unit).Mul(load(weights[from:])))
	}
	sum.Store(&sums)
	archsimd.ClearAVXUpperBits()
	return sums
}

func blameSquares(units, weights, blame []float32, miss float32) {
	if !hasAVX512 {
		plainBlameSquares(units, weights, blame, miss)
		return
	}
	one, misses := archsimd.BroadcastFloat32x16(1), archsimd.BroadcastFloat32x16(miss)
	for from := 0; from < len(units); from += Lanes {
		unit := load(units[from:])
		share := unit.Mul(misses)
		share.Mul(unit).StoreSlice(blame[from:])
		share.Add(share).Mul(load(weights[from:])).Masked(unit.Less(one)).StoreSlice(units[from:])
	}
	archsimd.ClearAVXUpperBits()
}
