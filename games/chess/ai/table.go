package ai

import "spelbord/games/chess"

// tableSize is the most entries of a transposition table, which take 3 MB.
const tableSize = 1 << 18

// bound says what a stored score tells of the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

type entry struct {
	check uint32 // the half of the key that the index does not use
	move  chess.Move
	score int16
	stand int16 // the evaluation
	depth int8
	bound bound
}

// table remembers positions that have been searched. Its length is a power of two.
//
// It is not the table of the package engine, which has buckets, other rules for what
// to replace and another range of mates. With that one these levels would play other moves.
type table []entry

func (t table) find(key uint64, ply int) (entry, bool) {
	e := t[key&uint64(len(t)-1)]
	if e.bound == 0 || e.check != uint32(key>>32) {
		return entry{}, false
	}
	e.score = int16(shiftMate(int(e.score), -ply))
	return e, true
}

func (t table) store(key uint64, ply int, e entry) {
	slot := &t[key&uint64(len(t)-1)]
	e.check, e.score = uint32(key>>32), int16(shiftMate(int(e.score), ply))
	if slot.check == e.check {
		if e.bound != exactly && e.depth+3 < slot.depth {
			return
		}
		if e.move == 0 {
			e.move = slot.move
		}
	} else if e.depth == 0 && slot.depth > 2 {
		return
	}
	*slot = e
}

// settles reports whether the entry's score answers a search with this window.
func (e entry) settles(alpha, beta int) bool {
	return e.bound == exactly || e.bound == atLeast && int(e.score) >= beta || e.bound == atMost && int(e.score) <= alpha
}

// shiftMate moves a mate's distance between the root and a node, so that an
// entry holds wherever its position comes up.
func shiftMate(score, plies int) int {
	switch {
	case score > mating:
		return score + plies
	case score < -mating:
		return score - plies
	}
	return score
}

func boundOf(score, alpha, beta int) bound {
	switch {
	case score >= beta:
		return atLeast
	case score <= alpha:
		return atMost
	}
	return exactly
}
