package store

import (
	"strings"

	"spelbord/games"
	"spelbord/games/table"
)

// Deck is a server's name for an edition of cards.
type Deck struct {
	Name    string `cbor:"1,keyasint"`
	Edition string `cbor:"2,keyasint"`
}

// edition is a set of cards that never changes. It stays for as long as a deck
// names it or a table plays with it, so replacing a deck disturbs no game.
type edition struct {
	Piles []games.Pile `cbor:"1,keyasint"`
	Holds int          `cbor:"2,keyasint"`
}

func deckKey(guild, name string) []byte { return key(guild, strings.ToLower(name)) }

// Deck finds a server's deck by its name, in any letter case.
func (tx *Tx) Deck(guild, name string) (deck Deck, found bool) {
	found = tx.get(decks, deckKey(guild, name), &deck)
	return deck, found
}

// Decks lists a server's decks by name.
func (tx *Tx) Decks(guild string) []Deck { return records[Deck](tx, decks, key(guild)) }

// PutDeck names an edition that has been added, in place of any deck of that name.
func (tx *Tx) PutDeck(guild string, deck Deck) {
	tx.Hold(deck.Edition)
	tx.RemoveDeck(guild, deck.Name)
	tx.put(decks, deckKey(guild, deck.Name), deck)
}

// RemoveDeck forgets a deck, and reports whether there was one.
func (tx *Tx) RemoveDeck(guild, name string) bool {
	deck, found := tx.Deck(guild, name)
	if found {
		tx.remove(decks, deckKey(guild, name))
		tx.Release(guild, deck.Edition)
	}
	return found
}

// AddEdition stores cards under a name made from their content, and reports
// whether they were new. Each card's ID is its index, and each category is one
// run of cards.
func (tx *Tx) AddEdition(name string, all []games.Card) bool {
	if tx.Piles(name) != nil {
		return false
	}
	var e edition
	tx.bucket(cards).FillPercent = 1
	for _, card := range all {
		if len(e.Piles) == 0 || e.Piles[len(e.Piles)-1].Category != card.Category {
			e.Piles = append(e.Piles, games.Pile{Category: card.Category})
		}
		e.Piles[len(e.Piles)-1].Size++
		tx.put(cards, key(name, uint64(card.ID)), card)
	}
	tx.put(editions, key(name), e)
	return true
}

// Piles lists an edition's categories, in the order of its cards.
func (tx *Tx) Piles(name string) []games.Pile {
	var e edition
	tx.get(editions, key(name), &e)
	return e.Piles
}

// Hold keeps an edition until it is released.
func (tx *Tx) Hold(name string) {
	var e edition
	tx.get(editions, key(name), &e)
	e.Holds++
	tx.put(editions, key(name), e)
}

// Release lets go of an edition, and deletes it if nothing else holds it.
func (tx *Tx) Release(guild, name string) {
	var e edition
	tx.get(editions, key(name), &e)
	if e.Holds--; e.Holds > 0 {
		tx.put(editions, key(name), e)
		return
	}
	tx.remove(editions, key(name))
	tx.removeAll(cards, key(name))
	tx.remove(seen, key(guild, name))
	tx.removeAll(reports, key(guild, name))
}

// Card reads one card of an edition.
func (tx *Tx) Card(edition string, id int) (card games.Card) {
	if !tx.get(cards, key(edition, uint64(id)), &card) {
		tx.fail(ErrUnreadable)
	}
	return card
}

// Seen reads which cards of an edition a server has been dealt, a bit for each.
func (tx *Tx) Seen(guild, edition string) []byte {
	bits, _ := getOr[[]byte](tx, seen, key(guild, edition), nil)
	return bits
}

// PutSeen stores which cards of an edition a server has been dealt.
func (tx *Tx) PutSeen(guild, edition string, bits []byte) { tx.put(seen, key(guild, edition), bits) }

// Report is a card that players think is wrong. It does not say who they were.
type Report struct {
	Deck  string        `cbor:"1,keyasint,omitempty"` // empty for the built-in one
	Card  games.Card    `cbor:"2,keyasint"`
	Times int           `cbor:"3,keyasint"`
	Last  table.Instant `cbor:"4,keyasint"`
}

// AddReport counts one more report of a card.
func (tx *Tx) AddReport(guild, edition string, report Report) {
	var old Report
	k := key(guild, edition, uint64(report.Card.ID))
	tx.get(reports, k, &old)
	report.Times = old.Times + 1
	tx.put(reports, k, report)
}

// Reports lists the cards that have been reported on a server.
func (tx *Tx) Reports(guild string) []Report { return records[Report](tx, reports, key(guild)) }
