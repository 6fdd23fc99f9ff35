package store

import (
	"crypto/sha256"

	"spelbord/games"
)

// edition is a set of cards that never changes. It stays for as long as a deck
// names it or a table plays with it, so replacing a deck disturbs no game.
type edition struct {
	Piles []games.Pile `cbor:"1,keyasint"`
	Holds int          `cbor:"2,keyasint"`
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

// Piles lists an edition's categories, in the order of its cards. Nobody may
// change the list, since readers share a long one.
func (tx *Tx) Piles(name string) []games.Pile {
	const longRecord = 16 << 10
	read := func() ([]games.Pile, error) {
		var e edition
		_, err := tx.read(editions, key(name), &e)
		return e.Piles, err
	}
	if stored, _ := tx.lookUp(editions, key(name)); len(stored) > longRecord && tx.piles != nil && !tx.bolt.Writable() {
		digest, decode := sha256.Sum256(stored), read
		read = func() ([]games.Pile, error) { return tx.piles.get(string(digest[:]), decode) }
	}
	piles, err := read()
	tx.fail(err)
	return piles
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
	e.Holds--
	if e.Holds > 0 {
		tx.put(editions, key(name), e)
		return
	}
	memory := tx.slotsOf(name).Memory
	tx.deleteEdition(name)
	tx.removeAll(reports, key(guild, name))
	if tx.decksSharing(guild, memory)+tx.decksSharing(BuiltInOwner, memory) == 0 {
		tx.remove(seen, key(guild, memory))
	}
}

func (tx *Tx) deleteEdition(name string) {
	tx.remove(editions, key(name))
	tx.remove(slots, key(name))
	tx.removeAll(cards, key(name))
}

// Card reads one card of an edition.
func (tx *Tx) Card(edition string, id int) (card games.Card) {
	if !tx.get(cards, key(edition, uint64(id)), &card) {
		tx.fail(ErrUnreadable)
	}
	return card
}

// Cards reads all the cards of an edition, in the order of their IDs.
func (tx *Tx) Cards(edition string) []games.Card { return records[games.Card](tx, cards, key(edition)) }

// CardTraits is [Tx.Cards] with only what cards are chosen by. Their words take
// most of the time to read, and are passed over.
func (tx *Tx) CardTraits(edition string) (all []games.Card) {
	type traits struct {
		Year       int    `cbor:"2,keyasint"`
		Difficulty string `cbor:"8,keyasint"`
		Region     string `cbor:"9,keyasint"`
	}
	read := records[traits](tx, cards, key(edition))
	all = make([]games.Card, 0, len(read))
	for _, pile := range tx.Piles(edition) {
		for _, t := range read[len(all):min(len(all)+pile.Size, len(read))] {
			all = append(all, games.Card{ID: len(all), Category: pile.Category, Year: t.Year, Difficulty: t.Difficulty, Region: t.Region})
		}
	}
	return all
}

// readableCards is [Tx.Cards] with a blank for each card that is damaged, so that
// such an edition can still be replaced.
func (tx *Tx) readableCards(edition string) (all []games.Card) {
	for _, pile := range tx.Piles(edition) {
		for range pile.Size {
			card, _ := getOr(tx, cards, key(edition, uint64(len(all))), games.Card{})
			all = append(all, card)
		}
	}
	return all
}
