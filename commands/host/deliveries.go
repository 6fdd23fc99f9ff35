package host

import (
	"errors"
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/internal/place"
	"spelbord/games/table"
	"spelbord/store"
)

// BoardShown records the message that now shows the board of a serial, and the
// messages that were deleted along with the old board.
func (h *Host) BoardShown(id, serial uint64, message string, deleted []string) error {
	return h.withTable(id, func(tx *Transaction, t *table.Table) error {
		if slices.Contains(deleted, t.Board.Ping.Message) {
			t.Board.Ping = table.Ping{}
		}
		mended := runningFixture(t) && t.Clock.Blocked != 0 && t.Thread == nil
		err := tx.Visit(t, func(v *table.Visit) error {
			v.Shown(serial, message)
			v.SetBlocked(false)
			return nil
		})
		if err == nil && mended {
			err = tx.tellOfFixture(t, "")
		}
		tx.dropIfUnplayed(t)
		return err
	})
}

// Refused records that Discord would not take a table's board. The first time,
// a text board is tried, since it may be only pictures that are forbidden. After
// that the clock stops, and the board is tried again now and then. If it is a
// thread that forbids it, as a locked one does, the thread's channel is told.
func (h *Host) Refused(id, serial uint64, forbidden bool) error {
	return h.withTable(id, func(tx *Transaction, t *table.Table) error {
		if t.Fixture != nil && t.Board.Plain {
			return tx.stall(t, chat.ThreadClosed)
		}
		err := tx.Visit(t, func(v *table.Visit) error {
			if forbidden && place.IsDirect(v.Guild) {
				// The person takes no direct messages from the bot, but their own requests can be answered.
				v.AnswerOnly = true
				v.Wake()
				return nil
			}
			if !v.Board.Plain {
				v.SetPlain(true)
				return nil
			}
			if forbidden && v.Parent != "" && v.Phase == table.Playing && v.Clock.Blocked == 0 {
				tx.AddNotice(store.Notice{Lane: id, Kind: store.BlockedNotice, Tables: []uint64{id}})
			}
			v.Shown(serial, "")
			v.SetBlocked(true)
			return nil
		})
		tx.dropIfUnplayed(t)
		return err
	})
}

// Gone ends a table whose channel turns out not to exist. A fixture gets a new thread.
func (h *Host) Gone(id uint64) error { return h.withTable(id, (*Transaction).loseOwnChannel) }

// withTable changes a table for its own lane. Any other lane that this concerns is woken.
func (h *Host) withTable(id uint64, change func(*Transaction, *table.Table) error) error {
	err := h.Unasked(func(tx *Transaction) error {
		t, err := tx.Table(id)
		if err != nil {
			return err
		}
		err = change(tx, t)
		tx.lanes = slices.DeleteFunc(tx.lanes, func(lane uint64) bool { return lane == id })
		return err
	})
	if errors.Is(err, store.ErrNoTable) {
		return nil
	}
	return err
}

// SetAside stops trying to show a table that cannot be read. Its notices stay,
// for when it has been restored.
func (h *Host) SetAside(id uint64) error {
	_, err := h.Transact(func(tx *Transaction) error {
		tx.SetAside(id, "")
		return nil
	})
	return err
}

// FinishNotice takes a notice out of its lane, and in the same transaction does
// what follows from that.
func (h *Host) FinishNotice(lane, serial uint64, then func(*Transaction, store.Notice) error) error {
	return h.Unasked(func(tx *Transaction) error {
		notice, found := tx.FirstNotice(lane)
		tx.RemoveNotice(lane, serial)
		if !found || notice.Serial != serial {
			return nil
		}
		return then(tx, notice)
	})
}

// NoticeSent does what follows from the sending of a table's notice or a reminder.
// A ping is remembered, so that it can be deleted. If a direct message was
// refused, that inbox is not tried again, and the reminder goes to the tables'
// channels instead.
func (tx *Transaction) NoticeSent(notice store.Notice, receipt chat.Receipt) error {
	if notice.Kind == store.PingNotice && receipt.Message != "" {
		for _, t := range Readable(tx.Tx, notice.Tables) {
			t.Board.Ping = table.Ping{Message: receipt.Message, Revision: notice.Revision, Deadline: t.Clock.Deadline}
			if t.Offer != nil && slices.ContainsFunc(notice.Users, t.Asks) {
				t.Board.Ping.Offer = t.Offer.Number
			}
			tx.PutTable(t)
		}
	}
	if notice.Kind == store.PingNotice && receipt.Failure != chat.Delivered && receipt.Failure != chat.NoToken {
		// A board finds out what is wrong with the channel, and stops the clock for it.
		return tx.visitEach(notice.Tables, func(v *table.Visit) error {
			v.Repost()
			return nil
		})
	}
	if notice.Direct && receipt.Failure != chat.Delivered {
		user := tx.User(notice.User)
		user.Direct, user.Alerts, user.InboxClosed = false, false, true
		tx.PutUser(notice.User, user)
		for _, t := range Readable(tx.Tx, notice.Tables) {
			tx.oweReminder(notice.User, t)
		}
	}
	return nil
}
