package store

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"spelbord/games/table"
)

// entries is contents without the sequences and the store's own notes.
func entries(t *testing.T, s *Store) map[string]string {
	all := contents(t, s)
	maps.DeleteFunc(all, func(k, _ string) bool { return !strings.Contains(k, " ") || strings.HasPrefix(k, string(meta)) })
	return all
}

func TestAPurgeTakesAllOfAServerAndNothingElse(t *testing.T) {
	t.Parallel()
	dir := furnished(t, unsynced, 3)
	s := open(t, dir, unsynced)
	want := entries(t, s)
	update(t, s, func(tx *Tx) {
		spoilt := furnish(tx, "gone-b", purgeShare+5)
		tx.set(openTables, key(spoilt.ID), []byte{format})
		tx.set(finishedTables, key(spoilt.ID+1), []byte{format})
		playing := furnish(tx, "gone-a", 5)
		playing.Cards.Edition = "gone-a-edition"
		tx.Hold(playing.Cards.Edition)
		tx.PutTable(playing)
		tx.RemoveDeck("gone-a", "ours")
	})
	// In one transaction, as when they share a commit.
	update(t, s, func(tx *Tx) {
		equal(t, "the shares", []bool{tx.PurgeGuild("gone-b"), tx.PurgeGuild("gone-b"), tx.PurgeGuild("gone-a")}, "[false true true]")
	})
	same(t, entries(t, s), want)
	equal(t, "what holds them before a compaction", holders(t, dir, "gone-"), []string{fileName})
	u, _ := upkeep(0, 1, time.Hour)
	s.newMaintenance(u, noon).round(t.Context(), noon)
	equal(t, "what holds them", holders(t, dir, "gone-"), "[]")
	same(t, entries(t, s), want)
	sound(t, s)
}

func forget(t *testing.T, s *Store, user string) (shares int) {
	for done := false; !done; shares++ {
		update(t, s, func(tx *Tx) {
			done = tx.ForgetUser(user, func(t *table.Table) { t.Forget(user); tx.PutTable(t) })
		})
	}
	return shares
}

func TestAForgottenUserLeavesTheFileAndThenTheBackups(t *testing.T) {
	t.Parallel()
	dir := furnished(t, unsynced, purgeShare+5)
	s := open(t, dir, unsynced)
	u, log := upkeep(24*time.Hour, 9, 48*time.Hour)
	s.newMaintenance(u, noon).round(t.Context(), noon.Add(settling))
	update(t, s, func(tx *Tx) {
		playing, _ := tx.Table(1)
		finish(tx, playing)
		tx.set(finishedTables, key(uint64(2)), []byte("\x01 unreadable, and names home-ann"))
	})
	equal(t, "the number of shares", forget(t, s, "home-ann"), 2)
	must(t, s.Close())
	equal(t, "the number of files that hold her", len(holders(t, dir, "home-ann")), 2)

	s = open(t, dir, unsynced) // The compaction is still owed after a restart.
	chores := s.newMaintenance(u, noon.Add(time.Hour))
	chores.round(t.Context(), noon.Add(time.Hour))
	equal(t, "what holds her", holders(t, dir, "home-ann"), []string{filepath.Base(listBackups(dir)[0].path)})
	for hours := range 49 {
		chores.round(t.Context(), noon.Add(settling+time.Duration(hours)*time.Hour))
	}
	equal(t, "what holds her in the end", holders(t, dir, "home-ann"), "[]")
	equal(t, "the number of compactions", strings.Count(log.String(), "compacted"), 1)
	view(t, s, func(tx *Tx) {
		equal(t, "her opponent's games", len(tx.TablesOf("home-bo")), purgeShare+5)
		equal(t, "the leaders", tx.Leaders("home", "chess", 9), tx.StandingsOf("home-bo"))
	})
	sound(t, s)
}

func TestDeletionsShareACompaction(t *testing.T) {
	t.Parallel()
	s := open(t, t.TempDir(), unsynced)
	u, log := upkeep(0, 1, time.Hour)
	chores := s.newMaintenance(u, noon)
	for i := range 5 {
		forget(t, s, "ann")
		chores.round(t.Context(), noon.Add(time.Duration(i)*glance))
	}
	equal(t, "the compactions at once", strings.Count(log.String(), "compacted"), 1)
	chores.round(t.Context(), noon.Add(time.Hour))
	chores.round(t.Context(), noon.Add(2*time.Hour))
	equal(t, "the compactions in all", strings.Count(log.String(), "compacted"), 2)
}
