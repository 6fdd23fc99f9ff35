package render

// Coder is a [Board] whose positions have a code that other programs read.
type Coder[V any] interface {
	// Code is one line of plain text without backticks, or empty.
	Code(V) string
}

// Code gives a position's code, or nothing if its game has none.
func Code(board AnyBoard, view any) string {
	return optional[Coder[any]](board).Code(view)
}

func (a adapted[V]) Code(v any) string {
	if coder, ok := a.Board.(Coder[V]); ok {
		return coder.Code(v.(V))
	}
	return ""
}
