package store

import "maps"

// Attempt makes a part of a change. If that part fails it is undone, and the rest
// of the change can go on.
func (tx *Tx) Attempt(part func() error) error {
	earlier, loaded := tx.undo, maps.Clone(tx.loaded)
	tx.undo = nil
	err := part()
	if err != nil {
		tx.fail(tx.takeBack())
		tx.undo, tx.loaded = nil, loaded
	}
	tx.undo = append(earlier, tx.undo...)
	return err
}
