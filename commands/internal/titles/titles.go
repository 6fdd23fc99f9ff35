// Package titles keeps what each person has won on a server. A title outlives
// the event that it was won in.
package titles

import (
	"slices"

	"spelbord/games/table"
	"spelbord/store"
)

// Title is one win. The numbers in the tags are the stored format.
type Title struct {
	Name string        `cbor:"1,keyasint"`
	Game string        `cbor:"2,keyasint"`
	Won  table.Instant `cbor:"3,keyasint"`
}

// stored has the user and the event's number for its id.
func stored() store.Collection[Title] { return store.Collection[Title]{Name: "titles"} }

// Award gives a user the title of an event.
func Award(tx *store.Tx, place, user string, event uint64, title Title) {
	stored().Put(tx, title, place, user, event)
}

// Revoke takes the title of an event from a user, if they hold it.
func Revoke(tx *store.Tx, place, user string, event uint64) { stored().Delete(tx, place, user, event) }

// Of lists a user's titles in a place, oldest first.
func Of(tx *store.Tx, place, user string) []Title {
	return slices.Collect(stored().All(tx, place, user))
}

// Forget deletes a user's titles in a place.
func Forget(tx *store.Tx, place, user string) { stored().Delete(tx, place, user) }
