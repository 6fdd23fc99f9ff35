package store

import (
	"encoding/binary"

	"spelbord/store/internal/cardmatch"
)

// cardSlots says where servers remember an edition's cards. All editions of a
// deck share one row of bits, in which a card keeps its slot. So an upgrade
// rewrites nothing for each server, and a game with an older edition still counts.
//
// A deck's first edition has no such record: its row has its own name, and each
// card's slot is its ID.
type cardSlots struct {
	Memory string `cbor:"1,keyasint"` // the name of the row
	Slots  []byte `cbor:"2,keyasint"` // slotSize bytes for each card
	Used   int    `cbor:"3,keyasint"` // no card has ever had this slot or a later one
}

const slotSize = 4

func (tx *Tx) slotsOf(edition string) cardSlots {
	s, _ := getOr(tx, slots, key(edition), cardSlots{Memory: edition})
	return s
}

func (s cardSlots) of(id int) int {
	if s.Slots == nil {
		return id
	}
	return int(binary.BigEndian.Uint32(s.Slots[slotSize*id:]))
}

// decksSharing counts an owner's decks that are remembered in one row.
func (tx *Tx) decksSharing(owner, memory string) (count int) {
	for _, edition := range tx.namedEditions(owner) {
		if tx.slotsOf(edition).Memory == memory {
			count++
		}
	}
	return count
}

// inheritSlots gives each card of a new edition the slot that it had in the
// deck's old one, given its earlier ID, and gives the new cards free slots.
func (tx *Tx) inheritSlots(owner string, old Deck, edition string, earlier []int) {
	before := tx.slotsOf(old.Edition)
	if before.Slots == nil {
		for _, pile := range tx.Piles(old.Edition) {
			before.Used += pile.Size
		}
	}
	var kept Bits
	for _, was := range earlier {
		if was != cardmatch.New {
			kept.Set(before.of(was))
		}
	}
	after, free := cardSlots{Memory: before.Memory, Used: before.Used}, before.Used
	if owner != BuiltInOwner {
		// Only one server knows the deck, so the slots of dropped cards can be wiped
		// and used again. Otherwise each upload would make the row longer.
		free = 0
		if tx.decksSharing(owner, before.Memory) > 1 { // format 1 let equal decks share an edition
			after.Memory = edition
		}
		tx.PutSeen(owner, after.Memory, kept.and(tx.Seen(owner, before.Memory)))
	}
	for _, was := range earlier {
		for kept.Has(free) {
			free++
		}
		slot := free
		if was == cardmatch.New {
			free++
		} else {
			slot = before.of(was)
		}
		after.Slots, after.Used = binary.BigEndian.AppendUint32(after.Slots, uint32(slot)), max(after.Used, slot+1)
	}
	tx.put(slots, key(edition), after)
}

// Seen reads a server's row of bits for the cards that it has been dealt. The
// row is named after the first edition of its deck. See [Tx.Memory].
func (tx *Tx) Seen(guild, edition string) []byte {
	bits, _ := getOr[[]byte](tx, seen, key(guild, edition), nil)
	return bits
}

// PutSeen stores a server's row of bits for the cards that it has been dealt.
func (tx *Tx) PutSeen(guild, edition string, bits []byte) { tx.put(seen, key(guild, edition), bits) }

// Memory is which cards of an edition a server has been dealt, from that edition
// or from any other of the same deck.
type Memory struct {
	guild string
	slots cardSlots
	bits  Bits
}

// Memory reads what a server remembers of an edition.
func (tx *Tx) Memory(guild, edition string) *Memory {
	s := tx.slotsOf(edition)
	return &Memory{guild, s, tx.Seen(guild, s.Memory)}
}

// PutMemory stores what a server remembers.
func (tx *Tx) PutMemory(m *Memory) { tx.PutSeen(m.guild, m.slots.Memory, m.bits) }

// Has reports whether a card has been seen.
func (m *Memory) Has(id int) bool { return m.bits.Has(m.slots.of(id)) }

// Add notes that a card has been seen.
func (m *Memory) Add(id int) { m.bits.Set(m.slots.of(id)) }

// Forget makes a card unseen again.
func (m *Memory) Forget(id int) { m.bits.Clear(m.slots.of(id)) }
