package host

import (
	"time"

	"spelbord/commands/chat"
	"spelbord/games/table"
	"spelbord/store"
)

// A fixture that Discord refuses is tried again after as long as it has waited so
// far, within these limits.
const (
	soonestRetry = 5 * time.Second
	latestRetry  = time.Hour
)

// OnFixture adds a listener for a running fixture that has got or lost its thread,
// or whose board is refused or gets through again. While it cannot be shown, why is
// the reason, and its clock waits.
func (h *Host) OnFixture(listener func(tx *Transaction, t *table.Table, why chat.NoThread) error) {
	h.fixtures = append(h.fixtures, listener)
}

// OnChannelGone adds a listener for deleted channels and threads. It is called
// before their tables end. An empty channel stands for all of a server's.
func (h *Host) OnChannelGone(listener func(tx *Transaction, place, channel string) error) {
	h.channelsGone = append(h.channelsGone, listener)
}

func (tx *Transaction) tellOfFixture(t *table.Table, why chat.NoThread) error {
	for _, listener := range tx.host.fixtures {
		err := listener(tx, t, why)
		if err != nil {
			return err
		}
	}
	return nil
}

func runningFixture(t *table.Table) bool { return t.Fixture != nil && t.Phase != table.Over }

// layFixture readies a new fixture for its thread, or for being played without one.
func layFixture(t *table.Table, o Opening) {
	t.Fixture, t.Seats = o.Fixture, o.Seating.Again
	if t.Offstage() {
		t.Thread = nil
	} else {
		t.Fixture.Thread = *t.Thread
	}
}

// enterThread moves a table into its thread. Each thread of a fixture begins with
// the hash of its seed.
func (tx *Transaction) enterThread(t *table.Table, thread string) error {
	chance := false
	err := tx.Visit(t, func(v *table.Visit) error {
		v.EnterThread(thread)
		chance = v.Rules.Spec().Chance
		return nil
	})
	if err != nil || t.Fixture == nil {
		return err
	}
	tx.ClearNotices(t.ID)
	if chance {
		tx.AddNotice(store.Notice{Lane: t.ID, Kind: store.CommitmentNotice, Tables: []uint64{t.ID}})
	}
	return tx.tellOfFixture(t, "")
}

// loseThread lets a running fixture go on in a new thread.
func (tx *Transaction) loseThread(t *table.Table) error {
	if t.Thread != nil {
		return nil
	}
	tx.ClearNotices(t.ID)
	err := tx.Visit(t, func(v *table.Visit) error {
		v.LoseThread()
		return nil
	})
	if err != nil {
		return err
	}
	return tx.tellOfFixture(t, "")
}

// stall gives up on a fixture's present board, stops its clock, and sets when the
// board is tried again.
func (tx *Transaction) stall(t *table.Table, why chat.NoThread) error {
	tx.ClearNotices(t.ID)
	err := tx.Visit(t, func(v *table.Visit) error {
		v.Shown(v.Board.Serial, "")
		if v.Phase == table.Over {
			v.Thread = nil
			return nil
		}
		v.SetBlocked(true)
		v.Clock.Retry = v.Now.Add(min(max(v.Now.Sub(v.Clock.Blocked), soonestRetry), latestRetry))
		return nil
	})
	if err != nil || t.Phase == table.Over {
		return err
	}
	return tx.tellOfFixture(t, why)
}

// LoseChannel ends what was going on in a channel and its threads, or in all of a
// server if the channel is empty. A fixture outlives its own thread.
func (tx *Transaction) LoseChannel(guild, channel string) error {
	for _, listener := range tx.host.channelsGone {
		err := listener(tx, guild, channel)
		if err != nil {
			return err
		}
	}
	for _, t := range Readable(tx.Tx, tx.OpenTablesOn(guild)) {
		var err error
		switch {
		case channel == "" || t.Parent == channel:
			err = tx.endUnseen(t)
		case t.Channel == channel:
			err = tx.loseOwnChannel(t)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (tx *Transaction) loseOwnChannel(t *table.Table) error {
	if runningFixture(t) {
		return tx.loseThread(t)
	}
	return tx.endUnseen(t)
}
