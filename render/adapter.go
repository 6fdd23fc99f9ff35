package render

// Adapt hides the type of a board's view, as games.Adapt does for rules. The
// result is also a [Pointer], which draws the bare position for a board that
// cannot show a move.
func Adapt[V any](board Board[V]) AnyBoard { return adapted[V]{board} }

// AnyBoard is any game's board. It must be given that game's views.
type AnyBoard interface {
	Board[any]
	Pointer[any]
}

type adapted[V any] struct{ Board[V] }

// optional gives a board as one of the interfaces that a board may lack, such as
// [Notator]. If it does lack it, the adapter stands in with its default.
func optional[I any](board AnyBoard) I {
	if able, ok := board.(I); ok {
		return able
	}
	return any(adapted[any]{board}).(I)
}

func (a adapted[V]) Picture(v any, s Scene) []byte    { return a.Board.Picture(v.(V), s) }
func (a adapted[V]) Alt(v any, s Scene) string        { return a.Board.Alt(v.(V), s) }
func (a adapted[V]) Text(v any, s Scene) string       { return a.Board.Text(v.(V), s) }
func (a adapted[V]) Status(v any, s Scene) string     { return a.Board.Status(v.(V), s) }
func (a adapted[V]) Controls(v any, s Scene) Controls { return a.Board.Controls(v.(V), s) }

func (a adapted[V]) Role(seat int, v any, s Scene) string { return a.Board.Role(seat, v.(V), s) }

func (a adapted[V]) Label(v any, move string, s Scene) string {
	return a.Board.Label(v.(V), move, s)
}

func (a adapted[V]) Panel(v any, draft string, s Scene) (Panel, error) {
	return a.Board.Panel(v.(V), draft, s)
}

func (a adapted[V]) Point(v any, move string, s Scene) []byte {
	if pointer, ok := a.Board.(Pointer[V]); ok {
		return pointer.Point(v.(V), move, s)
	}
	return a.Picture(v, s)
}
