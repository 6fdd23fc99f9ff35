package decks

import (
	"errors"

	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/games"
	"spelbord/store"
)

// errNotAgreed means that a name has another deck than the caller agreed to replace.
var errNotAgreed = errors.New("replacing that deck has not been agreed")

// stored is one of a server's decks. It is zero where there is none.
type stored struct {
	store.Deck
	size int
}

func measure(tx *store.Tx, own store.Deck) stored {
	measured := stored{Deck: own}
	for _, pile := range tx.Piles(own.Edition) {
		measured.size += pile.Size
	}
	return measured
}

func storedDecks(c *router.Call) ([]stored, error) {
	return host.Ask(c.Host, func(tx *store.Tx) (all []stored, _ error) {
		for _, own := range tx.Decks(c.Place.Key) {
			all = append(all, measure(tx, own))
		}
		return all, nil
	})
}

func storedDeck(c *router.Call, name string) (stored, error) {
	return host.Ask(c.Host, func(tx *store.Tx) (stored, error) {
		own, _ := tx.Deck(c.Place.Key, name)
		return measure(tx, own), nil
	})
}

// Names lists the own decks of the caller's server.
func Names(c *router.Call) ([]string, error) {
	return host.Ask(c.Host, func(tx *store.Tx) (names []string, _ error) {
		for _, own := range tx.Decks(c.Place.Key) {
			names = append(names, own.Name)
		}
		return names, nil
	})
}

func storedCategories(c *router.Call, name string) ([]string, error) {
	return host.Ask(c.Host, func(tx *store.Tx) ([]string, error) { return host.Categories(tx, c.Place.Key, name), nil })
}

func storedCards(c *router.Call, name string) ([]games.Card, error) {
	return host.Ask(c.Host, func(tx *store.Tx) ([]games.Card, error) { return host.DeckCards(tx, c.Place.Key, name) })
}

// storeDeck adds a deck, if its name still has the edition given, or none if that
// is empty. So nobody replaces a deck that a colleague has uploaded meanwhile.
func storeDeck(c *router.Call, name, replaces string, cards []games.Card) error {
	_, err := c.Host.Transact(func(tx *host.Transaction) error {
		if old, found := tx.Deck(c.Place.Key, name); found && old.Edition != replaces {
			return errNotAgreed
		}
		_, err := tx.AddDeck(c.Place.Key, name, cards)
		return err
	})
	return err
}

func storedReports(c *router.Call) ([]store.Report, error) {
	return host.Ask(c.Host, func(tx *store.Tx) ([]store.Report, error) { return tx.Reports(c.Place.Key), nil })
}

func clearReports(c *router.Call, picks func(store.Report) bool) (count int, err error) {
	_, err = c.Host.Transact(func(tx *host.Transaction) error {
		count = tx.ClearReports(c.Place.Key, picks)
		return nil
	})
	return count, err
}
