package host

import (
	"errors"

	"spelbord/games/table"
	"spelbord/store"
)

// Shown records the message that now shows the board of a serial.
func (h *Host) Shown(id, serial uint64, message string) error {
	return h.withTable(id, func(s *sitting, t *table.Table) error {
		err := s.visit(t, func(v *table.Visit) error {
			v.Shown(serial, message)
			v.SetBlocked(false)
			return nil
		})
		s.dropIfUnplayed(t)
		return err
	})
}

// Refused records that Discord would not take a table's board. The first time,
// a text board is tried, since it may be only pictures that are forbidden. After
// that the clock stops, and the board is tried again now and then. If it is a
// thread that forbids it, as a locked one does, the thread's channel is told.
func (h *Host) Refused(id, serial uint64, forbidden bool) error {
	return h.withTable(id, func(s *sitting, t *table.Table) error {
		err := s.visit(t, func(v *table.Visit) error {
			if !v.Board.Plain {
				v.SetPlain(true)
				return nil
			}
			if forbidden && v.Parent != "" && v.Phase == table.Playing && v.Clock.Blocked == 0 {
				s.AddNotice(store.Notice{Lane: id, Kind: store.BlockedNotice, Tables: []uint64{id}})
			}
			v.Shown(serial, "")
			v.SetBlocked(true)
			return nil
		})
		s.dropIfUnplayed(t)
		return err
	})
}

// Gone ends a table whose channel turns out not to exist.
func (h *Host) Gone(id uint64) error { return h.withTable(id, (*sitting).endUnseen) }

func (h *Host) withTable(id uint64, change func(*sitting, *table.Table) error) error {
	_, err := h.transact(func(s *sitting) error {
		t, err := s.Table(id)
		if err != nil {
			return err
		}
		return change(s, t)
	})
	if errors.Is(err, store.ErrNoTable) {
		return nil
	}
	return err
}

// SetAside stops trying to show a table that cannot be read.
func (h *Host) SetAside(id uint64) error {
	return h.store.Update(func(tx *store.Tx) error {
		tx.SetAside(id, "")
		tx.ClearNotices(id)
		return nil
	})
}

// Noticed records that a notice was sent, or never will be. If a direct message
// was refused, that inbox is not tried again, and the reminder goes to the
// tables' channels instead.
func (h *Host) Noticed(lane, serial uint64, refused bool) error {
	return h.unasked(func(s *sitting) error {
		notice, found := s.FirstNotice(lane)
		s.RemoveNotice(lane, serial)
		if !found || notice.Serial != serial || !refused || !notice.Direct {
			return nil
		}
		user := s.User(notice.User)
		user.Direct, user.InboxClosed = false, true
		s.PutUser(notice.User, user)
		for _, t := range Readable(s.Tx, notice.Tables) {
			s.oweReminder(notice.User, t)
		}
		return nil
	})
}
