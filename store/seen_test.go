package store

import (
	"fmt"
	"testing"

	"spelbord/games"
)

func numbered(from, to int) (all []games.Card) {
	for n := from; n < to; n++ {
		all = append(all, games.Card{ID: len(all), Year: n, Text: map[string]string{"": fmt.Sprint("Card ", n)}})
	}
	return all
}

func seenYears(tx *Tx, deckName string) (years []int) {
	deck, _ := tx.Deck("g", deckName)
	memory := tx.Memory("g", deck.Edition)
	for _, card := range tx.Cards(deck.Edition) {
		if memory.Has(card.ID) {
			years = append(years, card.Year)
		}
	}
	return years
}

func see(tx *Tx, edition string, ids ...int) {
	memory := tx.Memory("g", edition)
	for _, id := range ids {
		memory.Add(id)
	}
	tx.PutMemory(memory)
}

func TestReplacingADeckOftenLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	s := open(t, t.TempDir(), unsynced)
	empty := entries(t, s)
	update(t, s, func(tx *Tx) {
		for round := range 20 {
			edition := fmt.Sprint("e", round)
			tx.SetDeck("g", Deck{Name: "d", Edition: edition}, numbered(1+8*round, 17+8*round))
			if round > 0 {
				equal(t, "the years seen", seenYears(tx, "d"), []int{8 + 8*round})
			}
			see(tx, edition, 0, 15)
		}
		equal(t, "the bytes remembered", len(tx.Seen("g", "e0")), 2)
	})
	update(t, s, func(tx *Tx) { tx.RemoveDeck("g", "d") })
	same(t, entries(t, s), empty)
	sound(t, s)
}

func TestDecksThatSharedAnEditionGoTheirOwnWays(t *testing.T) {
	t.Parallel()
	s := open(t, t.TempDir(), unsynced)
	update(t, s, func(tx *Tx) {
		tx.AddEdition("shared", numbered(1, 5))
		tx.PutDeck("g", Deck{Name: "a", Edition: "shared"})
		tx.PutDeck("g", Deck{Name: "b", Edition: "shared"})
		see(tx, "shared", 0, 3)
		tx.SetDeck("g", Deck{Name: "a", Edition: "next"}, numbered(3, 7))
		see(tx, "next", 3)
		equal(t, "the years seen of each", [][]int{seenYears(tx, "a"), seenYears(tx, "b")}, "[[4 6] [1 4]]")
	})
	sound(t, s)
}

func TestADamagedDeckCanBeReplaced(t *testing.T) {
	t.Parallel()
	s := open(t, t.TempDir(), unsynced)
	update(t, s, func(tx *Tx) {
		tx.SetDeck("g", Deck{Name: "d", Edition: "old"}, numbered(1, 5))
		see(tx, "old", 2)
		tx.set(cards, key("old", uint64(1)), []byte{format, 0xff})
		tx.set(decks, deckKey("g", "other"), []byte{format, 0xff})
		tx.SetDeck("g", Deck{Name: "d", Edition: "new"}, numbered(2, 6))
		equal(t, "the years seen", seenYears(tx, "d"), "[3]")
	})
}
