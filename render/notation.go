package render

// Notator is a [Board] whose moves have words or letters that differ by
// language. Records and exported files keep the move's one English text.
type Notator[V any] interface {
	// Notation writes a move briefly, in plain text that the game's parser reads
	// as that move. The view is the spectator's, from before the move.
	Notation(view V, move string, scene Scene) string
}

// Notation writes a move for a list of moves, in the reader's language.
func Notation(board AnyBoard, view any, move string, scene Scene) string {
	return optional[Notator[any]](board).Notation(view, move, scene)
}

func (a adapted[V]) Notation(v any, move string, s Scene) string {
	if notator, ok := a.Board.(Notator[V]); ok {
		return notator.Notation(v.(V), move, s)
	}
	return move
}
