package render

// LongestPage is the most characters of a page of a [Pager].
const LongestPage = 3800

// Pager is a [Board] whose text board may have to be shortened, and that can
// give it in full.
type Pager[V any] interface {
	// Pages is the whole text board, on one page or more.
	Pages(V, Scene) []string
}

// Pages gives the whole of any game's text board, on one page or more.
func Pages(board AnyBoard, view any, scene Scene) []string {
	return optional[Pager[any]](board).Pages(view, scene)
}

func (a adapted[V]) Pages(v any, s Scene) []string {
	if pager, ok := a.Board.(Pager[V]); ok {
		return pager.Pages(v.(V), s)
	}
	return []string{a.Text(v, s)}
}
