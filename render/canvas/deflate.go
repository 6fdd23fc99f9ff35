package canvas

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// Filtered rows are about nineteen parts zeros to one of edges, and compressing
// them is the largest cost of a turn. A deflater that steps over zeros a word at
// a time, and looks for repeats only at the edges, takes two thirds of the time
// of the quickest general one, with output as small. That gives the boards their
// margin to the target: see docs/performance.md. The format is RFC 1951's.

const (
	window        = 1 << 15
	shortestMatch = 3
	longestMatch  = 258
	endOfBlock    = 256
	lengthSymbols = 286 // the literals, endOfBlock and the lengths
	reachSymbols  = 30

	hashBits = 13
)

// token is a literal or a match.
type token struct {
	what  uint16 // a byte, or 256 and a match's length beyond the shortest
	reach uint8  // the symbol of a match's distance, or reachSymbols for a literal
	extra uint16 // the rest of that distance
}

// deflater is working memory. What it writes depends on its input alone.
type deflater struct {
	latest [1 << hashBits]int32 // where eight bytes with a hash were last seen
	tokens []token
}

// deflate appends data, compressed as one block.
func (d *deflater) deflate(out, data []byte) []byte {
	d.parse(data)
	var whats [512]uint32
	var reaches [256]uint32
	for _, t := range d.tokens {
		whats[t.what%512]++
		reaches[t.reach]++
	}
	var lengths [lengthSymbols]uint32
	for what, count := range whats {
		symbol, _, _ := lengthSymbol(what)
		lengths[symbol] += count
	}
	// A code needs two symbols at least.
	lengths[0], lengths[endOfBlock], reaches[0], reaches[1] = lengths[0]+1, 1, reaches[0]+1, reaches[1]+1
	lengthCodes, reachCodes := huffman(lengths[:]), huffman(reaches[:reachSymbols])

	var whatCodes [512]code
	for what := range whatCodes {
		symbol, extra, extraBits := lengthSymbol(what)
		whatCodes[what] = lengthCodes[symbol].followedBy(extra, extraBits)
	}
	var farCodes [256]struct {
		code
		whole uint8 // with the extra bits
	}
	for symbol, c := range reachCodes {
		farCodes[symbol].code, farCodes[symbol].whole = c, c.size+uint8(max(symbol/2-1, 0))
	}

	const mostForHeader, mostForToken = 256, 6
	out = slices.Grow(out, mostForHeader+mostForToken*len(d.tokens))
	w := bitCursor{at: len(out)}
	out = out[:cap(out)]
	w = w.header(out, lengthCodes, reachCodes)
	for _, t := range d.tokens {
		what, far := whatCodes[t.what%512], farCodes[t.reach]
		reach := uint64(far.bits) | uint64(t.extra)<<(far.size%64)
		w = w.put(out, uint64(what.bits)|reach<<(what.size%64), what.size+far.whole)
	}
	w = w.put(out, uint64(lengthCodes[endOfBlock].bits), lengthCodes[endOfBlock].size)
	return out[:w.put(out, 0, 7).at]
}

func (d *deflater) parse(data []byte) {
	clear(d.latest[:])
	tokens, at := d.tokens[:0], 0
	for at+8 <= len(data) {
		word := wordAt(data, at)
		length, distance := 0, 1
		if word == 0 { // A run of zeros repeats its own first.
			if length = countZeros(data[at:]); at == 0 || data[at-1] != 0 {
				tokens = append(tokens, token{reach: reachSymbols})
				at, length = at+1, length-1
			}
		} else {
			slot := &d.latest[word*0x9E3779B185EBCA87>>(64-hashBits)]
			earlier := int(*slot)
			*slot = int32(at)
			if distance = at - earlier; wordAt(data, earlier) != word || distance == 0 || distance > window {
				tokens = append(tokens, token{what: uint16(byte(word)), reach: reachSymbols})
				at++
				continue
			}
			length = countEqual(data[at:], data[earlier:])
		}
		at += length
		reach, extra := reachSymbol(distance)
		for length > longestMatch {
			part := min(longestMatch, length-shortestMatch)
			tokens, length = append(tokens, token{uint16(256 + part - shortestMatch), reach, extra}), length-part
		}
		tokens = append(tokens, token{uint16(256 + length - shortestMatch), reach, extra})
	}
	for _, b := range data[at:] {
		tokens = append(tokens, token{what: uint16(b), reach: reachSymbols})
	}
	d.tokens = tokens
}

func wordAt(b []byte, at int) uint64 { return binary.LittleEndian.Uint64(b[at : at+8]) }

// countZeros and countEqual count from the start, and may leave out the last seven bytes.
func countZeros(b []byte) (n int) {
	for ; n+8 <= len(b); n += 8 {
		if word := wordAt(b, n); word != 0 {
			return n + bits.TrailingZeros64(word)/8
		}
	}
	return n
}

func countEqual(a, b []byte) (n int) {
	for b = b[:len(a)]; n+8 <= len(a); n += 8 {
		if differing := wordAt(a, n) ^ wordAt(b, n); differing != 0 {
			return n + bits.TrailingZeros64(differing)/8
		}
	}
	return n
}

// lengthSymbol gives the symbol for a token's what, and the bits that follow it.
func lengthSymbol(what int) (symbol int, extra uint32, extraBits uint8) {
	beyond := what - 256
	switch {
	case beyond < 0:
		return what, 0, 0
	case beyond == longestMatch-shortestMatch:
		return lengthSymbols - 1, 0, 0
	}
	n := max(bits.Len(uint(beyond))-3, 0)
	return endOfBlock + 1 + 4*n + beyond>>n, uint32(beyond & (1<<n - 1)), uint8(n)
}

func reachSymbol(distance int) (symbol uint8, extra uint16) {
	beyond := uint(distance - 1)
	n := uint(bits.Len(beyond|3)-2) % 16
	return uint8(2*n + beyond>>n), uint16(beyond & (1<<n - 1))
}

// bitCursor is a place in the output. It is small, and passed by value, to stay in registers.
type bitCursor struct {
	at      int
	pending uint64
	size    uint8 // of pending, which is less than a byte
}

// put writes at most 56 bits, the lowest first. The output must have eight bytes to spare.
func (w bitCursor) put(out []byte, value uint64, size uint8) bitCursor {
	w.pending |= value << (w.size % 64)
	w.size += size
	binary.LittleEndian.PutUint64(out[w.at:], w.pending)
	w.at += int(w.size / 8)
	w.pending >>= w.size &^ 7 % 64
	w.size %= 8
	return w
}

// header begins the last block, and gives the size of every code in four bits.
func (w bitCursor) header(out []byte, lengthCodes, reachCodes []code) bitCursor {
	const lastBlockWithOwnCodes, repeatSymbols, sizes = 0b101, 3, 16
	w = w.put(out, lastBlockWithOwnCodes, 3).put(out, lengthSymbols-257, 5).put(out, reachSymbols-1, 5).put(out, repeatSymbols+sizes-4, 4)
	w = w.put(out, 0, 3*repeatSymbols)
	for range sizes {
		w = w.put(out, 4, 3)
	}
	for _, c := range slices.Concat(lengthCodes, reachCodes) {
		w = w.put(out, uint64(bits.Reverse8(c.size)>>4), 4)
	}
	return w
}
