package ai

import (
	"math/rand/v2"
	"slices"

	"spelbord/games/domino"
)

// slot is one hidden tile in another player's hand.
type slot struct {
	seat  int
	could domino.Set // the tiles that it can be
}

// dealer deals the tiles that a seat has not seen.
type dealer struct {
	unseen domino.Set
	slots  []slot // those with the fewest possible tiles first
}

// newDealer works out what the others can hold. One that does not remember
// knows only which tiles are down.
func newDealer(v domino.View, remembers bool) dealer {
	d := dealer{unseen: domino.FullSet &^ v.Hand &^ v.Laid()}
	for seat, size := range v.Sizes {
		if seat == v.Seat || size == 0 {
			continue
		}
		for _, could := range possibleHand(v, seat) {
			if !remembers {
				could = domino.FullSet
			}
			d.slots = append(d.slots, slot{seat, could & d.unseen})
		}
	}
	slices.SortStableFunc(d.slots, func(a, b slot) int { return a.could.Len() - b.could.Len() })
	return d
}

// possibleHand follows a seat's tiles through the round, oldest first. A draw
// or a skip shows that none of those held then fitted, but says nothing of a
// tile that is drawn later.
func possibleHand(v domino.View, seat int) []domino.Set {
	hand := slices.Repeat([]domino.Set{domino.FullSet}, v.Dealt)
	ends := domino.NewEnds(v.Variant)
	for _, turn := range v.Turns {
		switch {
		case turn.Seat != seat:
		case turn.Kind == domino.Laid:
			// Most is known of the oldest tile, so taking that one assumes the least of the rest.
			oldest := max(slices.IndexFunc(hand, func(could domino.Set) bool { return could.Has(turn.Tile) }), 0)
			hand = slices.Delete(hand, oldest, oldest+1)
		default:
			for i := range hand {
				hand[i] &^= ends.Fitting()
			}
			if turn.Kind == domino.Drew {
				hand = append(hand, domino.FullSet)
			}
		}
		if turn.Kind == domino.Laid {
			ends.Lay(turn.Tile, turn.Arm)
		}
	}
	return hand
}

// deal fills the others' hands and the boneyard of a round that has not been played on.
func (d dealer) deal(r *round, random *rand.Rand) {
	f := filling{slots: d.slots, free: d.unseen}
	for i, slot := range d.slots {
		r.hands[slot.seat] = 0
		tried := domino.Set(0)
		f.fill(i, &tried, random)
	}
	for i, slot := range d.slots {
		r.hands[slot.seat] = r.hands[slot.seat].With(f.tiles[i])
	}
	for i := range r.left {
		r.boneyard[i] = pick(f.free, random)
		f.free = f.free.Without(r.boneyard[i])
	}
}

// filling gives each slot a tile of its own.
type filling struct {
	slots []slot
	tiles [28]domino.Tile
	free  domino.Set
}

// fill gives a slot a free tile, or else takes one from a slot that can be given
// another. Since the real deal agrees with the slots, there is always a way.
func (f *filling) fill(i int, tried *domino.Set, random *rand.Rand) bool {
	could := f.slots[i].could
	if could&f.free != 0 {
		f.tiles[i] = pick(could&f.free, random)
		f.free = f.free.Without(f.tiles[i])
		return true
	}
	for could&^*tried != 0 {
		tile := pick(could&^*tried, random)
		*tried = tried.With(tile)
		// Slots are filled in order, so the first with this tile is the one that holds it.
		if f.fill(slices.Index(f.tiles[:], tile), tried, random) {
			f.tiles[i] = tile
			return true
		}
	}
	return false
}

func pick(tiles domino.Set, random *rand.Rand) domino.Tile {
	for range random.IntN(tiles.Len()) {
		tiles &= tiles - 1
	}
	return (tiles & -tiles).First()
}
