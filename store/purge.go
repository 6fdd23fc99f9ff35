package store

import (
	"encoding/binary"

	"spelbord/games/table"
)

// purgeShare is how many tables one transaction deletes or clears of a user.
const purgeShare = 200

// PurgeGuild deletes a share of what is stored about a server, and reports
// whether that was the last of it. The file is compacted afterwards.
func (tx *Tx) PurgeGuild(id string) bool {
	share := tx.firstKeys(guildTables, key(id), purgeShare)
	for _, k := range share {
		t, err := tx.Table(lastNumber(k))
		if err != nil {
			tx.dropUnreadable(lastNumber(k))
			continue
		}
		if t.Phase != table.Over && t.Cards.Edition != "" {
			tx.Release(id, t.Cards.Edition)
		}
		tx.DeleteTable(t)
	}
	if len(share) == purgeShare {
		return false
	}
	done := tx.purgeFeatures(id) && tx.purgeScores(id)
	if !done {
		return false
	}
	// An edition belongs to one server, so whatever else holds it has just gone.
	for _, deck := range tx.Decks(id) {
		tx.deleteEdition(deck.Edition)
	}
	tx.PutGuild(Guild{ID: id}) // takes it out of the due index
	for _, name := range []bucket{decks, guildOpen, standings, ranking, rivalries, scoreOrder, seen, reports, guilds} {
		tx.removeAll(name, key(id))
	}
	tx.erased()
	return true
}

// tableIndexes lists the indexes that lead to tables, other than the due index.
func tableIndexes() []bucket {
	return []bucket{redraws, channelIndex, latestIndex, guildOpen, guildTables, userOpen, userTables}
}

// tableOf gives the table that an entry is about, or 0.
func (tx *Tx) tableOf(name bucket, k []byte) uint64 {
	switch {
	case name == channelIndex || name == latestIndex:
		return tx.number(name, firstText(k))
	case len(k) < 8:
		return 0
	case name == logPages:
		return binary.BigEndian.Uint64(k)
	case name == dueIndex:
		return workOf(k).table()
	}
	return lastNumber(k)
}

// dropUnreadable deletes a table that cannot say where it is indexed, by going
// through every index. That is slow, and rare.
func (tx *Tx) dropUnreadable(id uint64) {
	for _, name := range []bucket{openTables, finishedTables, logPages, notices} {
		tx.removeAll(name, key(id))
	}
	for _, name := range append(tableIndexes(), dueIndex) {
		var found [][]byte
		for k := range tx.keys(name, nil) {
			if tx.tableOf(name, k) == id {
				found = append(found, k)
			}
		}
		for _, k := range found {
			tx.remove(name, k)
		}
	}
}
