package store

import (
	"encoding/binary"
	"time"

	"spelbord/games/table"
)

// WorkKind is what a piece of due work is about.
type WorkKind uint64

// The kinds of work. Of those due at one time, tables come first, so that the
// reminders that they raise go out together.
const (
	TableWork WorkKind = iota
	UserWork           // reminders to send
	GuildWork          // data to delete
)

// Work is an entry of the one index of all that falls due.
type Work struct {
	At    table.Instant
	Kind  WorkKind
	Table uint64 // for TableWork
	ID    string // the user or the guild
}

func (w Work) key() []byte { return key(uint64(w.At), uint64(w.Kind), w.Table, w.ID) }

func workOf(k []byte) Work {
	number := func(i int) uint64 { return binary.BigEndian.Uint64(k[8*i:]) }
	return Work{table.Instant(number(0)), WorkKind(number(1)), number(2), firstText(k[24:])}
}

// Due lists the first pieces of work, at most limit, whether due yet or not.
func (tx *Tx) Due(limit int) []Work {
	var work []Work
	for k := range tx.keys(dueIndex, nil) {
		if work = append(work, workOf(k)); len(work) == limit {
			break
		}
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
	if work.At = from; from != 0 {
		tx.remove(dueIndex, work.key())
	}
	if work.At = to; to != 0 {
		tx.set(dueIndex, work.key(), nil)
	}
}

// Uptime is what is needed to give back the time that the bot was away.
type Uptime struct {
	Alive    table.Instant `cbor:"1,keyasint"` // when it was last known to hear Discord
	Downtime time.Duration `cbor:"2,keyasint"` // in total, ever
}

// Uptime reads the bot's uptime.
func (tx *Tx) Uptime() Uptime {
	uptime, _ := getOr(tx, meta, key(uptimeName), Uptime{})
	return uptime
}

// PutUptime stores the bot's uptime.
func (tx *Tx) PutUptime(uptime Uptime) { tx.put(meta, key(uptimeName), uptime) }
