package store

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"spelbord/games/table"
)

// migration takes a database from one format to the next. To change the format,
// raise [format] and add a step to [migrations].
type migration func(*Tx) error

// migrations lists the steps in order: the first leads from format 1 to 2.
func migrations() [format - 1]migration { return [...]migration{addFeatures} }

// addFeatures leads to format 2. It adds the buckets of the features, and drops
// the second place on a leaderboard that an unreadable standing used to leave.
// The standings become the all-time leaderboards.
func addFeatures(tx *Tx) error {
	for _, name := range []bucket{features, timers, slots, scores, scoreOrder, scoreNames} {
		if _, err := tx.bolt.CreateBucketIfNotExists([]byte(name)); err != nil {
			return err
		}
	}
	var (
		strays [][]byte
		rated  []Standing
	)
	for k := range tx.keys(ranking, nil) {
		if standing, current := tx.ranked(k); current {
			rated = append(rated, standing)
		} else {
			strays = append(strays, k)
		}
	}
	for _, k := range strays {
		tx.remove(ranking, k)
	}
	listStandings(tx, rated)
	return nil
}

// listStandings puts standings on their leaderboards, under the names that their
// users had at their latest tables.
func listStandings(tx *Tx, rated []Standing) {
	// bbolt is slow to add many keys in one transaction unless they come in order.
	for _, s := range slices.SortedFunc(slices.Values(rated), func(a, b Standing) int { return strings.Compare(a.User, b.User) }) {
		name := ""
		for _, id := range tx.newest(userTables, key(s.User, s.Guild), math.MaxUint64, 1) {
			var t table.Table
			for _, b := range []bucket{openTables, finishedTables} {
				t, _ = getOr(tx, b, key(id), t)
			}
			if _, member := t.Find(s.User); member != nil {
				name = member.Name
			}
		}
		tx.put(scoreNames, key(s.User, s.Guild), name)
	}
	for _, s := range rated {
		tx.PutScore(s.score())
	}
}

// upgrade gives a record of an older format its present form as it is read. That
// spares a migration from rewriting every table.
func upgrade(record any, version byte) {
	// Format 1 worked this time out when it filed the table in the due index.
	const threadLife = 6 * 24 * time.Hour
	if t, isTable := record.(*table.Table); isTable && version == 1 &&
		t.Phase != table.Over && t.Parent != "" && t.Board.Posted != 0 && t.Clock.Blocked == 0 {
		t.Clock.Renew = max(t.Board.Posted, t.Clock.KeptOpen).Add(threadLife)
	}
}

func (o Options) steps() []migration {
	steps := migrations()
	return append(steps[:], o.trial...)
}

// version is the format that this program writes.
func (o Options) version() byte { return byte(1 + len(o.steps())) }

// migrate takes every step that the file lacks in one transaction, so that a
// failure or a crash leaves it as it was.
func (s *Store) migrate() error {
	err := s.Update(func(tx *Tx) error {
		for _, step := range s.options.steps()[s.version-1:] {
			if err := step(tx); err != nil {
				return err
			}
		}
		tx.set(meta, key(formatName), []byte{s.options.version()})
		return nil
	})
	if err != nil {
		return fmt.Errorf("migrating from format %d, which the database is still in: %w", s.version, err)
	}
	s.version = s.options.version()
	return nil
}
