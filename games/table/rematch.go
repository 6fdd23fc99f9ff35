package table

import (
	"maps"
	"slices"

	"spelbord/games"
)

// Again gives the seats of a rematch that a user asks for: the same players,
// moved on by one seat, with all but that user invited.
func (t *Table) Again(user string) []Seat {
	seats := make([]Seat, len(t.Seats))
	for i, old := range t.Seats {
		seat := Seat{Computer: old.Computer}
		for _, member := range old.Members {
			if member.ID != "" {
				seat.Members = append(seat.Members, Member{ID: member.ID, Name: member.Name, Invited: member.ID != user})
			}
		}
		seats[(i+1)%len(seats)] = seat
	}
	if slices.ContainsFunc(seats, Seat.Empty) {
		return nil
	}
	return seats
}

// nameHostsSeat mends the option that says where the host sits. A rematch has
// the last game's options, but its players have changed seats.
func (v *Visit) nameHostsSeat(seating games.Seating) {
	want := games.HostLast
	if seat, _ := v.Find(v.Host); seat == 0 {
		want = games.HostFirst
	}
	if seating.Host == want || seating.Host == games.HostByLot {
		return
	}
	for _, option := range v.Rules.Spec().Options {
		for _, choice := range option.Choices {
			other := maps.Clone(v.Options)
			other[option.Name] = choice
			if settled, seating, err := v.Rules.Settle(other); err == nil && seating.Host == want {
				v.Options = settled
				return
			}
		}
	}
}
