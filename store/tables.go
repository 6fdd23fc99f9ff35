package store

import (
	"errors"
	"fmt"
	"slices"

	"spelbord/games"
	"spelbord/games/table"
)

// Errors of [Tx.Table].
var (
	ErrNoTable    = errors.New("there is no such table")
	ErrUnreadable = errors.New("a record cannot be read")
)

// logPage is how many entries of a log are filed together.
const logPage = 16

// indexState is how a table stood in the indexes when it was loaded, so that
// storing it touches only what has changed.
type indexState struct {
	stored, over, owed bool
	channel            string // empty while the table's thread is owed
	due                table.Instant
	serial             uint64
	logged             int
	members, playing   []string
}

func indexStateOf(t *table.Table) indexState {
	state := indexState{stored: true, over: t.Phase == table.Over, owed: t.Board.Sendable(), due: t.Due()}
	state.channel, state.serial, state.logged = t.Channel, t.Board.Serial, t.Log.Filed
	for _, member := range t.Members() {
		if member.ID != "" {
			state.members = append(state.members, member.ID)
		}
	}
	if !state.over {
		state.playing = t.Everyone()
	}
	return state
}

func (state indexState) bucket() bucket {
	if state.over {
		return finishedTables
	}
	return openTables
}

// NewTableID gives a number that no table has had.
func (tx *Tx) NewTableID() uint64 { return tx.next(openTables) }

// Table loads a table. One that cannot be read fails only this call, so that
// the caller can go on without it.
func (tx *Tx) Table(id uint64) (*table.Table, error) {
	t := new(table.Table)
	found, err := tx.read(openTables, key(id), t)
	if !found && err == nil {
		found, err = tx.read(finishedTables, key(id), t)
	}
	if found {
		err = tx.attachPiles(t, tx.piles)
	}
	switch {
	case err != nil:
		return nil, err
	case !found:
		return nil, ErrNoTable
	case tx.bolt.Writable():
		tx.noteLoaded(id, indexStateOf(t))
	}
	return t, nil
}

func (tx *Tx) noteLoaded(id uint64, state indexState) {
	if tx.loaded == nil {
		tx.loaded = map[uint64]indexState{}
	}
	tx.loaded[id] = state
}

// PutTable stores a new table, or one that this transaction has loaded, and
// keeps the log's pages and every index in step with it.
func (tx *Tx) PutTable(t *table.Table) {
	if t.Guild == "" {
		tx.fail(fmt.Errorf("%w: table %d has no place", errNoOwner, t.ID))
	}
	before := tx.loaded[t.ID]
	tx.fileLog(t, before)
	after := indexStateOf(t)
	if before.stored && before.over != after.over {
		tx.remove(before.bucket(), key(t.ID))
	}
	if after.over {
		// Games end in about the order that they began, and do not grow afterwards.
		tx.bucket(finishedTables).FillPercent = 0.9
	}
	tx.put(after.bucket(), key(t.ID), tx.filePiles(t))
	tx.index(t, before, after)
	tx.noteLoaded(t.ID, after)
}

// DeleteTable removes a table that this transaction has loaded.
func (tx *Tx) DeleteTable(t *table.Table) {
	before := tx.loaded[t.ID]
	tx.remove(before.bucket(), key(t.ID))
	tx.removeAll(logPages, key(t.ID))
	tx.ClearNotices(t.ID)
	tx.index(t, before, indexState{})
	delete(tx.loaded, t.ID)
}

// fileLog moves full pages out of a running table's record. A finished table
// takes its whole log back in, where it needs the least room.
func (tx *Tx) fileLog(t *table.Table, before indexState) {
	if t.Phase == table.Over && t.Log.Filed > 0 {
		log, err := tx.Log(t)
		tx.fail(err)
		t.Log.Filed, t.Log.Tail = 0, log
	}
	if t.Log.Filed < before.logged {
		tx.removeAll(logPages, key(t.ID))
	}
	for t.Phase != table.Over && len(t.Log.Tail) >= logPage {
		tx.put(logPages, key(t.ID, uint64(t.Log.Filed)), t.Log.Tail[:logPage])
		t.Log.Filed, t.Log.Tail = t.Log.Filed+logPage, t.Log.Tail[logPage:]
	}
}

// Log reads a table's whole log.
func (tx *Tx) Log(t *table.Table) ([]games.Entry, error) {
	log := make([]games.Entry, 0, t.Log.Len())
	for len(log) < t.Log.Filed {
		var page []games.Entry
		if _, err := tx.read(logPages, key(t.ID, uint64(len(log))), &page); err != nil || len(page) == 0 {
			return nil, errors.Join(ErrUnreadable, err)
		}
		log = append(log, page...)
	}
	return append(log, t.Log.Tail...), nil
}

func (tx *Tx) index(t *table.Table, before, after indexState) {
	id := key(t.ID)
	wasOpen, isOpen := before.stored && !before.over, after.stored && !after.over
	tx.mark(guildTables, key(t.Guild, t.ID), before.stored, after.stored)
	tx.mark(guildOpen, key(t.Guild, t.ID), wasOpen, isOpen)
	// A table that was set aside may have lost its channel to another table.
	stays := wasOpen && isOpen && before.channel == after.channel
	if wasOpen && !stays && tx.OpenTableIn(before.channel) == t.ID {
		tx.remove(channelIndex, key(before.channel))
	}
	if isOpen && !stays && after.channel != "" {
		tx.set(channelIndex, key(after.channel), id)
	}
	// Setting a table aside also removes this entry, so each new board writes it again.
	tx.mark(redraws, id, before.owed && (!after.owed || before.serial == after.serial), after.owed)
	if after.over && !before.over && t.Began != 0 && t.Channel != "" {
		tx.set(latestIndex, key(t.Channel), id)
	} else if !after.stored && tx.number(latestIndex, t.Channel) == t.ID {
		tx.remove(latestIndex, key(t.Channel))
	}
	tx.reschedule(Work{Kind: TableWork, Table: t.ID}, before.due, after.due)
	tx.markUsers(userOpen, before.playing, after.playing, func(user string) []byte { return key(user, t.ID) })
	tx.markUsers(userTables, before.members, after.members, func(user string) []byte { return key(user, t.Guild, t.ID) })
}

// mark adds an index entry that has come to apply, or removes one that no longer does.
func (tx *Tx) mark(name bucket, k []byte, was, is bool) {
	if is && !was {
		tx.set(name, k, nil)
	} else if was && !is {
		tx.remove(name, k)
	}
}

func (tx *Tx) markUsers(name bucket, before, after []string, keyOf func(string) []byte) {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for _, user := range slices.Concat(before, after) {
		tx.mark(name, keyOf(user), slices.Contains(before, user), slices.Contains(after, user))
	}
}

func (tx *Tx) number(name bucket, channel string) uint64 {
	if value := tx.bucket(name).Get(key(channel)); len(value) == 8 {
		return lastNumber(value)
	}
	return 0
}

// OpenTableIn gives the number of a channel's open table, or 0.
func (tx *Tx) OpenTableIn(channel string) uint64 { return tx.number(channelIndex, channel) }

// LatestGameIn gives the number of the last game that ended in a channel, or 0.
func (tx *Tx) LatestGameIn(channel string) uint64 { return tx.number(latestIndex, channel) }

// OpenTablesOf lists the tables that a user sits at, or is invited to.
func (tx *Tx) OpenTablesOf(user string) []uint64 { return tx.numbers(userOpen, key(user)) }

// OpenTablesOn lists a server's open tables.
func (tx *Tx) OpenTablesOn(guild string) []uint64 { return tx.numbers(guildOpen, key(guild)) }

// TablesOn lists at most limit of a server's tables below a number, newest
// first. If user is not empty, they are the ones that the user has sat at.
func (tx *Tx) TablesOn(guild, user string, below uint64, limit int) []uint64 {
	if user == "" {
		return tx.newest(guildTables, key(guild), below, limit)
	}
	return tx.newest(userTables, key(user, guild), below, limit)
}

// SetAside takes a table that cannot be read out of the indexes that would keep
// its channel busy. Its record stays, for a restore or a repair.
func (tx *Tx) SetAside(id uint64, channel string) {
	if tx.OpenTableIn(channel) == id {
		tx.remove(channelIndex, key(channel))
	}
	tx.remove(redraws, key(id))
}
