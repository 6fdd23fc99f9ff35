package pairing

import (
	"cmp"
	"slices"
)

// Standing is how one player has done.
type Standing struct {
	Player          int
	Place           int // from 1; equals share one
	Points          float64
	Buchholz        float64 // the sum of the opponents' points
	SonnebornBerger float64 // the same, with each weighted by the result against them
	Wins            int
}

// Standings ranks the players, best first. Those who share a place come by seed.
func (t Tournament) Standings() []Standing {
	all := make([]Standing, len(t.Left))
	for player, h := range t.histories() {
		all[player] = Standing{Player: player, Points: h.points}
	}
	for _, g := range t.Games {
		if g.Result == Undecided || g.IsBye() {
			continue
		}
		for seat, player := range g.Players {
			own, opponent := &all[player], all[g.Players[1-seat]]
			own.Buchholz += opponent.Points
			own.SonnebornBerger += opponent.Points * g.Result.Points(seat)
			if g.Result == WinFor(seat) {
				own.Wins++
			}
		}
	}
	compare := t.comparison()
	slices.SortStableFunc(all, compare)
	for i := range all {
		all[i].Place = i + 1
		if i > 0 && compare(all[i-1], all[i]) == 0 {
			all[i].Place = all[i-1].Place
		}
	}
	return all
}

// comparison orders two players as the format does, the better first.
func (t Tournament) comparison() func(a, b Standing) int {
	switch t.Format {
	case League:
		return func(a, b Standing) int {
			return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.SonnebornBerger, a.SonnebornBerger), cmp.Compare(b.Wins, a.Wins))
		}
	case Swiss:
		return func(a, b Standing) int {
			return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Buchholz, a.Buchholz), cmp.Compare(b.SonnebornBerger, a.SonnebornBerger))
		}
	}
	reached := t.reached()
	return func(a, b Standing) int { return cmp.Compare(reached[b.Player], reached[a.Player]) }
}
