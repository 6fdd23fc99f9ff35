// Package poll stores the answers of an open table apart from the table.
//
// A table's record grows with its crowd. An answer therefore touches only three
// small records: it reads the [Poll], and rewrites its [Guest] and the [Tally]. At
// the reveal the table takes in all the answers at once, and each guest's record
// gets their result.
package poll

import (
	"cmp"
	"slices"

	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// Poll is all that an answer or a receipt needs to know of its table.
type Poll struct {
	Outline  *table.Table      `cbor:"1,keyasint"`
	Revealed int               `cbor:"2,keyasint,omitempty"` // the latest round that has been revealed
	Ranked   int               `cbor:"3,keyasint,omitempty"` // how many guests have a place
	Teams    []games.TeamScore `cbor:"4,keyasint,omitempty"`
}

// Tally counts a table's guests.
type Tally struct {
	Guests    int         `cbor:"1,keyasint,omitempty"` // who have or will get a seat, the host aside
	Answered  int         `cbor:"2,keyasint,omitempty"` // the open question
	Serial    int         `cbor:"3,keyasint,omitempty"` // of the latest answer
	Teams     map[int]int `cbor:"4,keyasint,omitempty"` // how many each has
	WantsText bool        `cbor:"5,keyasint,omitempty"`
}

// Guest is one person at an open table.
type Guest struct {
	Member table.Member `cbor:"1,keyasint"`
	Team   int          `cbor:"2,keyasint,omitempty"`

	// Label names their answer to the open question, in their language. It is empty
	// if they have none.
	Label   string   `cbor:"3,keyasint,omitempty"`
	Answers []Answer `cbor:"4,keyasint,omitempty"` // that the table has yet to take in
	Result  Result   `cbor:"5,keyasint,omitzero"`
}

// Answer is one answer of a guest's. Their last one counts.
type Answer struct {
	Serial int          `cbor:"1,keyasint"`
	Move   string       `cbor:"2,keyasint"`
	Ballot games.Ballot `cbor:"3,keyasint,omitzero"`
}

// Result is how a guest stood after the latest reveal.
type Result struct {
	Label  string `cbor:"1,keyasint,omitempty"` // of their answer in that round, if they gave one
	Gain   int    `cbor:"2,keyasint,omitempty"`
	Points int    `cbor:"3,keyasint,omitempty"`
	Place  int    `cbor:"4,keyasint,omitempty"` // 0 until an answer of theirs is revealed
}

func polls() store.Collection[Poll]    { return store.Collection[Poll]{Name: "poll"} }
func tallies() store.Collection[Tally] { return store.Collection[Tally]{Name: "poll tally"} }
func guests() store.Collection[Guest]  { return store.Collection[Guest]{Name: "poll guest"} }

// Find reads the poll of a table. Only an open table has one, from its first
// [Sync] until a while after its end.
func Find(tx *store.Tx, place string, id uint64) (Poll, bool) { return polls().Get(tx, place, id) }

// All lists the polls of a place.
func All(tx *store.Tx, place string) []Poll { return slices.Collect(polls().All(tx, place)) }

// Tally reads the poll's counts.
func (p Poll) Tally(tx *store.Tx) Tally {
	tally, _ := tallies().Get(tx, p.Outline.Guild, p.Outline.ID)
	if tally.Teams == nil {
		tally.Teams = map[int]int{}
	}
	return tally
}

// PutTally stores the poll's counts.
func (p Poll) PutTally(tx *store.Tx, tally Tally) {
	tallies().Put(tx, tally, p.Outline.Guild, p.Outline.ID)
}

// Guest reads a user's record, and reports whether they have one.
func (p Poll) Guest(tx *store.Tx, user string) (Guest, bool) {
	return guests().Get(tx, p.Outline.Guild, p.Outline.ID, user)
}

// PutGuest stores a guest.
func (p Poll) PutGuest(tx *store.Tx, guest Guest) {
	guests().Put(tx, guest, p.Outline.Guild, p.Outline.ID, guest.Member.ID)
}

// Forget deletes a guest with their unrevealed answers, and reports whether there was one.
func (p Poll) Forget(tx *store.Tx, user string) bool {
	guest, found := p.Guest(tx, user)
	if !found {
		return false
	}
	tally := p.Tally(tx)
	if guest.Label != "" {
		tally.Answered--
	}
	if guest.Team > 0 {
		tally.Teams[guest.Team]--
	}
	if guest.Result.Place == 0 && user != p.Outline.Host {
		tally.Guests-- // Only a revealed answer takes a seat for good.
	}
	p.PutTally(tx, tally)
	guests().Delete(tx, p.Outline.Guild, p.Outline.ID, user)
	return true
}

// Delete removes the poll with all its guests.
func (p Poll) Delete(tx *store.Tx) {
	guests().Delete(tx, p.Outline.Guild, p.Outline.ID)
	tallies().Delete(tx, p.Outline.Guild, p.Outline.ID)
	polls().Delete(tx, p.Outline.Guild, p.Outline.ID)
}

// Answers gives the answers that a table has yet to take in, oldest first.
func Answers(tx *store.Tx, t *table.Table) []table.Answer {
	type numbered struct {
		serial int
		table.Answer
	}
	var all []numbered
	for guest := range guests().All(tx, t.Guild, t.ID) {
		for _, answer := range guest.Answers {
			all = append(all, numbered{answer.Serial, table.Answer{Guest: guest.Member, Move: answer.Move, Ballot: answer.Ballot}})
		}
	}
	slices.SortFunc(all, func(a, b numbered) int { return cmp.Compare(a.serial, b.serial) })
	answers := make([]table.Answer, len(all))
	for i, answer := range all {
		answers[i] = answer.Answer
	}
	return answers
}
