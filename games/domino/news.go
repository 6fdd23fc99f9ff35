package domino

import "spelbord/games"

// Befalls implements [games.Befaller]: a lost turn, or the end of a round.
func (Rules) Befalls(event games.Event, seat int) bool {
	switch event.Kind {
	case EventCounted, EventPenalised, EventRoundWon, EventRoundTied, EventGameTied:
		return true
	}
	return event.Kind == EventSkipped && event.Seat == seat
}
