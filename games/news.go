package games

// NewsSource is implemented by [Rules] in which something can happen to a player
// that they must be told of, however much is played before they next look.
type NewsSource interface {
	// IsNews reports whether an event is such a thing for a seat.
	IsNews(event Event, seat int) bool
}

// IsNews reports whether a game says that an event happened to a seat.
func IsNews(s State, event Event, seat int) bool { return s.isNews(event, seat) }

func (g state[S, M, V]) isNews(event Event, seat int) bool {
	rules, ok := g.rules.(NewsSource)
	return ok && rules.IsNews(event, seat)
}
