package evaluator

import (
	"encoding/binary"
	"math/bits"
	"sync"

	"spelbord/games/backgammon"
)

// Roll is a roll of the dice, and how many of the 36 give it.
type Roll struct {
	Dice backgammon.Dice
	Ways float32
}

// Rolls lists the different rolls.
var Rolls = func() (all [21]Roll) {
	rolls := all[:0]
	for high := 1; high <= 6; high++ {
		for low := 1; low <= high; low++ {
			rolls = append(rolls, Roll{backgammon.Dice{high, low}, float32(min(high-low+1, 2))})
		}
	}
	return all
}()

// places is a set of places, with a bit for each.
type places uint32

const (
	points    places = 1<<backgammon.Bar - 2
	homeBoard places = 1<<(backgammon.Home+1) - 2
	farBoard  places = homeBoard << 18
	bar       places = 1 << backgammon.Bar

	// keyPoints are those that are worth making.
	keyPoints places = 1<<9 - 1<<3
)

func (p places) count() int   { return bits.OnesCount32(uint32(p)) }
func (p places) lowest() int  { return bits.TrailingZeros32(uint32(p)) }
func (p places) highest() int { return bits.Len32(uint32(p) >> 1) }

// opposite are the same points in the other player's numbering.
func (p places) opposite() places {
	return places(bits.Reverse32(uint32(p&points)) >> (31 - backgammon.Bar))
}

// holding are the places with at least so many checkers. It tests eight at a time:
// a sum carries into each byte's top bit, and a product gathers those bits.
func holding(side *backgammon.Side, least uint64) places {
	const ones, gather = 0x0101010101010101, 0x0102040810204080
	eight := func(from int) places {
		return places((binary.LittleEndian.Uint64(side[from:])+(128-least)*ones)>>7&ones*gather>>56) << from
	}
	return eight(0) | eight(8) | eight(16) | eight(len(side)-8)
}

// shape is a side and what stands in its way, all in its own numbering.
type shape struct {
	side         *backgammon.Side
	held, made   places
	walls, blots places // the opponent's
	outside      int    // the pips that it takes to get every checker home
}

func shapesOf(p *backgammon.Position) (shapes [2]shape) {
	for i := range shapes {
		side := &p[i]
		s := shape{side: side, held: holding(side, 1) &^ 1, made: holding(side, 2) & points}
		for left := s.held &^ homeBoard; left != 0; left &= left - 1 {
			s.outside += int(side[left.lowest()]) * (left.lowest() - backgammon.Home)
		}
		shapes[i] = s
	}
	for i := range shapes {
		other := &shapes[1-i]
		shapes[i].walls, shapes[i].blots = other.made.opposite(), (other.held &^ other.made).opposite()
	}
	return shapes
}

// rolls estimates how many rolls the side needs to bear off.
func (s *shape) rolls(b *bearoff) float32 {
	const pipsInARoll = 8.167
	h := home(s.side[:])
	h[backgammon.Home] = backgammon.Checkers - h[0] - h[1] - h[2] - h[3] - h[4] - h[5]
	return b.mean[h.number()] + float32(s.outside)/pipsInARoll
}

// reach is what one roll can do, as far as sets of places can tell.
type reach struct {
	hits   places // the blots of which it can hit at least one
	makes  places // the points that it can make
	twoHit bool
}

// reaches looks at each of the [Rolls].
func (s *shape) reaches(all *[len(Rolls)]reach) {
	open, onBar, first := points&^s.walls, int(s.side[backgammon.Bar]), s.held
	if onBar > 0 {
		first = bar
	}
	// landed is where a first die can land, and ready is where a second can start.
	var landed, ready [7]places
	for die := 1; die <= 6; die++ {
		landed[die] = first >> die & open
		switch {
		case onBar > 1:
			ready[die] = bar
		case landed[die] != 0:
			ready[die] = s.held&^bar | landed[die]
		}
	}
	lone, i := s.held&^s.made, 0
	for a := 1; a <= 6; a++ {
		for b := 1; b < a; b++ {
			byA, byB := landed[a]|ready[b]>>a&open, landed[b]|ready[a]>>b&open
			hits := (byA | byB) & s.blots
			all[i] = reach{hits, landed[a]&landed[b] | (byA|byB)&lone, hits&(hits-1) != 0 && byA&hits != 0 && byB&hits != 0}
			i++
		}
		reached := landed[a]
		for moves := max(onBar, 1); moves < 4 && reached != 0; moves++ {
			reached |= (s.held | reached) >> a & open
		}
		hits := reached & s.blots
		all[i] = reach{hits, reached & (lone | s.made>>a), hits&(hits-1) != 0}
		i++
	}
}

// loss is the most pips that a hit on one of the blots would cost the opponent.
// A blot on the hitter's point n has come n pips.
func (r *reach) loss() int { return r.hits.highest() }

// span is how far one checker goes with two dice.
const span = 12

// blockades hold, for each set of walls within a span of a checker, the share of
// rolls that it cannot play in full. The highest bit is the nearest point.
var blockades = sync.OnceValue(func() *[1 << span]float32 {
	var table [1 << span]float32
	for walls := range table {
		for _, roll := range Rolls {
			if blocks(uint64(walls), roll.Dice) {
				table[walls] += roll.Ways / 36
			}
		}
	}
	return &table
})

func blocks(ahead uint64, dice backgammon.Dice) bool {
	return (ahead>>(span-dice[0]-dice[1])|ahead>>(span-dice[0])&(ahead>>(span-dice[1])))&1 == 1
}

// ahead are the walls within a span of a place.
func (s *shape) ahead(place int) uint64 {
	return uint64(s.walls) << span >> (place & 31) & (1<<span - 1)
}
