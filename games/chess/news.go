package chess

import "spelbord/games"

// IsNews implements [games.NewsSource]: the opponent's moves, of which a plan can let several go by.
func (Rules) IsNews(event games.Event, seat int) bool {
	return event.Kind != "check" && event.Seat != seat
}
