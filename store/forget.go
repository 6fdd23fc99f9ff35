package store

import (
	"slices"

	"spelbord/games/table"
)

// TablesOf lists every table that a user has sat at, on any server, oldest first.
func (tx *Tx) TablesOf(user string) []uint64 {
	ids := tx.numbers(userTables, key(user))
	slices.Sort(ids)
	return ids
}

// StandingsOf lists a user's standings on every server.
func (tx *Tx) StandingsOf(user string) []Standing {
	var all []Standing
	for _, guild := range tx.nextTexts(userTables, key(user)) {
		for _, game := range tx.nextTexts(standings, key(guild)) {
			if standing, found := getOr(tx, standings, key(guild, game, user), Standing{}); found {
				all = append(all, standing)
			}
		}
	}
	return all
}

// ForgetUser deletes a share of what is stored about a user who has left their
// tables, and reports whether that was the last of it. Their games stay, and
// unseat must take the user out of one and store it. A game that cannot be read
// cannot be cleared, so it goes whole. The file is compacted afterwards.
func (tx *Tx) ForgetUser(user string, unseat func(*table.Table)) bool {
	// Standings are found through the tables, so they go first.
	for _, guild := range tx.nextTexts(userTables, key(user)) {
		for _, game := range tx.nextTexts(standings, key(guild)) {
			tx.forgetStanding(guild, game, user)
		}
	}
	tx.forgetScores(user)
	tx.PutUser(user, User{}) // takes them out of the due index
	tx.remove(users, key(user))
	tx.erased()

	share := tx.firstKeys(userTables, key(user), purgeShare)
	for _, k := range share {
		if t, err := tx.Table(lastNumber(k)); err != nil {
			tx.dropUnreadable(lastNumber(k))
		} else {
			unseat(t)
		}
		tx.remove(userTables, k)
	}
	if len(share) == purgeShare {
		return false
	}
	tx.removeAll(userOpen, key(user))
	for _, k := range slices.Collect(tx.keys(notices, nil)) {
		var notice Notice
		if _, err := tx.read(notices, k, &notice); err != nil || notice.User == user {
			tx.remove(notices, k)
		} else if slices.Contains(notice.Users, user) {
			notice.Users = slices.DeleteFunc(notice.Users, func(other string) bool { return other == user })
			tx.put(notices, k, notice)
		}
	}
	// A lobby that they have left is not indexed under them, but it names them
	// until its next board is out.
	for _, id := range tx.numbers(redraws, nil) {
		if t, err := tx.Table(id); err == nil && (t.Host == user || slices.Contains(t.Board.Alert, user)) {
			unseat(t)
		}
	}
	return true
}

func (tx *Tx) forgetStanding(guild, game, user string) {
	tx.unrank(guild, game, user)
	tx.remove(standings, key(guild, game, user))
	for _, other := range tx.nextTexts(rivalries, key(guild, game, user)) {
		tx.remove(rivalries, key(guild, game, user, other))
		tx.remove(rivalries, key(guild, game, other, user))
	}
}
