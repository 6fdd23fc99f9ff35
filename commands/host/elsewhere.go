package host

import (
	"slices"
	"strconv"

	"spelbord/commands/internal/announce"
	"spelbord/commands/internal/place"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// This file is for the places that the gateway does not list: direct messages, group
// chats, and servers without the bot. Nothing tells the bot when one of them is gone.

const (
	// idleKept is how long such a place's data outlives its last game.
	idleKept = 180 * day

	// mostTablesElsewhere is how many open tables one person may have opened in such places.
	mostTablesElsewhere = 25
)

// mayOpenElsewhere refuses a person who has opened too many tables in such places.
func (tx *Transaction) mayOpenElsewhere(o Opening) error {
	ids := tx.OpenTablesOf(o.Seating.Host.ID)
	if place.OnGateway(o.Guild) || len(ids) < mostTablesElsewhere {
		return nil
	}
	opened := slices.DeleteFunc(Readable(tx.Tx, ids), func(t *table.Table) bool {
		return t.Host != o.Seating.Host.ID || place.OnGateway(t.Guild)
	})
	if len(opened) >= mostTablesElsewhere {
		return games.Refuse("too_many_elsewhere", "Max", mostTablesElsewhere)
	}
	return nil
}

// keepPlace puts off the deletion of such a place, since it is in use.
func (tx *Transaction) keepPlace(key string) (until table.Instant) {
	if place.OnGateway(key) {
		return 0
	}
	guild, _ := tx.Guild(key)
	guild.PurgeAt = tx.Now.Add(idleKept)
	tx.PutGuild(guild)
	tx.expect(guild.PurgeAt)
	return guild.PurgeAt
}

// forgetDirect deletes a user's direct messages as a place, since its key names them.
func (h *Host) forgetDirect(user string) (err error) {
	for done := false; !done && err == nil; {
		_, err = h.Transact(func(tx *Transaction) error {
			_, used := tx.Guild(place.Direct(user))
			done = !used || tx.PurgeGuild(place.Direct(user))
			return nil
		})
	}
	return err
}

// AwaitRequest records that no token could post a table's board, which the next
// request there will show. If an edit has shown it and only its ping is missing,
// that is enough at a table that has ended.
func (h *Host) AwaitRequest(id, serial uint64, edited string) error {
	return h.withTable(id, func(tx *Transaction, t *table.Table) error {
		err := tx.Visit(t, func(v *table.Visit) error {
			if edited != "" && v.Phase == table.Over {
				v.Shown(serial, edited)
			} else {
				v.AwaitRequest(serial)
			}
			return nil
		})
		tx.dropIfUnplayed(t)
		return err
	})
}

// alert owes a direct message to those who have asked for one, and whose turn it
// has become at a table where the bot cannot call them. One who is watching gets it
// only if they stay idle.
func (tx *Transaction) alert(v *table.Visit, opened bool) {
	if !v.AnswerOnly || v.NewTurn == nil && !opened {
		return
	}
	for _, member := range v.Members() {
		if !v.WaitsFor(member.ID) || v.NewTurn != nil && v.NewTurn.Actor == member.ID || !tx.User(member.ID).Alerts {
			continue
		}
		tx.oweReminderAt(member.ID, v.Table, tx.Now.Add(announce.Patience(v, member.ID)))
	}
}

// SetAlerts turns a user's turn alerts on or off. The first one is sent at once, so
// that they find out now if they cannot be reached.
func (h *Host) SetAlerts(id, locale string, on bool) (lanes []uint64, err error) {
	return h.Transact(func(tx *Transaction) error {
		user := tx.User(id)
		if inbox, err := strconv.ParseUint(id, 10, 64); err == nil && on && !user.Alerts {
			user.InboxClosed = false
			tx.Notify(store.Notice{Lane: store.InboxLane.Lane(inbox), Kind: store.AlertsNotice, User: id, Direct: true})
		}
		user.Alerts, user.Locale = on, locale
		tx.PutUser(id, user)
		return nil
	})
}
