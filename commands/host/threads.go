package host

import (
	"cmp"
	"context"
	"errors"
	"time"

	"spelbord/commands/chat"
	"spelbord/games/table"
	"spelbord/store"
)

// firstTry is how long a request waits for its thread. After that the table's
// lane takes over, and can wait for minutes.
const firstTry = 2 * time.Second

// OpenInThread opens a table in a new thread of o.Parent. The table and the need
// for its thread are stored first, so that a kill loses neither. One attempt is
// then made at once. If that settles nothing, the table that is returned has no
// channel yet, and its lane goes on trying. If Discord refuses the thread, the
// table is dropped, and the error is a [chat.NoThread].
func (h *Host) OpenInThread(ctx context.Context, o Opening, discord chat.Discord) (t *table.Table, lanes []uint64, err error) {
	o.Channel, o.PublicThread = "", true
	_, err = h.Transact(func(tx *Transaction) error {
		opened, err := tx.Open(o)
		if err == nil { // The number of a refused table goes to the next one.
			t = opened
			h.threads.Store(t.ID, true)
		}
		return err
	})
	if t != nil {
		defer h.threads.Delete(t.ID)
	}
	if err != nil {
		return nil, nil, err
	}

	ctx, cancel := context.WithTimeout(ctx, firstTry)
	defer cancel()
	thread, err := discord.OpenThread(ctx, t.Parent, t.Thread.Name)
	if errors.Is(err, chat.ThreadFiltered) {
		thread, err = discord.OpenThread(ctx, t.Parent, t.Thread.PlainName)
	}
	if why := chat.NoThread(""); errors.As(err, &why) {
		failed := h.withTable(t.ID, (*Transaction).dropThreadless)
		return nil, nil, cmp.Or(failed, err)
	}
	if err == nil {
		err = h.ThreadOpened(t.ID, thread)
	}
	if err != nil {
		h.log.Warn("a thread is left for later", "table", t.ID, "error", err)
		thread = ""
	}
	t.Channel = thread
	return t, []uint64{t.ID}, nil
}

// OpeningThread reports whether a request is opening a table's thread right now.
// The table's lane must then leave that alone.
func (h *Host) OpeningThread(id uint64) bool {
	_, opening := h.threads.Load(id)
	return opening
}

// ThreadOpened moves a table into the thread that it was owed.
func (h *Host) ThreadOpened(id uint64, thread string) error {
	return h.withTable(id, func(tx *Transaction, t *table.Table) error { return tx.enterThread(t, thread) })
}

// ThreadRefused drops a table whose thread can never be opened. If there is a
// reason to give, its host is told in the parent channel. Without one, the parent is
// gone or the game is over. A fixture is kept, and waits.
func (h *Host) ThreadRefused(id uint64, why chat.NoThread) error {
	return h.withTable(id, func(tx *Transaction, t *table.Table) error {
		if runningFixture(t) && why == "" {
			return tx.LoseChannel(t.Guild, t.Parent)
		}
		if t.Fixture != nil {
			return tx.stall(t, why)
		}
		err := tx.dropThreadless(t)
		if err != nil || why == "" || t.Host == "" {
			return err
		}
		tx.Notify(store.Notice{Lane: id, Kind: store.NoThreadNotice, User: t.Host, Channel: t.Parent, Language: t.Language, Detail: string(why)})
		return nil
	})
}

// dropThreadless deletes a table that nobody has ever seen.
func (tx *Transaction) dropThreadless(t *table.Table) error {
	if t.Phase != table.Over {
		err := tx.Visit(t, func(v *table.Visit) error {
			v.Abort()
			return nil
		})
		if err != nil {
			return err
		}
	}
	tx.DeleteTable(t)
	return nil
}
