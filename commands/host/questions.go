package host

import (
	"slices"

	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// Ask answers a question from one consistent state of the store.
func Ask[T any](h *Host, question func(*store.Tx) (T, error)) (answer T, err error) {
	err = h.store.View(func(tx *store.Tx) (err error) {
		answer, err = question(tx)
		return err
	})
	return answer, err
}

// User gives a user's settings.
func (h *Host) User(id string) (store.User, error) {
	return Ask(h, func(tx *store.Tx) (store.User, error) { return tx.User(id), nil })
}

// Server gives the settings of a place.
func (h *Host) Server(place string) (store.Guild, error) {
	return Ask(h, func(tx *store.Tx) (store.Guild, error) {
		server, _ := tx.Guild(place)
		return server, nil
	})
}

// Table gives the table that a request names.
func (h *Host) Table(ref Ref) (*table.Table, error) {
	return Ask(h, func(tx *store.Tx) (*table.Table, error) { return Find(tx, ref) })
}

// Game gives a table with its whole log, both as they stood at one moment.
func (h *Host) Game(id uint64) (t *table.Table, log []games.Entry, err error) {
	err = h.store.View(func(tx *store.Tx) error {
		t, err = tx.Table(id)
		if err != nil {
			return err
		}
		log, err = tx.Log(t)
		return err
	})
	return t, log, err
}

// OpenTablesOf lists the tables that a user sits at or is invited to, in every
// place, with their deadlines as they stand after any outage.
func (h *Host) OpenTablesOf(user string) ([]*table.Table, error) {
	return Ask(h, func(tx *store.Tx) ([]*table.Table, error) {
		tables := Readable(tx, tx.OpenTablesOf(user))
		for _, t := range tables {
			(&table.Visit{Table: t}).Arrive(Downtime(tx, t.Guild, h.Now()))
		}
		return tables, nil
	})
}

// OpenTablesIn lists a place's open tables, with that of one channel first.
func (h *Host) OpenTablesIn(place, channel string) ([]*table.Table, error) {
	return Ask(h, func(tx *store.Tx) ([]*table.Table, error) {
		here := tx.OpenTableIn(channel)
		others := slices.DeleteFunc(tx.OpenTablesOn(place), func(id uint64) bool { return id == here })
		return Readable(tx, append([]uint64{here}, others...)), nil
	})
}

// Numbered gives a table by its number alone, for what no request has asked for.
func (h *Host) Numbered(id uint64) (*table.Table, error) {
	return Ask(h, func(tx *store.Tx) (*table.Table, error) { return tx.Table(id) })
}

// Tables gives those of some tables that exist and can be read.
func (h *Host) Tables(ids []uint64) ([]*table.Table, error) {
	return Ask(h, func(tx *store.Tx) ([]*table.Table, error) { return Readable(tx, ids), nil })
}

// OwedTo says what a table's lane holds. The table is nil unless its board is owed.
func (h *Host) OwedTo(id uint64) (t *table.Table, noticed bool, err error) {
	err = h.store.View(func(tx *store.Tx) (err error) {
		noticed = tx.HasNotice(id)
		if tx.OwesBoard(id) {
			t, err = tx.Table(id)
		}
		return err
	})
	return t, noticed, err
}

// Results is what is known of one player in one game in one place.
type Results struct {
	Standing store.Standing
	Rivals   map[string]store.Tally
	Leaders  []store.Standing
}

// Results gives a player's standing and the best of the leaderboard. The rivals
// are the asker alone, unless the player asks about themselves.
func (h *Host) Results(place, game, player, asker string, leaders int) (Results, error) {
	const rivalsSearched = 100
	return Ask(h, func(tx *store.Tx) (Results, error) {
		r := Results{Standing: tx.Standing(place, game, player), Leaders: tx.Leaders(place, game, leaders)}
		r.Rivals = map[string]store.Tally{asker: tx.Rivalry(place, game, player, asker)}
		if player == asker {
			r.Rivals = tx.Rivals(place, game, player, rivalsSearched)
		}
		return r, nil
	})
}
