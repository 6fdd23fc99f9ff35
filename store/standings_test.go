package store

import (
	"errors"
	"testing"

	"spelbord/games/rating"
	"spelbord/games/table"
)

func emptyStore(t *testing.T) *Store {
	s, err := Open(t.TempDir(), Options{Unsynced: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestAnUnreadableStandingLeavesNoSecondPlace(t *testing.T) {
	err := emptyStore(t).Update(func(tx *Tx) error {
		standing := Standing{Guild: "1", Game: "chess", User: "7", Rating: rating.Rating{Mu: 30, Sigma: 5}, Rated: Tally{Won: 1}}
		count := func(when string, want int) {
			t.Helper()
			if shown, entries := len(tx.Leaders("1", "chess", 10)), len(tx.firstKeys(ranking, nil, 10)); shown != want || entries != 1 {
				t.Errorf("%s the leaderboard shows %d, of %d entries", when, shown, entries)
			}
		}
		tx.PutStanding(standing)
		old := standing.rankKey()
		tx.set(standings, key("1", "chess", "7"), []byte{format, 0xff})
		count("while it is unreadable", 0)
		standing.Rating.Mu = 20
		tx.PutStanding(standing)
		count("after the next game", 1)

		tx.set(ranking, old, nil) // as format 1 left it
		err := addFeatures(tx)
		count("after the migration", 1)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestNothingIsStoredUnderAnEmptyOwner(t *testing.T) {
	s := emptyStore(t)
	for name, put := range map[string]func(*Tx){
		"a server":   func(tx *Tx) { tx.PutGuild(Guild{}) },
		"a user":     func(tx *Tx) { tx.PutUser("", User{}) },
		"a table":    func(tx *Tx) { tx.PutTable(&table.Table{ID: 1, Channel: "10"}) },
		"a standing": func(tx *Tx) { tx.PutStanding(Standing{Game: "chess", User: "7"}) },
		"a record":   func(tx *Tx) { Collection[int]{"some"}.Put(tx, 1, "") },
	} {
		if err := s.Update(func(tx *Tx) error { put(tx); return nil }); !errors.Is(err, errNoOwner) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestALaneNamesItsKind(t *testing.T) {
	for _, c := range []struct {
		kind   LaneKind
		number uint64
	}{{TableLane, 1}, {TableLane, 1 << 39}, {InboxLane, 80351110224678912}, {InboxLane, 1<<63 - 1}, {FirstFeatureLane, 1}, {127, 1<<56 - 1}} {
		if kind, number := SplitLane(c.kind.Lane(c.number)); kind != c.kind || number != c.number {
			t.Errorf("%v comes back as %d, %d", c, kind, number)
		}
	}
}
