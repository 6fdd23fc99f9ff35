package host

import (
	"errors"
	"fmt"

	"spelbord/commands/catalog"
	"spelbord/commands/internal/announce"
	"spelbord/commands/internal/quiz/poll"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// Ref names a table as a request may: within its own place, and within a channel
// if one is given. Without a number it is the table open there.
type Ref struct {
	Guild   string // the key of the place
	Channel string
	ID      uint64
}

// Find loads the table that a request names. One in another place is refused
// just as one that does not exist.
func Find(tx *store.Tx, ref Ref) (*table.Table, error) {
	id := ref.ID
	if id == 0 {
		id = tx.OpenTableIn(ref.Channel)
	}
	if id == 0 {
		return nil, games.Refuse("no_table")
	}
	t, err := tx.Table(id)
	if errors.Is(err, store.ErrNoTable) || err == nil && (t.Guild != ref.Guild || ref.Channel != "" && t.Channel != ref.Channel) {
		return nil, games.Refuse("no_such_game")
	}
	return t, err
}

// Change makes a change to a table, and returns when it is on disk. The lanes
// that it leaves deliveries in are the caller's to see to.
func (h *Host) Change(ref Ref, change func(*table.Visit) error) (t *table.Table, lanes []uint64, err error) {
	lanes, err = h.Transact(func(tx *Transaction) (err error) {
		t, err = Find(tx.Tx, ref)
		if err != nil {
			return err
		}
		return tx.Visit(t, change)
	})
	return t, lanes, err
}

// Visit changes and stores a table that this transaction has loaded. It is the
// one way that a table changes, and does all that the change brings with it.
func (tx *Transaction) Visit(t *table.Table, change func(*table.Visit) error) error {
	entry, err := GameOf(t)
	if err != nil {
		return err
	}
	v := &table.Visit{Table: t, Rules: entry.Game, Now: tx.Now}
	v.FullLog = func() ([]games.Entry, error) { return tx.Log(t) }
	v.Answers = func() []table.Answer { return poll.Answers(tx.Tx, t) }
	if t.Cards.Edition != "" {
		v.Deck = &dealer{tx: tx.Tx, table: t}
	}
	phase, began, before := t.Phase, t.Began, announce.Before{Board: t.Board, Revision: t.Revision}

	lost, ongoing := downtime(tx.Tx, t.Guild, tx.cutOffSince, tx.Now)
	v.Arrive(lost)
	if ongoing {
		// The deadline moves for as long as the outage lasts. If the board followed it,
		// the arrival of each board would ask for another.
		t.Board.Serial = before.Board.Serial
	}
	err = change(v)
	if errors.Is(err, table.ErrSnapshot) {
		return fmt.Errorf("%w: table %d: %w", store.ErrUnreadable, t.ID, err)
	}
	if err != nil {
		return err
	}
	err = v.Depart()
	if err != nil {
		return err
	}

	if began == 0 && t.Began != 0 {
		err = tx.begin(t, entry.Spec())
		if err != nil {
			return err
		}
	}
	tx.renameThread(t)
	if users := announce.Settle(v, before, tx.hasPanel(t)); len(users) > 0 {
		tx.ping(t, users, "")
	}
	tx.alert(v, before.Board.Serial == 0)
	for _, user := range v.Remind {
		tx.oweReminder(user, t)
	}
	if t.Open {
		err = poll.Sync(tx.Tx, v)
		if err != nil {
			return err
		}
	}
	if phase != table.Over && t.Phase == table.Over {
		err = tx.finish(t)
		if err != nil {
			return err
		}
	}
	tx.PutTable(t)

	tx.expect(t.Due())
	if t.Board.Serial != before.Board.Serial {
		tx.lanes = append(tx.lanes, t.ID)
	}
	if t.NeedsComputer() && t.Clock.Think.Sub(tx.Now) < restAfterFault/2 {
		tx.computers = append(tx.computers, t.ID)
	}
	return nil
}

// begin owes the hash of a new game's seed, and tells the listeners that it has begun.
func (tx *Transaction) begin(t *table.Table, spec games.Spec) error {
	if spec.Chance && !t.Offstage() {
		tx.AddNotice(store.Notice{Lane: t.ID, Kind: store.CommitmentNotice, Tables: []uint64{t.ID}})
	}
	for _, listener := range tx.host.begun {
		err := listener(tx, t)
		if err != nil {
			return err
		}
	}
	return nil
}

// finish lets go of what a table held, and tells the listeners that it has ended.
func (tx *Transaction) finish(t *table.Table) error {
	for _, listener := range tx.host.finished {
		err := listener(tx, t)
		if err != nil {
			return err
		}
	}
	tx.keepPlace(t.Guild)
	if t.Cards.Edition != "" {
		tx.Release(t.Guild, t.Cards.Edition)
	}
	return nil
}

// visitEach changes several tables. One that cannot be read is passed over, so
// that it does not hold up the rest.
func (tx *Transaction) visitEach(ids []uint64, change func(*table.Visit) error) error {
	for _, t := range Readable(tx.Tx, ids) {
		err := tx.Visit(t, change)
		if err != nil {
			return err
		}
	}
	return nil
}

// tickTable does what has fallen due at a table.
func tickTable(tx *Transaction, work store.Work) (table.Instant, error) {
	t, err := tx.Table(work.Table)
	if errors.Is(err, store.ErrNoTable) || err == nil && t.Phase == table.Over {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	err = tx.Visit(t, (*table.Visit).Tick)
	return t.Due(), err
}

func placeOfTable(tx *store.Tx, work store.Work) string {
	for _, t := range Readable(tx, []uint64{work.Table}) {
		return t.Guild
	}
	return ""
}

// Readable loads those of some tables that exist and can be read.
func Readable(tx *store.Tx, ids []uint64) []*table.Table {
	var tables []*table.Table
	for _, id := range ids {
		if t, err := tx.Table(id); err == nil {
			tables = append(tables, t)
		}
	}
	return tables
}

// GameOf gives the game that a table plays.
func GameOf(t *table.Table) (catalog.Entry, error) {
	entry, found := catalog.Find(t.Game)
	if !found {
		return entry, fmt.Errorf("%w: table %d plays the unknown game %q", store.ErrUnreadable, t.ID, t.Game)
	}
	return entry, nil
}

// Position loads a table's game, and its state, which is nil until it has begun.
func Position(t *table.Table) (catalog.Entry, games.State, error) {
	entry, err := GameOf(t)
	if err != nil || t.Began == 0 {
		return entry, nil, err
	}
	state, err := entry.Load(t.State)
	if err != nil {
		return entry, nil, fmt.Errorf("%w: table %d: %w", store.ErrUnreadable, t.ID, err)
	}
	return entry, state, nil
}
