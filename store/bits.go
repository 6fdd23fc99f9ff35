package store

// Bits is a set of small numbers, with a bit for each.
type Bits []byte

// Has reports whether a number is in the set.
func (b Bits) Has(n int) bool { return n/8 < len(b) && b[n/8]&(1<<(n%8)) != 0 }

// Set puts a number in the set.
func (b *Bits) Set(n int) {
	*b = append(*b, make([]byte, max(n/8+1-len(*b), 0))...)
	(*b)[n/8] |= 1 << (n % 8)
}

// Clear takes a number out of the set.
func (b *Bits) Clear(n int) {
	if b.Has(n) {
		(*b)[n/8] &^= 1 << (n % 8)
	}
}

// and gives the numbers that are in both sets.
func (b Bits) and(other Bits) Bits {
	both := make(Bits, min(len(b), len(other)))
	for i := range both {
		both[i] = b[i] & other[i]
	}
	return both
}
