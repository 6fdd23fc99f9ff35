package challenge

import (
	"time"

	"spelbord/commands/host"
	"spelbord/commands/internal/puzzle"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// work is the challenge's due work in a place, which is its server or a person who is involved in it.
func (ch *challenge) work(place string) store.Work {
	return store.Work{Kind: closingWork, ID: place, Table: ch.Number}
}

// tick closes a challenge when its time comes, and deletes it when it has been kept long enough.
func tick(tx *host.Transaction, work store.Work) (table.Instant, error) {
	ch, found := challenges().Get(tx.Tx, work.ID, work.Table)
	switch {
	case !found: // The place is a person's, and the challenge has gone with its server or is about to expire.
		involvements().Delete(tx.Tx, work.ID, work.Table)
		return 0, nil
	case ch.isOpen(tx.Now):
		return ch.Closes, nil
	case !ch.Closed:
		ch.close(tx)
		ch.postAnswers(tx)
		return ch.expiry(), nil
	case ch.expiry() > tx.Now:
		return ch.expiry(), nil
	}
	users := ch.results().Clear(tx.Tx)
	for _, user := range append(users, ch.Maker) {
		ch.release(tx, user)
	}
	if len(users) == puzzle.ClearShare {
		return tx.Now.Add(time.Second), nil
	}
	challenges().Delete(tx.Tx, ch.Place, ch.Number)
	if number, _ := latest().Get(tx.Tx, ch.Place, ch.Channel); number == ch.Number {
		latest().Delete(tx.Tx, ch.Place, ch.Channel)
	}
	return 0, nil
}

// close ends the play. A run that is unfinished keeps the points that it has.
func (ch *challenge) close(tx *host.Transaction) {
	ch.Closed, ch.Closes, ch.Secret = true, min(ch.Closes, tx.Now), games.Seed{}
	ch.save(tx.Tx)
	makers().Delete(tx.Tx, ch.Place, ch.Number)
	markers().Delete(tx.Tx, ch.Place, ch.Number)
	tx.Schedule(ch.work(ch.Place), ch.expiry())
}
