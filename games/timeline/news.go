package timeline

import "spelbord/games"

// Befalls implements [games.Befaller]: a seat's own card, and what it has cost.
func (Rules) Befalls(event games.Event, seat int) bool {
	switch event.Kind {
	case Right, Wrong, TooLate, Dawdled, Lost, Dropped, LifeLost, Absent:
		return event.Seat == seat
	}
	return event.Kind == Decider
}
