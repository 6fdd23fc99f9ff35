package render

import "spelbord/games"

// Commentator is a [Board] that can show what a review has found in its game.
type Commentator[V any] interface {
	// Compare draws the position from which a move was played, with that move and
	// a better one. The two differ by more than colour.
	Compare(view V, played, better string, scene Scene) []byte

	// Remark puts one of the judge's remarks in a sentence, or in a quote that begins with "> ".
	Remark(games.Event, Scene) string
}

// CommentatorOf gives a board as a commentator. If its game has none, that draws
// only the better move and has no words.
func CommentatorOf(board AnyBoard) Commentator[any] { return optional[Commentator[any]](board) }

func (a adapted[V]) Compare(v any, played, better string, s Scene) []byte {
	if commentator, ok := a.Board.(Commentator[V]); ok {
		return commentator.Compare(v.(V), played, better, s)
	}
	return a.Point(v, better, s)
}

func (a adapted[V]) Remark(remark games.Event, s Scene) string {
	if commentator, ok := a.Board.(Commentator[V]); ok {
		return commentator.Remark(remark, s)
	}
	return ""
}
