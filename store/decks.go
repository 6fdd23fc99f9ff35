package store

import (
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/store/internal/cardmatch"
)

// BuiltInOwner is the place that the built-in deck is kept under, with the empty
// name. No request comes from it.
const BuiltInOwner = "built-in"

// Deck is a server's name for an edition of cards.
type Deck struct {
	Name    string `cbor:"1,keyasint"`
	Edition string `cbor:"2,keyasint"`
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
	old, replaces := tx.Deck(guild, deck.Name)
	tx.Hold(deck.Edition)
	tx.put(decks, deckKey(guild, deck.Name), deck)
	if replaces {
		tx.unname(guild, old.Edition)
	}
}

// RemoveDeck forgets a deck, and reports whether there was one.
func (tx *Tx) RemoveDeck(guild, name string) bool {
	deck, found := tx.Deck(guild, name)
	if found {
		tx.remove(decks, deckKey(guild, name))
		tx.unname(guild, deck.Edition)
	}
	return found
}

// namedEditions lists the edition of each of an owner's decks. A deck that cannot
// be read names none, so that it keeps no game from ending.
func (tx *Tx) namedEditions(owner string) (named []string) {
	for k := range tx.keys(decks, key(owner)) {
		if deck, readable := getOr(tx, decks, k, Deck{}); readable {
			named = append(named, deck.Edition)
		}
	}
	return named
}

// unname releases an edition that has lost a name. Its reports go with its last name.
func (tx *Tx) unname(guild, edition string) {
	if !slices.Contains(tx.namedEditions(guild), edition) {
		tx.removeAll(reports, key(guild, edition))
	}
	tx.Release(guild, edition)
}

// SetDeck adds an edition and names it. If that replaces a deck, the cards that
// both have stay seen, and keep their reports. A server's own card loses its
// reports if it was changed, since that is how they are answered.
func (tx *Tx) SetDeck(owner string, deck Deck, all []games.Card) {
	if owner == BuiltInOwner {
		tx.adoptBuiltIn()
	}
	old, replaces := tx.Deck(owner, deck.Name)
	added := tx.AddEdition(deck.Edition, all)
	if replaces && old.Edition != deck.Edition {
		before := tx.readableCards(old.Edition)
		earlier := cardmatch.Earlier(before, all)
		if added {
			tx.inheritSlots(owner, old, deck.Edition, earlier)
		}
		successors := map[int]games.Card{}
		for id, was := range earlier {
			if was != cardmatch.New && (owner == BuiltInOwner || cardmatch.Unchanged(before[was], all[id])) {
				successors[was] = all[id]
			}
		}
		tx.passOnReports(owner, old.Edition, deck, successors)
	}
	tx.PutDeck(owner, deck)
}

// adoptBuiltIn names the built-in edition of format 1, which was held for good
// without a name. It is the one whose cards are worded in several languages.
func (tx *Tx) adoptBuiltIn() {
	if _, named := tx.Deck(BuiltInOwner, ""); named {
		return
	}
	for _, k := range slices.Collect(tx.keys(editions, nil)) {
		first, _ := getOr(tx, cards, key(firstText(k), uint64(0)), games.Card{})
		if len(first.Text) > 1 {
			tx.put(decks, deckKey(BuiltInOwner, ""), Deck{Edition: firstText(k)})
			return
		}
	}
}
