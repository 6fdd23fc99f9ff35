package domino

import "spelbord/games"

// IsNews implements [games.NewsSource]: a lost turn, or the end of a round.
func (Rules) IsNews(event games.Event, seat int) bool {
	switch event.Kind {
	case EventCounted, EventPenalised, EventRoundWon, EventRoundTied, EventGameTied:
		return true
	}
	return event.Kind == EventSkipped && event.Seat == seat
}
