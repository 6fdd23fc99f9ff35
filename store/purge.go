package store

import "math"

// purgeShare is how many tables one call of [Tx.PurgeGuild] deletes.
const purgeShare = 200

// PurgeGuild deletes a share of what is stored about a server whose tables have
// all ended, and reports whether that was the last of it.
func (tx *Tx) PurgeGuild(id string) bool {
	ids := tx.TablesOn(id, "", math.MaxUint64, purgeShare)
	for _, number := range ids {
		if t, err := tx.Table(number); err == nil {
			tx.DeleteTable(t)
			continue
		}
		for _, name := range []bucket{openTables, finishedTables, logPages} {
			tx.removeAll(name, key(number))
		}
		tx.remove(guildTables, key(id, number))
	}
	if len(ids) == purgeShare {
		return false
	}
	for _, deck := range tx.Decks(id) {
		tx.RemoveDeck(id, deck.Name)
	}
	tx.PutGuild(Guild{ID: id}) // takes it out of the due index
	for _, name := range []bucket{guildOpen, standings, ranking, rivalries, seen, reports, guilds} {
		tx.removeAll(name, key(id))
	}
	return true
}
