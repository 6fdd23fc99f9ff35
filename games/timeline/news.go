package timeline

import "spelbord/games"

// IsNews implements [games.NewsSource]: a seat's own card, and what it has cost.
func (Rules) IsNews(event games.Event, seat int) bool {
	switch event.Kind {
	case Right, Wrong, TooLate, Dawdled, Lost, Dropped, LifeLost, Absent:
		return event.Seat == seat
	}
	return event.Kind == Decider
}
