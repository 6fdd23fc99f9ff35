package table

import (
	"slices"

	"spelbord/games"
)

// Start lets the host begin with those who have come.
func (v *Visit) Start(user string) error {
	if err := v.hostsLobby(user); err != nil {
		return err
	}
	for _, absent := range v.invited() {
		v.unseat(absent)
	}
	_, seating, err := v.Rules.Settle(v.Options)
	switch {
	case err != nil:
		return err
	case slices.ContainsFunc(v.Seats, Seat.Empty):
		return games.Refuse("empty_team")
	case len(v.Seats) < seating.Min:
		return games.Refuse("too_few", "Min", seating.Min)
	}
	return v.begin(user)
}

// beginIfFull begins unless somebody may still come. There is always room in a
// team, so those wait for their host, except in a rematch.
func (v *Visit) beginIfFull(actor string) error {
	if v.Teams && !v.Arranged || len(v.Seats) < v.Size || len(v.invited()) > 0 || slices.ContainsFunc(v.Seats, Seat.Empty) {
		return nil
	}
	return v.begin(actor)
}

func (v *Visit) begin(actor string) error {
	if err := v.arrange(); err != nil {
		return err
	}
	match, played, err := games.Begin(v.Rules, v.Setup(), games.NewChance(v.Seed, 0, v.Deck))
	if err != nil {
		return err
	}
	v.match, v.Phase, v.Began = match, Playing, v.Now
	v.record(played)
	if len(v.Recent) == 0 {
		v.tell("happened.began", games.Nobody)
	}
	if err := v.advance(actor); err != nil {
		return err
	}
	// The first board comes below the seed's hash, and tells all that play is on.
	v.Repost(without(v.Everyone(), actor)...)
	return nil
}

// arrange moves the host to the seat that the options ask for.
func (v *Visit) arrange() error {
	_, seating, err := v.Rules.Settle(v.Options)
	if err != nil || v.Arranged || v.Teams {
		return err
	}
	from, _ := v.Find(v.Host)
	to := 0
	switch seating.Host {
	case games.HostLast:
		to = len(v.Seats) - 1
	case games.HostByLot:
		// A counter that no game reaches keeps this lot out of the game's own chance.
		to = games.NewChance(v.Seed, 1<<63, nil).Lot(len(v.Seats))
	}
	v.Seats[from], v.Seats[to] = v.Seats[to], v.Seats[from]
	return nil
}
