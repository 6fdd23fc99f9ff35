package chess

import "spelbord/games"

// Befalls implements [games.Befaller]: the opponent's moves, of which a plan can let several go by.
func (Rules) Befalls(event games.Event, seat int) bool {
	return event.Kind != "check" && event.Seat != seat
}
