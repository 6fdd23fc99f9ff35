package host

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"sync"

	"spelbord/games"
	"spelbord/games/table"
	"spelbord/games/timeline/deck"
	"spelbord/store"
)

// DeckOption is the option that names the deck of a game of cards.
const DeckOption = "deck"

// mostDecks is how many decks a server may keep.
const mostDecks = 25

// editionName names cards by their content and their owner.
func editionName(owner string, cards []games.Card) string {
	sum := sha256.New()
	fmt.Fprintf(sum, "%q %#v", owner, cards)
	return hex.EncodeToString(sum.Sum(nil)[:8])
}

var builtInName = sync.OnceValue(func() string { return editionName("", deck.BuiltIn()) })

// edition finds the cards of a server's deck. The built-in deck, which has no
// name, is stored like any other, so that an upgrade cannot change it under a game.
func (tx *Transaction) edition(guild, name string) (string, error) {
	if name == "" {
		if tx.AddEdition(builtInName(), deck.BuiltIn()) {
			tx.Hold(builtInName()) // for good, since the servers' memory of it outlasts their games
		}
		return builtInName(), nil
	}
	own, found := tx.Deck(guild, name)
	if !found {
		return "", games.Refuse("no_such_deck", "Name", name)
	}
	return own.Edition, nil
}

// Categories lists the categories of a server's deck, or of the built-in one.
func Categories(tx *store.Tx, guild, name string) []string {
	var categories []string
	if own, found := tx.Deck(guild, name); found {
		for _, pile := range tx.Piles(own.Edition) {
			categories = append(categories, pile.Category)
		}
		return categories
	}
	for _, card := range deck.BuiltIn() {
		categories = append(categories, card.Category)
	}
	return slices.Compact(categories)
}

// AddDeck stores a server's deck, and reports whether it replaced another.
func (h *Host) AddDeck(guild, name string, cards []games.Card) (replaced bool, err error) {
	edition := editionName(guild, cards)
	_, err = h.Transact(func(tx *Transaction) error {
		if _, replaced = tx.Deck(guild, name); !replaced && len(tx.Decks(guild)) >= mostDecks {
			return games.Refuse("too_many_decks", "Max", mostDecks)
		}
		record, _ := tx.Guild(guild)
		tx.PutGuild(record)
		tx.AddEdition(edition, cards)
		tx.PutDeck(guild, store.Deck{Name: name, Edition: edition})
		return nil
	})
	return replaced, err
}

// RemoveDeck forgets a server's deck. Games that use it go on.
func (h *Host) RemoveDeck(guild, name string) error {
	return h.store.Update(func(tx *store.Tx) error {
		if !tx.RemoveDeck(guild, name) {
			return games.Refuse("no_such_deck", "Name", name)
		}
		return nil
	})
}

// Report notes that a card which a table has revealed is thought to be wrong.
func (h *Host) Report(ref Ref, id int) (card games.Card, err error) {
	err = h.store.Update(func(tx *store.Tx) error {
		t, err := Find(tx, ref)
		if err != nil {
			return err
		}
		if !slices.Contains(t.Cards.Revealed, id) || tx.Piles(t.Cards.Edition) == nil {
			return games.Refuse("report_too_late")
		}
		card = tx.Card(t.Cards.Edition, id)
		tx.AddReport(t.Guild, t.Cards.Edition, store.Report{Deck: t.Options[DeckOption], Card: card, Last: h.Now()})
		return nil
	})
	return card, err
}

// dealer is a table's deck. It holds back the cards that the server has seen
// until the rest of their category has been dealt too.
type dealer struct {
	tx    *store.Tx
	table *table.Table
}

func (d *dealer) Pool(category string) int {
	pool, _ := d.pool(category)
	return len(pool)
}

func (d *dealer) Take(category string, index int) games.Card {
	pool, seen := d.pool(category)
	id := pool[index]
	seen[id/8] |= 1 << (id % 8)
	d.tx.PutSeen(d.table.Guild, d.table.Cards.Edition, seen)
	d.table.Cards.Dealt = append(d.table.Cards.Dealt, id)
	return d.tx.Card(d.table.Cards.Edition, id)
}

// pool lists the cards to draw from, and gives the server's seen cards as they
// stand for that draw: with the category forgotten, if it had run out.
func (d *dealer) pool(category string) (pool []int, seen []byte) {
	var first, end, total int
	for _, pile := range d.table.Cards.Piles {
		if pile.Category == category {
			first, end = total, total+pile.Size
		}
		total += pile.Size
	}
	seen, dealt := make([]byte, total/8+1), make([]bool, total)
	copy(seen, d.tx.Seen(d.table.Guild, d.table.Cards.Edition))
	for _, id := range d.table.Cards.Dealt {
		dealt[id] = true
	}
	var left []int
	for id := first; id < end; id++ {
		if dealt[id] {
			continue
		}
		if left = append(left, id); seen[id/8]&(1<<(id%8)) == 0 {
			pool = append(pool, id)
		}
	}
	if len(pool) > 0 {
		return pool, seen
	}
	for id := first; id < end; id++ {
		seen[id/8] &^= 1 << (id % 8)
	}
	return left, seen
}
