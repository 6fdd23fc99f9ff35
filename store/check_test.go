package store

import (
	"strings"
	"testing"

	"spelbord/games/table"
)

func problemsAfter(t *testing.T, whole []byte, harm func(*Tx)) string {
	t.Helper()
	dir := placed(t, whole)
	s := open(t, dir, unsynced)
	update(t, s, harm)
	must(t, s.Close())
	findings, err := Check(t.Context(), dir, unsynced, onlyChess)
	must(t, err)
	return strings.Join(findings.Problems, "\n")
}

func TestCheckFindsEachKindOfProblem(t *testing.T) {
	t.Parallel()
	whole := bytesOf(t, furnished(t, unsynced, 2)+"/"+fileName)
	expect := func(says string, harm func(*Tx)) {
		t.Helper()
		if got := problemsAfter(t, whole, harm); !strings.Contains(got, says) || (got == "") != (says == "") {
			t.Errorf("the check says %q, want %q", got, says)
		}
	}
	expect("", func(*Tx) {})
	expect("", func(tx *Tx) { work := tx.Due(9)[2]; tx.Postpone(work, work.At+1) })

	first := func(tx *Tx, name bucket) []byte { return tx.firstKeys(name, nil, 1)[0] }
	for _, name := range append(tableIndexes(), dueIndex, ranking) {
		expect(`is missing from the index "`+string(name), func(tx *Tx) { tx.remove(name, first(tx, name)) })
		expect(`the index "`+string(name)+`" has the stray`, func(tx *Tx) { tx.set(name, key(uint64(1), uint64(0), uint64(99), ""), nil) })
	}
	for _, name := range []bucket{openTables, finishedTables, logPages, notices, users, guilds, standings, rivalries, decks, editions, cards, seen, reports} {
		expect("cannot be read: "+string(name), func(tx *Tx) { tx.set(name, first(tx, name), []byte{format, 0xff}) })
	}
	expect("cannot be read: meta", func(tx *Tx) { tx.set(meta, key(uptimeName), []byte{format}) })
	expect("table 1: a record cannot be read", func(tx *Tx) { tx.remove(logPages, first(tx, logPages)) })
	expect("lacks card 0", func(tx *Tx) { tx.remove(cards, first(tx, cards)) })
	expect("in use, but missing", func(tx *Tx) { tx.remove(editions, first(tx, editions)) })
	expect("makes no sense", func(tx *Tx) { tx.set(dueIndex, []byte("short"), nil) })

	for says, change := range map[string]func(*table.Table){
		"has no due time":               func(t *table.Table) { t.Clock = table.Clock{} },
		"does not lead to its position": func(t *table.Table) { t.Log.Tail = t.Log.Tail[:len(t.Log.Tail)-1] },
		"replaying entry 32":            func(t *table.Table) { t.Log.Tail[0].Move = "O-O-O-O" },
		`unknown game "go"`:             func(t *table.Table) { t.Game = "go" },
		"reading a game of chess":       func(t *table.Table) { t.State = []byte{0xff} },
		"filed in the wrong place":      func(t *table.Table) { t.ID = 99 },
	} {
		expect(says, func(tx *Tx) { stored, _ := tx.Table(1); change(stored); tx.PutTable(stored) })
	}
}
