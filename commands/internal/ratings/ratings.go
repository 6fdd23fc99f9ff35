// Package ratings keeps the players' standings: their ratings, their tallies and
// how they have done against each other.
package ratings

import (
	"slices"

	"spelbord/games"
	"spelbord/games/rating"
	"spelbord/games/table"
	"spelbord/store"
)

// ProvisionalMark follows a provisional rating in a list.
const ProvisionalMark = "?"

// IsProvisional reports whether a rating rests on too few games to say much.
// Without any game there is no rating to mark.
func IsProvisional(games int) bool { return games > 0 && games < 5 }

// Count adds a finished game to its players' standings. It runs in the
// transaction that ends the game, so a result counts exactly once.
func Count(tx *store.Tx, t *table.Table) {
	if t.Began == 0 || t.Reason == games.Aborted || t.Open || len(t.Seats) < 2 {
		return
	}
	before := make([][]rating.Rating, len(t.Seats))
	for seat, member := range t.Members() {
		before[seat] = append(before[seat], tx.Standing(t.Guild, t.Game, member.ID).Rating)
	}
	for seat := range t.Seats {
		for i := range t.Seats[seat].Members {
			member := &t.Seats[seat].Members[i]
			if member.ID == "" {
				continue
			}
			places := placesFor(t, seat, *member)
			standing, result := tx.Standing(t.Guild, t.Game, member.ID), resultOf(places, seat)
			if t.Rated {
				after := rating.Update(before, places)[seat][i]
				member.Rating, member.Gain = after.Shown(), after.Shown()-standing.Rating.Shown()
				rate(&standing, after, result)
				countRivalries(tx, t, seat, *member)
			} else {
				count(&standing.Unrated, result)
			}
			tx.PutStanding(standing)
		}
	}
}

// placesFor gives the seats' places as they count for one member. For somebody
// who left their team, it is as if that team had come last.
func placesFor(t *table.Table, seat int, member table.Member) []int {
	places := make([]int, len(t.Seats))
	for i, other := range t.Seats {
		places[i] = other.Place
	}
	places[seat] = t.PlaceOf(seat, member)
	return places
}

// resultOf is 1 for a win, 0 for a first place that all share, and -1 otherwise.
func resultOf(places []int, seat int) int {
	switch {
	case places[seat] != 1:
		return -1
	case slices.Max(places) == 1:
		return 0
	}
	return 1
}

func count(tally *store.Tally, result int) {
	switch {
	case result > 0:
		tally.Won++
	case result < 0:
		tally.Lost++
	default:
		tally.Drawn++
	}
}

func rate(standing *store.Standing, now rating.Rating, result int) {
	standing.Rating = now
	count(&standing.Rated, result)
	standing.Streak++
	if result <= 0 {
		standing.Streak = 0
	}
	standing.Best = max(standing.Best, standing.Streak)
}

func countRivalries(tx *store.Tx, t *table.Table, seat int, member table.Member) {
	for other, rival := range t.Members() {
		if other != seat && rival.ID != "" {
			tally := tx.Rivalry(t.Guild, t.Game, member.ID, rival.ID)
			count(&tally, t.PlaceOf(other, *rival)-t.PlaceOf(seat, member))
			tx.PutRivalry(t.Guild, t.Game, member.ID, rival.ID, tally)
		}
	}
}
