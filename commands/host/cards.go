package host

import (
	"errors"

	"spelbord/games"
	"spelbord/games/table"
	"spelbord/games/timeline/deck"
	"spelbord/store"
)

// DeckOption is the option that names the deck of a game of cards.
const DeckOption = "deck"

// giveCards ties a new table to the cards that its options choose, and makes sure
// that its game can start with them.
func (tx *Transaction) giveCards(t *table.Table, game games.Game, setup games.Setup) error {
	name := setup.Options[DeckOption]
	from, err := tx.findDeck(t.Guild, name)
	if err != nil {
		return err
	}
	tx.Hold(from.Edition)
	t.Cards = table.Cards{Edition: from.Edition, Piles: tx.Piles(from.Edition)}
	tryStart := func() error {
		setup.Piles = t.Cards.Piles
		_, err := games.Replay(game, setup, games.Seed{}, nil, nil)
		return err
	}
	choice, err := deck.ChoiceOf(setup.Options)
	if err != nil {
		return err
	}
	// The whole deck is tried first, so that an unknown category is not blamed on the choice.
	if err := tryStart(); choice.All() || err != nil && tooFewCards(err) == nil {
		return err
	}
	all := deck.BuiltIn()
	if name != "" {
		all = tx.CardTraits(from.Edition)
	}
	t.Cards.Chosen, t.Cards.Piles = choose(all, choice)
	err = tryStart()
	if few := tooFewCards(err); few != nil && len(t.Cards.Piles) > 0 {
		return games.Refuse("few_chosen", few.Args...)
	} else if err != nil {
		return games.Refuse("none_chosen") // in the deck, or in its chosen category
	}
	return nil
}

// tooFewCards gives the refusal of a game that has too few cards to start, or nil for any other error.
func tooFewCards(err error) *games.Refusal {
	var refusal *games.Refusal
	if errors.As(err, &refusal) && refusal.Code == "few_cards" {
		return refusal
	}
	return nil
}

// choose gives the IDs of the cards that a choice has, and the piles that they make.
func choose(all []games.Card, choice deck.Choice) (chosen store.Bits, piles []games.Pile) {
	for _, card := range all {
		if !choice.Has(card) {
			continue
		}
		chosen.Set(card.ID)
		if len(piles) == 0 || piles[len(piles)-1].Category != card.Category {
			piles = append(piles, games.Pile{Category: card.Category})
		}
		piles[len(piles)-1].Size++
	}
	return chosen, piles
}
