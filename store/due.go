package store

import (
	"encoding/binary"

	"spelbord/games/table"
)

// WorkKind is what a piece of due work is about.
type WorkKind uint64

// The kinds of work. The numbers are stored. Of those due at one time, tables come first, so that the
// reminders that they raise go out together.
const (
	TableWork WorkKind = iota
	UserWork           // reminders to send
	GuildWork          // data to delete

	// FirstFeatureWork is the least kind that a feature may take for its own. Such
	// work is set with [Tx.Schedule].
	FirstFeatureWork
)

// Work is an entry of the one index of all that falls due.
type Work struct {
	At    table.Instant
	Kind  WorkKind
	Table uint64 // the table's number, or that of a feature's record
	ID    string // the user, or the key of the place
}

func (w Work) key() []byte { return key(uint64(w.At), uint64(w.Kind), w.Table, w.ID) }

func workOf(k []byte) Work {
	number := func(i int) uint64 { return binary.BigEndian.Uint64(k[8*i:]) }
	return Work{table.Instant(number(0)), WorkKind(number(1)), number(2), firstText(k[24:])}
}

// Due lists the first pieces of work, at most limit, whether due yet or not.
func (tx *Tx) Due(limit int) []Work {
	var work []Work
	for _, k := range tx.firstKeys(dueIndex, nil, limit) {
		work = append(work, workOf(k))
	}
	return work
}

// Postpone moves a piece of work in the index alone, or drops it if the time is
// zero. It is for work that failed, and for an entry that its record has
// outgrown; otherwise storing a record keeps its entry right.
func (tx *Tx) Postpone(work Work, until table.Instant) { tx.reschedule(work, work.At, until) }

func (tx *Tx) reschedule(work Work, from, to table.Instant) {
	if from == to {
		return
	}
	if from != 0 {
		work.At = from
		tx.remove(dueIndex, work.key())
	}
	if to != 0 {
		work.At = to
		tx.set(dueIndex, work.key(), nil)
	}
}

// Schedule sets when a feature's work is next due, or cancels it if the time is
// zero. The work is named by its kind, its place and its number.
func (tx *Tx) Schedule(work Work, at table.Instant) {
	tx.reschedule(work, tx.Scheduled(work), at)
	if at == 0 {
		tx.remove(timers, work.timerKey())
	} else {
		tx.put(timers, work.timerKey(), at)
	}
}

// Scheduled gives when a feature's work is due, or zero.
func (tx *Tx) Scheduled(work Work) table.Instant {
	at, _ := getOr[table.Instant](tx, timers, work.timerKey(), 0)
	return at
}

func (w Work) timerKey() []byte { return key(w.ID, uint64(w.Kind), w.Table) }

func timerOf(k []byte) Work {
	return Work{Kind: WorkKind(lastNumber(k[:len(k)-8])), Table: lastNumber(k), ID: firstText(k)}
}

// table gives the table that the work is about, or 0.
func (w Work) table() uint64 {
	if w.Kind != TableWork {
		return 0
	}
	return w.Table
}
