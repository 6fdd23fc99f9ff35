package gametest

import (
	"slices"

	"spelbord/games"
)

// Deck deals from a list of cards.
type Deck struct {
	piles []games.Pile
	left  map[string][]games.Card
}

// NewDeck sorts cards into piles by category.
func NewDeck(cards []games.Card) *Deck {
	d := &Deck{left: map[string][]games.Card{}}
	for _, card := range cards {
		if d.left[card.Category] == nil {
			d.piles = append(d.piles, games.Pile{Category: card.Category})
		}
		d.left[card.Category] = append(d.left[card.Category], card)
	}
	for i := range d.piles {
		d.piles[i].Size = len(d.left[d.piles[i].Category])
	}
	return d
}

// Piles lists the categories as they were at the start.
func (d *Deck) Piles() []games.Pile { return d.piles }

// Pool is how many cards a category has left.
func (d *Deck) Pool(category string) int { return len(d.left[category]) }

// Take removes a card.
func (d *Deck) Take(category string, index int) games.Card {
	card := d.left[category][index]
	d.left[category] = slices.Delete(d.left[category], index, index+1)
	return card
}
