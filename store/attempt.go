package store

import "maps"

// Attempt makes a part of a change. If that part fails it is undone, and the rest
// of the change can go on.
func (tx *Tx) Attempt(part func() error) error {
	earlier, filed := tx.undo, maps.Clone(tx.filed)
	tx.undo = nil
	err := part()
	if err != nil {
		tx.fail(tx.takeBack())
		tx.undo, tx.filed = nil, filed
	}
	tx.undo = append(earlier, tx.undo...)
	return err
}
