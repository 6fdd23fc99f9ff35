package outbox

import (
	"errors"
	"log/slog"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/store"
)

// Notices is the [Handler] of lanes that hold stored notices. A feature that
// posts in public needs no other: it stores a notice with
// [host.Transaction.Notify], and words it here when its turn comes.
type Notices struct {
	Host *host.Host
	Log  *slog.Logger

	// Word gives the delivery of a notice, or nil if there is no longer anything to
	// say. The lane and the serial are filled in afterwards.
	Word func(store.Notice) (*chat.Delivery, error)

	// Sent does what follows from a receipt, in the transaction that takes the
	// notice out of its lane. It may be nil.
	Sent func(*host.Transaction, store.Notice, chat.Receipt) error
}

// Next gives the first notice of a lane that has anything to say.
func (n Notices) Next(lane chat.Lane) (*chat.Delivery, error) {
	for {
		notice, err := host.Ask(n.Host, func(tx *store.Tx) (*store.Notice, error) {
			if notice, found := tx.FirstNotice(uint64(lane)); found {
				return &notice, nil
			}
			return nil, nil
		})
		switch {
		case errors.Is(err, store.ErrUnreadable):
			n.Log.Error("a notice cannot be read, and is dropped", "lane", uint64(lane), "error", err)
			_, err = n.Host.Transact(func(tx *host.Transaction) error {
				tx.RemoveFirstNotice(uint64(lane))
				return nil
			})
		case err != nil || notice == nil:
			return nil, err
		default:
			var delivery *chat.Delivery
			delivery, err = n.Word(*notice)
			if err != nil {
				return nil, err
			}
			if delivery != nil {
				delivery.Lane, delivery.Serial = lane, notice.Serial
				return delivery, nil
			}
			err = n.Host.FinishNotice(uint64(lane), notice.Serial, func(*host.Transaction, store.Notice) error { return nil })
		}
		if err != nil {
			return nil, err
		}
	}
}

// Done takes a notice out of its lane.
func (n Notices) Done(delivery *chat.Delivery, receipt chat.Receipt) error {
	return n.Host.FinishNotice(uint64(delivery.Lane), delivery.Serial, func(tx *host.Transaction, notice store.Notice) error {
		if n.Sent == nil {
			return nil
		}
		return n.Sent(tx, notice, receipt)
	})
}

// Stamped is the delivery of a message that is posted once. The ID of its first
// button must be that of no other message. After a kill or a lost reply the bot
// then knows the message by that ID, whatever has been posted since.
func Stamped(channel string, message chat.Message) *chat.Delivery {
	id := message.Rows[0].Buttons[0].ID
	return &chat.Delivery{Channel: channel, Message: message, Board: &chat.Board{Tag: id, Stamp: id}}
}
