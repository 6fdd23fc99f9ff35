package host

import (
	"spelbord/games/table"
	"spelbord/store"
)

// nameThread names the thread that a new table is owed, now that its seats are laid.
// A fixture's thread is named by its event.
func nameThread(t *table.Table, o Opening) {
	if t.Thread == nil || t.Fixture != nil {
		return
	}
	t.Thread = o.NameThread(t)
	if t.Phase == table.Lobby {
		t.NamedFor = t.Roster()
	}
}

// renameThread gives a table's own thread a new name as its game begins, if others play
// than those it was named for. Discord allows few renames, so a thread gets only this one.
func (tx *Transaction) renameThread(t *table.Table) {
	if t.NamedFor == 0 || t.Began == 0 {
		return
	}
	if t.NamedFor != t.Roster() {
		tx.AddNotice(store.Notice{Lane: t.ID, Kind: store.RenameNotice})
	}
	t.NamedFor = 0
}
