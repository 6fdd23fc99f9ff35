package host

import (
	"slices"

	"spelbord/games"
	"spelbord/games/rating"
	"spelbord/games/table"
	"spelbord/store"
)

// countResult adds a game to its players' standings. It runs in the transaction
// that ends the game, so a result counts exactly once.
func (s *sitting) countResult(t *table.Table) {
	if t.Began == 0 || t.Reason == games.Aborted || t.Open || len(t.Seats) < 2 {
		return
	}
	places := make([]int, len(t.Seats))
	for i, seat := range t.Seats {
		places[i] = seat.Place
	}
	var after [][]rating.Rating
	if t.Rated {
		before := make([][]rating.Rating, len(t.Seats))
		for seat, member := range t.Members() {
			before[seat] = append(before[seat], s.Standing(t.Guild, t.Game, member.ID).Rating)
		}
		after = rating.Update(before, places)
	}
	for seat := range t.Seats {
		for i := range t.Seats[seat].Members {
			member := &t.Seats[seat].Members[i]
			if member.ID == "" {
				continue
			}
			standing := s.Standing(t.Guild, t.Game, member.ID)
			if result := resultOf(places, seat); t.Rated {
				member.Rating = after[seat][i].Shown()
				member.Gain = member.Rating - standing.Rating.Shown()
				rate(&standing, after[seat][i], result)
				s.countRivalries(t, seat, member.ID)
			} else {
				count(&standing.Unrated, result)
			}
			s.PutStanding(standing)
		}
	}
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
	if standing.Streak++; result <= 0 {
		standing.Streak = 0
	}
	standing.Best = max(standing.Best, standing.Streak)
}

func (s *sitting) countRivalries(t *table.Table, seat int, user string) {
	for other, rival := range t.Members() {
		if other != seat && rival.ID != "" {
			tally := s.Rivalry(t.Guild, t.Game, user, rival.ID)
			count(&tally, t.Seats[other].Place-t.Seats[seat].Place)
			s.PutRivalry(t.Guild, t.Game, user, rival.ID, tally)
		}
	}
}
