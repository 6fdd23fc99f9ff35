package host

import (
	"errors"
	"math"

	"spelbord/games/table"
	"spelbord/store"
)

// Policy is what users are told of how this bot's operator handles their data.
type Policy struct {
	Address    string // of the privacy policy, or of the operator
	BackupDays int    // the most that a backup is kept; 0 if none are
}

// Policy gives the operator's policy.
func (h *Host) Policy() Policy { return h.policy }

// Holdings is what the tables have stored about one user.
type Holdings struct {
	HasSettings bool
	Tables      []uint64 // that they have sat at, oldest first
	Open        int      // how many they sit at now
	Standings   []store.Standing
	Rivals      []map[string]store.Tally // for each standing
}

// Holdings gives what the tables have stored about a user.
func (h *Host) Holdings(user string) (Holdings, error) {
	return Ask(h, func(tx *store.Tx) (Holdings, error) {
		held := Holdings{HasSettings: tx.HasUser(user), Tables: tx.TablesOf(user), Open: len(tx.OpenTablesOf(user)), Standings: tx.StandingsOf(user)}
		for _, s := range held.Standings {
			held.Rivals = append(held.Rivals, tx.Rivals(s.Guild, s.Game, s.User, math.MaxInt))
		}
		return held, nil
	})
}

// Forget deletes a user's data. They leave their open tables, as by resigning,
// and stay in their opponents' games without a name. Many games take several
// transactions, so that other people's moves get in between.
func (h *Host) Forget(user string) (err error) {
	listeners := h.forgotten
	for done := false; !done && err == nil; listeners = nil {
		err = h.Unasked(func(tx *Transaction) error {
			for _, listener := range listeners {
				err := listener(tx, user)
				if err != nil {
					return err
				}
			}
			for _, t := range Readable(tx.Tx, tx.OpenTablesOf(user)) {
				err := tx.leaveForGood(t, user)
				if err != nil {
					return err
				}
			}
			done = tx.ForgetUser(user, func(t *table.Table) {
				t.Forget(user)
				tx.PutTable(t)
				if t.Board.Owed() {
					tx.lanes = append(tx.lanes, t.ID)
				}
			})
			return nil
		})
	}
	if err != nil {
		return err
	}
	return h.forgetDirect(user)
}

// leaveForGood ends a game that cannot go on without the user, since a fault in
// one game must not stand in the way of a deletion.
func (tx *Transaction) leaveForGood(t *table.Table, user string) error {
	if t.Open && t.Host != user {
		return nil // there is no seat to give up
	}
	failed := tx.Visit(t, func(v *table.Visit) error { return v.Leave(user) })
	if failed == nil {
		return nil
	}
	t, err := tx.Table(t.ID) // The visit that failed may have changed the loaded table.
	if err == nil {
		err = tx.Visit(t, func(v *table.Visit) error { v.Abort(); return nil })
	}
	if err != nil {
		return errors.Join(failed, err)
	}
	return nil
}
