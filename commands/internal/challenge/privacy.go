package challenge

import (
	"slices"

	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/internal/router"
	"spelbord/store"
)

// involvement leads from a person to a challenge that they have made or played.
type involvement struct {
	Place  string `cbor:"1,keyasint"`
	Number uint64 `cbor:"2,keyasint"`
}

// involvements belong to the person's own place, and are filed by number.
func involvements() store.Collection[involvement] {
	return store.Collection[involvement]{Name: "challenge_involvements"}
}

// markers are all that stays of a player who deletes their data while a challenge
// is open. They are filed by number and [puzzle.Marker], and go when it closes.
func markers() store.Collection[bool] { return store.Collection[bool]{Name: "challenge_markers"} }

func (ch *challenge) marker(user string) string {
	return puzzle.Marker(ch.Secret, ch.results().Contest, user)
}

func (ch *challenge) hasMarked(tx *store.Tx, user string) bool {
	marked, _ := markers().Get(tx, ch.Place, ch.Number, ch.marker(user))
	return marked
}

// involve gives the involvement a time of its own to go, since the purge of a server does not reach it.
func (ch *challenge) involve(tx *host.Transaction, user string) {
	involvements().Put(tx.Tx, involvement{ch.Place, ch.Number}, place.Person(user), ch.Number)
	tx.Schedule(ch.work(place.Person(user)), ch.expiry())
}

func (ch *challenge) release(tx *host.Transaction, user string) {
	involvements().Delete(tx.Tx, place.Person(user), ch.Number)
	tx.Schedule(ch.work(place.Person(user)), 0)
}

func forget(tx *host.Transaction, user string) error {
	for _, in := range slices.Collect(involvements().All(tx.Tx, place.Person(user))) {
		ch, found := challenges().Get(tx.Tx, in.Place, in.Number)
		ch.Number = in.Number
		ch.release(tx, user)
		if !found {
			continue
		}
		if _, played := ch.results().Get(tx.Tx, user); played && !ch.Closed {
			markers().Put(tx.Tx, true, ch.Place, ch.Number, ch.marker(user))
		}
		ch.results().Remove(tx.Tx, user)
		if ch.Maker == user {
			ch.Maker, ch.MakerName = "", ""
			ch.save(tx.Tx)
			if !ch.Closed {
				makers().Put(tx.Tx, "", ch.Place, ch.Number)
			}
		}
	}
	return nil
}

// personalPart is a person's part in one challenge, for the file that they download.
type personalPart struct {
	Number  uint64           `json:"number"`
	Server  string           `json:"server"`
	Channel string           `json:"channel,omitempty"`
	Name    string           `json:"name,omitempty"`
	Maker   bool             `json:"maker,omitempty"`
	Run     *puzzle.Exported `json:"run,omitempty"`
}

func findPersonal(c *router.Call, tx *store.Tx) (data any, line string) {
	var parts []personalPart
	for in := range involvements().All(tx, place.Person(c.User.ID)) {
		part := personalPart{Number: in.Number, Server: in.Place}
		if ch, found := challenges().Get(tx, in.Place, in.Number); found {
			part.Channel, part.Maker = ch.Channel, ch.Maker == c.User.ID
			if part.Maker {
				part.Name = ch.MakerName
			}
			if entry, played := ch.results().Get(tx, c.User.ID); played {
				run := entry.Run.Export()
				part.Name, part.Run = entry.Name, &run
			}
		}
		parts = append(parts, part)
	}
	if parts == nil {
		return nil, ""
	}
	return parts, c.Say("challenge.privacy", "Count", len(parts), "Days", keptDays)
}
