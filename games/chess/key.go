package chess

// pieceKeys is read-only. Games in progress store keys, so nothing in this file
// may ever give another number than it does now.
var pieceKeys = func() (keys [16][64]uint64) {
	for piece := range keys {
		for square := range keys[piece] {
			keys[piece][square] = scramble(uint64(piece*64 + square))
		}
	}
	return keys
}()

// scramble is the nth number of the SplitMix64 generator.
func scramble(n uint64) uint64 {
	n = (n + 1) * 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// Key is a Zobrist hash of what makes two positions the same: the pieces, the
// side to move, the castling rights and a legal en passant capture.
func (p *Position) Key() uint64 {
	// The rooks that may castle stand in corners, which leaves the middle bits free.
	rest := uint64(p.castlers) | uint64(p.enPassant+1)<<16 | uint64(p.turn+1)<<32
	return p.placement ^ scramble(rest)
}
