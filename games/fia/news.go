package fia

import "spelbord/games"

// Befalls implements [games.Befaller]: a piece is knocked out, or comes home.
func (Rules) Befalls(event games.Event, seat int) bool {
	return event.Kind == Knocked && event.Numbers[0] == seat || event.Kind == Arrived && event.Seat == seat
}
