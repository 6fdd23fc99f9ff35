package fia

import "spelbord/games"

// IsNews implements [games.NewsSource]: a piece is knocked out, or comes home.
func (Rules) IsNews(event games.Event, seat int) bool {
	return event.Kind == Knocked && event.Numbers[0] == seat || event.Kind == Arrived && event.Seat == seat
}
