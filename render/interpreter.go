package render

// Interpreter is a [Board] for a game in which the same letters can be different
// moves in different languages.
type Interpreter[V any] interface {
	// Interpret gives the one text of the move that the scene's reader typed, or
	// the game's refusal. The one text of a move is that move in every language.
	Interpret(view V, typed string, scene Scene) (string, error)
}

// Interpret turns a move typed in the reader's language into a text that the
// game's parser, which knows no reader, takes the same way.
func Interpret(board AnyBoard, view any, typed string, scene Scene) (string, error) {
	return optional[Interpreter[any]](board).Interpret(view, typed, scene)
}

func (a adapted[V]) Interpret(v any, typed string, s Scene) (string, error) {
	if interpreter, ok := a.Board.(Interpreter[V]); ok {
		return interpreter.Interpret(v.(V), typed, s)
	}
	return typed, nil
}
