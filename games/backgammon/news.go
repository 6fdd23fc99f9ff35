package backgammon

import "spelbord/games"

// IsNews implements [games.NewsSource]: a hit, a lost turn, an answer to a double, or the end of a game.
func (Rules) IsNews(event games.Event, seat int) bool {
	switch event.Kind {
	case Played:
		return event.Seat != seat && event.Numbers[2] > 0
	case Blocked:
		return event.Seat == seat
	case CubeTaken, CubeDropped, LossRejected, LossAccepted, GameResigned:
		return event.Seat != seat
	}
	return event.Kind == GameWon
}
