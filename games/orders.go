package games

// Order is a standing order that a player may give the table, so that a slow game
// needs fewer visits. Its words have keys that begin "<game>.order.<name>.".
type Order struct {
	Name string // it is stored, and is part of buttons' IDs

	// PlaysOut means that the computer chooses the player's moves, which only an
	// unrated game allows. Any other order only skips a question before a roll.
	PlaysOut bool
}

// Delegator is a game with the [Spec.Orders] that these methods are asked about.
// The view is the spectator's.
type Delegator[V any] interface {
	// OrderHolds reports whether an order can stand in a position. One that has
	// been given lapses as soon as it cannot.
	OrderHolds(view V, order string) bool

	// FollowOrder reports whether an order of the mover's covers their present
	// choice, and gives its move. An empty move is left to the computer.
	FollowOrder(view V, order string) (move string, covered bool)
}

// OrdersOf gives a game's [Delegator], which takes that game's views. It is nil if
// the game has no orders.
func OrdersOf(game Game) Delegator[any] { return game.delegator() }

func (g game[S, M, V]) delegator() Delegator[any] {
	if rules, ok := g.rules.(Delegator[V]); ok {
		return anyDelegator[V]{rules}
	}
	return nil
}

type anyDelegator[V any] struct{ rules Delegator[V] }

func (d anyDelegator[V]) OrderHolds(view any, order string) bool {
	return d.rules.OrderHolds(view.(V), order)
}

func (d anyDelegator[V]) FollowOrder(view any, order string) (string, bool) {
	return d.rules.FollowOrder(view.(V), order)
}
