package host

import (
	"context"

	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/store"
)

// This file has methods that the bot no longer calls. They stay because they were released.

// AddDeck stores a server's deck, and reports whether it replaced another.
func (h *Host) AddDeck(guild, name string, cards []games.Card) (replaced bool, err error) {
	_, err = h.Transact(func(tx *Transaction) (err error) {
		_, replaced = tx.Deck(guild, name)
		_, err = tx.AddDeck(guild, name, cards)
		return err
	})
	return replaced, err
}

// ChangeGuild changes the settings of a place.
func (h *Host) ChangeGuild(id string, change func(*store.Guild) error) (server store.Guild, err error) {
	_, err = h.Transact(func(tx *Transaction) (err error) {
		server, err = tx.ChangeServer(id, change)
		return err
	})
	return server, err
}

// Labour is [Host.Background] for work that is nobody's in particular.
func (h *Host) Labour(ctx context.Context, work func()) error {
	return h.Background(ctx, "", func(context.Context) { work() })
}

// Noticed records that a table's notice or a reminder was sent, or never will be.
func (h *Host) Noticed(lane, serial uint64, refused bool) error {
	receipt := chat.Receipt{}
	if refused {
		receipt.Failure = chat.Forbidden
	}
	return h.FinishNotice(lane, serial, func(tx *Transaction, notice store.Notice) error { return tx.NoticeSent(notice, receipt) })
}

// Report is [Host.ReportAs] for nobody known, and so counts each time.
func (h *Host) Report(ref Ref, id int) (card games.Card, err error) { return h.report(ref, id, nil) }

// Shown is [Host.BoardShown] for a board that cleared no messages away.
func (h *Host) Shown(id, serial uint64, message string) error {
	return h.BoardShown(id, serial, message, nil)
}
