package host

import (
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// dealer is a table's deck. It holds back the cards that the server has seen
// until the rest of their category has been dealt too.
type dealer struct {
	tx    *store.Tx
	table *table.Table
	next  *draw // kept from Pool for the Take that follows it
}

// draw is what one card is drawn from.
type draw struct {
	category string
	pool     []int
	memory   *store.Memory // as it stands for this draw: with the category forgotten, if it had run out
}

func (d *dealer) Pool(category string) int { return len(d.drawFrom(category).pool) }

func (d *dealer) Take(category string, index int) games.Card {
	from := d.drawFrom(category)
	id := from.pool[index]
	from.memory.Add(id)
	d.tx.PutMemory(from.memory)
	d.table.Cards.Dealt, d.next = append(d.table.Cards.Dealt, id), nil
	return d.tx.Card(d.table.Cards.Edition, id)
}

func (d *dealer) drawFrom(category string) *draw {
	if d.next != nil && d.next.category == category {
		return d.next
	}
	var dealt store.Bits
	for _, id := range d.table.Cards.Dealt {
		dealt.Set(id)
	}
	ids, memory := d.pile(category), d.tx.Memory(d.table.Guild, d.table.Cards.Edition)
	pool := make([]int, 0, len(ids))
	for _, id := range ids {
		if !dealt.Has(id) && !memory.Has(id) {
			pool = append(pool, id)
		}
	}
	if len(pool) == 0 {
		for _, id := range ids {
			memory.Forget(id)
			if !dealt.Has(id) {
				pool = append(pool, id)
			}
		}
	}
	d.next = &draw{category, pool, memory}
	return d.next
}

// pile lists the IDs of a category's cards that the table plays with. The table's
// piles count only those, and lie in the order of the IDs.
func (d *dealer) pile(category string) []int {
	var before, size int
	for _, pile := range d.table.Cards.Piles {
		if pile.Category == category {
			size = pile.Size
			break
		}
		before += pile.Size
	}
	ids, chosen := make([]int, 0, size), store.Bits(d.table.Cards.Chosen)
	if chosen == nil {
		for i := range size {
			ids = append(ids, before+i)
		}
		return ids
	}
	for id := 0; len(ids) < size && id < 8*len(chosen); id++ {
		switch {
		case !chosen.Has(id):
		case before > 0:
			before--
		default:
			ids = append(ids, id)
		}
	}
	return ids
}
