package host

import (
	"math"

	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// PastGame gives a game of a place with its whole log, in whichever channel it
// was played. Without a number it is the current or latest game of the channel.
// The log is read only if admit gives no error.
func (h *Host) PastGame(ref Ref, admit func(*table.Table) error) (t *table.Table, log []games.Entry, err error) {
	err = h.store.View(func(tx *store.Tx) error {
		id := ref.ID
		if id == 0 {
			id = latestGame(tx, ref.Channel)
		}
		if id == 0 {
			return games.Refuse("no_history")
		}
		t, err = Find(tx, Ref{Guild: ref.Guild, ID: id})
		if err != nil {
			return err
		}
		if err := admit(t); err != nil {
			return err
		}
		log, err = tx.Log(t)
		return err
	})
	return t, log, err
}

func latestGame(tx *store.Tx, channel string) uint64 {
	if open, err := tx.Table(tx.OpenTableIn(channel)); err == nil && open.Began != 0 {
		return open.ID
	}
	return tx.LatestGameIn(channel)
}

// PastGames lists a user's latest games in a place, and then the place's other
// games, of those that have begun and are visible.
func (h *Host) PastGames(place, user string, visible func(*table.Table) bool) ([]*table.Table, error) {
	// Each of the two lists ends after so many games, or so many tables looked at.
	const most, searched = 50, 500
	return Ask(h, func(tx *store.Tx) (tables []*table.Table, _ error) {
		seen := map[uint64]bool{}
		for _, whose := range []string{user, ""} {
			full := len(tables) + most
			for _, id := range tx.TablesOn(place, whose, math.MaxUint64, searched) {
				if seen[id] || len(tables) == full {
					continue
				}
				seen[id] = true
				if t, err := tx.Table(id); err == nil && t.Began != 0 && visible(t) {
					tables = append(tables, t)
				}
			}
		}
		return tables, nil
	})
}
