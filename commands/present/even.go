package present

import (
	"slices"

	"spelbord/games"
	"spelbord/games/table"
)

// nextStrength tells the people at a finished table how even will play against them next time.
func (s Shown) nextStrength() string {
	seat := slices.IndexFunc(s.Seats, func(seat table.Seat) bool { return seat.Computer == games.Even })
	if seat < 0 || s.Reason == games.Aborted {
		return ""
	}
	now, next, key := s.Seats[seat].Strength, s.NextStrength, "even.next.same"
	switch {
	case next == 0:
		return s.say("even.next.uncounted")
	case next > now:
		key = "even.next.stronger"
	case next < now:
		key = "even.next.gentler"
	}
	return s.say(key, "Now", int(now), "Next", int(next), "Max", int(games.Strongest))
}
