package host

import (
	"errors"

	"spelbord/games/table"
)

// Policy is what users are told of how this bot's operator handles their data.
type Policy struct {
	Address    string // of the privacy policy, or of the operator
	BackupDays int    // the most that a backup is kept; 0 if none are
}

// Policy gives the operator's policy.
func (h *Host) Policy() Policy { return h.policy }

// Forget deletes a user's data. They leave their open tables, as by resigning,
// and stay in their opponents' games without a name. Many games take several
// transactions, so that other people's moves get in between.
func (h *Host) Forget(user string) (err error) {
	for done := false; !done && err == nil; {
		err = h.unasked(func(s *sitting) error {
			for _, t := range Readable(s.Tx, s.OpenTablesOf(user)) {
				if err := s.leaveForGood(t, user); err != nil {
					return err
				}
			}
			done = s.ForgetUser(user, func(t *table.Table) {
				t.Forget(user)
				s.PutTable(t)
				if t.Board.Owed() {
					s.lanes = append(s.lanes, t.ID)
				}
			})
			return nil
		})
	}
	return err
}

// leaveForGood ends a game that cannot go on without the user, since a fault in
// one game must not stand in the way of a deletion.
func (s *sitting) leaveForGood(t *table.Table, user string) error {
	if t.Open && t.Host != user {
		return nil // there is no seat to give up
	}
	failed := s.visit(t, func(v *table.Visit) error { return v.Leave(user) })
	if failed == nil {
		return nil
	}
	t, err := s.Table(t.ID)
	if err == nil {
		err = s.visit(t, func(v *table.Visit) error { v.Abort(); return nil })
	}
	if err != nil {
		return errors.Join(failed, err)
	}
	return nil
}
