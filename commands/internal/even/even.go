// Package even is the level that follows a player's results. It sets the computers'
// strength as a game begins, and notes the result as it ends. The rule for the next
// strength is [games.Ladder.Next], and each game's computer has its own mistakes.
package even

import (
	"math"

	"spelbord/commands/catalog"
	"spelbord/commands/host"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/place"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// Feature has no command of its own. It is a level of /play and /tournament.
func Feature() feature.Feature {
	return feature.Feature{
		Begun: begun, Finished: finished,
		Personal: &feature.Personal{Name: "even", Find: findPersonal, Forget: forget},
	}
}

// form is a person's latest results in one game. Those in teams are kept apart,
// since they say little about how the person plays alone.
type form struct {
	Game  string       `cbor:"1,keyasint" json:"game"`
	Teams bool         `cbor:"2,keyasint,omitempty" json:"in_teams,omitempty"`
	Bouts []games.Bout `cbor:"3,keyasint,omitempty" json:"latest_games"`
}

// forms are kept under the person's own place, so they follow them everywhere.
func forms() store.Collection[form] { return store.Collection[form]{Name: "even_forms"} }

func (f form) id() []any {
	if f.Teams {
		return []any{f.Game, "teams"}
	}
	return []any{f.Game, "alone"}
}

func (f form) save(tx *store.Tx, user string) { forms().Put(tx, f, place.Person(user), f.id()...) }

func (f form) next() games.Strength {
	entry, found := catalog.Find(f.Game)
	if !found {
		return 0
	}
	return entry.Ladder.Next(f.Bouts)
}

// load gives a person's form in a table's game, which is empty if none is stored.
func load(tx *store.Tx, t *table.Table, user string) (form, bool) {
	blank := form{Game: t.Game, Teams: t.Teams}
	if f, found := forms().Get(tx, place.Person(user), blank.id()...); found {
		return f, true
	}
	return blank, false
}

// evenSeats lists the computers that play even.
func evenSeats(t *table.Table) (seats []*table.Seat) {
	for i := range t.Seats {
		if t.Seats[i].Computer == games.Even {
			seats = append(seats, &t.Seats[i])
		}
	}
	return seats
}

// strengthFor is the mean of the strengths that a table's people would each meet alone.
func strengthFor(tx *store.Tx, t *table.Table) games.Strength {
	sum, people := 0.0, 0.0
	for _, member := range t.Members() {
		if member.ID != "" {
			f, _ := load(tx, t, member.ID)
			sum, people = sum+float64(f.next()), people+1
		}
	}
	if people == 0 {
		return form{Game: t.Game}.next()
	}
	return games.Strength(math.Round(sum / people))
}

// begun fixes the strength for the whole game. It is also here that a form is first
// stored, so that the end of a game cannot bring back one that has been deleted.
func begun(tx *host.Transaction, t *table.Table) error {
	seats := evenSeats(t)
	if len(seats) == 0 {
		return nil
	}
	strength := strengthFor(tx.Tx, t)
	for _, seat := range seats {
		seat.Strength = strength
	}
	for _, user := range t.Everyone() {
		if f, stored := load(tx.Tx, t, user); !stored {
			f.save(tx.Tx, user)
		}
	}
	return nil
}

// finished adds the game to its players' forms, and notes what a rematch would be played at.
func finished(tx *host.Transaction, t *table.Table) error {
	seats := evenSeats(t)
	if len(seats) == 0 || !telling(t) {
		return nil
	}
	var places []int
	for _, seat := range seats {
		places = append(places, seat.Place)
	}
	counted := false
	for i, member := range t.Members() {
		seat := t.Seats[i]
		f, stored := load(tx.Tx, t, member.ID)
		if leftTeam := member.Left && !seat.Left; !stored || !seat.Moved || leftTeam {
			continue
		}
		f.Bouts = append(f.Bouts, games.NewBout(seats[0].Strength, seat.Place, places))
		f.Bouts = f.Bouts[max(len(f.Bouts)-games.BoutsKept, 0):]
		f.save(tx.Tx, member.ID)
		counted = true
	}
	if counted {
		t.NextStrength = strengthFor(tx.Tx, t)
	}
	return nil
}

// telling reports whether a table's result says anything about how its people play.
func telling(t *table.Table) bool {
	entry, found := catalog.Find(t.Game)
	if !found || t.Began == 0 || t.Reason == games.Aborted || t.Fixture != nil && t.Fixture.Forfeit {
		return false
	}
	// Options that keep a game unrated have set up its position, which may favour
	// one side. In a game of cards they have only chosen the deck.
	_, seating, err := entry.Settle(t.Options)
	return err == nil && (!seating.Unrated || entry.Spec().Cards)
}
