package canvas

import (
	"math/bits"
	"slices"
)

const longestCode = 15

// code is some bits, in the order that deflate writes them: the lowest first.
type code struct {
	bits uint32
	size uint8
}

func (c code) followedBy(extra uint32, size uint8) code {
	return code{c.bits | extra<<c.size, c.size + size}
}

// huffman gives the canonical codes for symbols with these counts, of which at
// least two are above zero.
func huffman(counts []uint32) []code {
	var ranked []uint64 // a count above its symbol
	for symbol, count := range counts {
		if count > 0 {
			ranked = append(ranked, uint64(count)<<16|uint64(symbol))
		}
	}
	slices.Sort(ranked)
	codes := make([]code, len(counts))
	// Raising the rarest symbols' counts flattens the tree, until it is shallow enough.
	for least := uint64(1); ; least *= 2 {
		depths := leafDepths(ranked, least)
		if slices.Max(depths) <= longestCode {
			for i, depth := range depths {
				codes[uint16(ranked[i])].size = uint8(depth)
			}
			break
		}
	}

	var next [longestCode + 2]uint16
	for _, c := range codes {
		next[c.size+1]++
	}
	next[1] = 0
	for size := 2; size <= longestCode; size++ {
		next[size] = (next[size-1] + next[size]) << 1
	}
	for i, c := range codes {
		if c.size > 0 {
			codes[i].bits = uint32(bits.Reverse16(next[c.size]) >> (16 - c.size))
			next[c.size]++
		}
	}
	return codes
}

// leafDepths builds Huffman's tree. The leaves are sorted and the branches are
// made in order, so the lightest node is always the first of one or the other.
func leafDepths(ranked []uint64, least uint64) []int {
	leaves := len(ranked)
	weights, parents := make([]uint64, 2*leaves-1), make([]int, 2*leaves-1)
	for i, leaf := range ranked {
		weights[i] = max(leaf>>16, least)
	}
	leaf, branch := 0, leaves
	for made := leaves; made < len(weights); made++ {
		for range 2 {
			lightest := &branch
			if leaf < leaves && (branch == made || weights[leaf] <= weights[branch]) {
				lightest = &leaf
			}
			weights[made], parents[*lightest] = weights[made]+weights[*lightest], made
			*lightest++
		}
	}
	depths := make([]int, len(parents))
	for node := len(parents) - 2; node >= 0; node-- {
		depths[node] = depths[parents[node]] + 1
	}
	return depths[:leaves]
}
