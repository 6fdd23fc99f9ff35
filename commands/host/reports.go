package host

import (
	"slices"

	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// ReportAs notes that a user thinks that a card which a table has revealed is
// wrong. Each user counts once for a card.
func (h *Host) ReportAs(user string, ref Ref, id int) (games.Card, error) {
	return h.report(ref, id, []string{user})
}

func (h *Host) report(ref Ref, id int, by []string) (card games.Card, err error) {
	_, err = h.Transact(func(tx *Transaction) error {
		t, err := Find(tx.Tx, ref)
		if err != nil {
			return err
		}
		current, err := tx.findDeck(t.Guild, t.Options[DeckOption])
		if err != nil || !slices.Contains(t.Cards.Revealed, id) {
			return games.Refuse("report_too_late")
		}
		card, err = tx.cardNow(t, id, current.Edition)
		if err != nil {
			return err
		}
		tx.AddReport(t.Guild, current.Edition, store.Report{Deck: current.Name, Card: card, Last: tx.Now, By: by})
		return nil
	})
	return card, err
}

// cardNow finds a card that a table was dealt in its deck's present edition. The
// table's own edition may be gone, but its log has a copy of the card.
func (tx *Transaction) cardNow(t *table.Table, id int, edition string) (games.Card, error) {
	if t.Cards.Edition == edition {
		return tx.Card(edition, id), nil
	}
	log, err := tx.Log(t)
	if err != nil {
		return games.Card{}, err
	}
	for _, entry := range slices.Backward(log) {
		at := slices.IndexFunc(entry.Dealt, func(dealt games.Dealt) bool { return dealt.Card.ID == id })
		if at < 0 {
			continue
		}
		if card, found := tx.SameCard(edition, entry.Dealt[at].Card); found {
			return card, nil
		}
	}
	return games.Card{}, games.Refuse("card_changed")
}
