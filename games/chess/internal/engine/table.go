package engine

import "spelbord/games/chess"

// mostBuckets is the size of a full transposition table, which takes 4 MB.
const mostBuckets = 1 << 16

// flags say what a stored score tells of the true one, and when it was stored.
type flags uint8

const (
	atLeast flags = 1 << iota
	atMost
	wasPrincipal
	oneAge // the bits from here up count searches

	exactly = atLeast | atMost
)

type entry struct {
	check uint32 // the half of the key that the index does not use
	move  chess.Move
	score int16
	raw   int16 // the evaluation, before any correction
	depth int8
	flags flags
}

// bucket fills one line of the processor's cache.
type bucket struct {
	entries [5]entry
	_       [4]byte
}

// table remembers positions that have been searched, also from move to move.
type table struct {
	buckets []bucket // a power of two of them
	age     flags
}

func (t *table) entries(key uint64) *[5]entry {
	return &t.buckets[key&uint64(len(t.buckets)-1)].entries
}

// find gives a position's entry, or else the least useful one, which it may replace.
func (t *table) find(key uint64) (slot *entry, found bool) {
	entries := t.entries(key)
	least := 1 << 10
	for i := range entries {
		e := &entries[i]
		if e.flags&exactly == 0 {
			return e, false
		}
		if e.check == uint32(key>>32) {
			return e, true
		}
		if use := int(e.depth) - 3*int((t.age-e.flags&^(oneAge-1))/oneAge); use < least {
			slot, least = e, use
		}
	}
	return slot, false
}

func (t *table) store(slot *entry, key uint64, e entry) {
	e.check, e.flags = uint32(key>>32), e.flags|t.age
	if slot.check == e.check {
		if e.move == 0 {
			e.move = slot.move
		}
		if e.flags&exactly != exactly && e.depth+4 <= slot.depth && slot.flags&^(oneAge-1) == t.age {
			slot.move = e.move
			return
		}
	}
	*slot = e
}

// recalled is an entry as a node reads it. The zero value knows nothing.
type recalled struct {
	score, depth int
	move         chess.Move
	flags        flags
}

// recall counts a mate's distance from the root again. It is stored from its own
// position, so that the entry holds wherever that comes up.
func (e *entry) recall(ply int) recalled {
	return recalled{shiftMate(int(e.score), -ply), int(e.depth), e.move, e.flags}
}

// settles reports whether the score is known to lie on its side of a bound.
func (r recalled) settles(beta int) bool {
	if r.score >= beta {
		return r.flags&atLeast != 0
	}
	return r.flags&atMost != 0
}

func shiftMate(score, plies int) int {
	switch {
	case score > mating:
		return score + plies
	case score < -mating:
		return score - plies
	}
	return score
}

func boundOf(score, alpha, beta int) flags {
	switch {
	case score >= beta:
		return atLeast
	case score <= alpha:
		return atMost
	}
	return exactly
}
