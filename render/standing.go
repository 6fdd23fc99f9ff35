package render

// Placer is a [Board] that can say what a seat's place at the end rests on.
type Placer[V any] interface {
	// Standing is a few plain words, such as "143 steps", or empty.
	Standing(seat int, view V, scene Scene) string
}

// Standing says what a seat's place rests on in any game, if its board can.
func Standing(board AnyBoard, seat int, view any, scene Scene) string {
	return optional[Placer[any]](board).Standing(seat, view, scene)
}

func (a adapted[V]) Standing(seat int, v any, s Scene) string {
	if placer, ok := a.Board.(Placer[V]); ok {
		return placer.Standing(seat, v.(V), s)
	}
	return ""
}
