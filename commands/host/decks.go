package host

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"sync"

	"github.com/fxamacker/cbor/v2"

	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/store"
)

// mostDecks is how many decks a server may keep.
const mostDecks = 25

// digest names some values by their stored form. That leaves out a card's empty
// fields, so a new field renames no edition until a card has a value in it.
func digest(values ...any) string {
	sum := sha256.New()
	mode, err := cbor.CoreDetEncOptions().EncMode()
	write := func(value any) {
		if err == nil {
			err = mode.NewEncoder(sum).Encode(value)
		}
	}
	for _, value := range values {
		cards, isDeck := value.([]games.Card)
		if !isDeck {
			write(value)
		}
		// One at a time, since the encoder would otherwise hold several copies of a whole deck.
		for _, card := range cards {
			write(card)
		}
	}
	if err != nil {
		panic(err) // texts and cards can always be encoded
	}
	return hex.EncodeToString(sum.Sum(nil)[:8])
}

var builtInEdition = sync.OnceValue(func() string { return digest(deck.BuiltIn()) })

// findDeck finds a server's deck, or the built-in one by the empty name. That one is
// stored like any other, so that an upgrade cannot change it under a game. To
// keep a deck's cards as they are now, hold its edition.
func (tx *Transaction) findDeck(place, name string) (store.Deck, error) {
	if name != "" {
		return ownDeck(tx.Tx, place, name)
	}
	current := store.Deck{Edition: builtInEdition()}
	if stored, _ := tx.Deck(store.BuiltInOwner, ""); stored != current {
		tx.SetDeck(store.BuiltInOwner, current, deck.BuiltIn())
	}
	return current, nil
}

func ownDeck(tx *store.Tx, place, name string) (store.Deck, error) {
	own, found := tx.Deck(place, name)
	if !found {
		return own, games.Refuse("no_such_deck", "Name", name)
	}
	return own, nil
}

// DeckCards gives all the cards of a server's deck, or of the built-in one by the
// empty name. [deck.Choice] picks among them. The caller must not change them.
func DeckCards(tx *store.Tx, place, name string) ([]games.Card, error) {
	if name == "" {
		return deck.BuiltIn(), nil
	}
	own, err := ownDeck(tx, place, name)
	if err != nil {
		return nil, err
	}
	return tx.Cards(own.Edition), nil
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

// AddDeck stores a server's deck, in place of any of that name.
func (tx *Transaction) AddDeck(place, name string, cards []games.Card) (store.Deck, error) {
	old, replaces := tx.Deck(place, name)
	if !replaces && len(tx.Decks(place)) >= mostDecks {
		return old, games.Refuse("too_many_decks", "Max", mostDecks)
	}
	tx.NoteServer(place)
	// An edition takes over what the server remembers of the one before it, so
	// the same cards in another deck, or after other cards, are another edition.
	added := store.Deck{Name: name, Edition: digest(place, strings.ToLower(name), old.Edition, cards)}
	tx.SetDeck(place, added, cards)
	return added, nil
}

// RemoveDeck forgets a server's deck. Games that use it go on.
func (h *Host) RemoveDeck(guild, name string) error {
	_, err := h.Transact(func(tx *Transaction) error {
		if !tx.RemoveDeck(guild, name) {
			return games.Refuse("no_such_deck", "Name", name)
		}
		return nil
	})
	return err
}
