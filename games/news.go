package games

// Befaller is implemented by [Rules] in which something can happen to a player
// that they must be told of, however much is played before they next look.
type Befaller interface {
	// Befalls reports whether an event is such a thing for a seat.
	Befalls(event Event, seat int) bool
}

// Befalls reports whether a game says that an event happened to a seat.
func Befalls(s State, event Event, seat int) bool {
	rules, ok := s.(interface{ befalls(Event, int) bool })
	return ok && rules.befalls(event, seat)
}

func (g state[S, M, V]) befalls(event Event, seat int) bool {
	rules, ok := g.rules.(Befaller)
	return ok && rules.Befalls(event, seat)
}
