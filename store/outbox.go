package store

import (
	"encoding/binary"
	"slices"
)

// NoticeKind is what a notice says.
type NoticeKind string

// The kinds of notice.
const (
	CommitmentNotice NoticeKind = "commitment" // the hash of a table's seed
	ReminderNotice   NoticeKind = "reminder"
	BlockedNotice    NoticeKind = "blocked"   // in a thread's channel: the thread takes no board
	PingNotice       NoticeKind = "ping"      // one line that calls players to a board which stays in place
	BegunNotice      NoticeKind = "begun"     // calls those who asked to a quiz that was announced
	AlertsNotice     NoticeKind = "alerts"    // a direct message that says that turn alerts are on
	RenameNotice     NoticeKind = "rename"    // gives a table's thread the names of those who play
	NoThreadNotice   NoticeKind = "no_thread" // a table was dropped, since its thread could not be opened
)

// Notice is a message that is owed, other than a table's board. It holds what to
// tell of, and is put into words when its turn comes. See [LaneKind] for its lane.
type Notice struct {
	Lane   uint64     `cbor:"1,keyasint"`
	Serial uint64     `cbor:"2,keyasint"`
	Kind   NoticeKind `cbor:"3,keyasint"`
	Tables []uint64   `cbor:"4,keyasint"`
	User   string     `cbor:"5,keyasint,omitempty"`
	Direct bool       `cbor:"6,keyasint,omitempty"`

	// Each kind says which of these it uses.
	Users    []string `cbor:"7,keyasint,omitempty"`
	Revision uint64   `cbor:"8,keyasint,omitempty"`
	Place    string   `cbor:"9,keyasint,omitempty"`
	Channel  string   `cbor:"10,keyasint,omitempty"`
	Language string   `cbor:"11,keyasint,omitempty"`
	Detail   string   `cbor:"12,keyasint,omitempty"`
	Obsolete string   `cbor:"13,keyasint,omitempty"` // a message that it takes the place of
}

// AddNotice puts a notice last in its lane.
func (tx *Tx) AddNotice(notice Notice) {
	notice.Serial = tx.next(notices)
	tx.put(notices, key(notice.Lane, notice.Serial), notice)
}

// FirstNotice gives the first notice of a lane, if it has any.
func (tx *Tx) FirstNotice(lane uint64) (notice Notice, found bool) {
	for k := range tx.keys(notices, key(lane)) {
		found = tx.get(notices, k, &notice)
		break
	}
	return notice, found
}

// HasNotice reports whether a lane has a notice.
func (tx *Tx) HasNotice(lane uint64) bool { return len(tx.firstKeys(notices, key(lane), 1)) > 0 }

// RemoveNotice takes a notice out of its lane.
func (tx *Tx) RemoveNotice(lane, serial uint64) { tx.remove(notices, key(lane, serial)) }

// RemoveFirstNotice takes the first notice out of a lane without reading it.
func (tx *Tx) RemoveFirstNotice(lane uint64) {
	for _, k := range tx.firstKeys(notices, key(lane), 1) {
		tx.remove(notices, k)
	}
}

// OwedLanes lists the lanes that have a notice or a board to deliver.
func (tx *Tx) OwedLanes() []uint64 {
	lanes := tx.numbers(redraws, nil)
	for k := range tx.keys(notices, nil) {
		lanes = append(lanes, binary.BigEndian.Uint64(k))
	}
	slices.Sort(lanes)
	return slices.Compact(lanes)
}

// ClearNotices drops all of a lane's notices.
func (tx *Tx) ClearNotices(lane uint64) { tx.removeAll(notices, key(lane)) }

// OwesBoard reports whether a table's board needs a redraw.
func (tx *Tx) OwesBoard(id uint64) bool { return len(tx.numbers(redraws, key(id))) > 0 }
