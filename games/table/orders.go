package table

import (
	"slices"

	"spelbord/games"
)

// MayOrder refuses unless a seat can give a standing order in a position. The
// view is the spectator's.
func (t *Table) MayOrder(rules games.Game, view any, seat int, order games.Order) error {
	switch {
	case order.PlaysOut && t.Rated:
		return games.Refuse("order_rated")
	case !games.OrdersOf(rules).OrderHolds(view, order.Name):
		return games.Refuse("order_not_now", "Why", games.Term(t.Game+".order."+order.Name+".not_now"))
	case !order.PlaysOut && !t.rollsFor(seat):
		return games.Refuse("order_live")
	case t.Clock.PausedUntil != 0:
		return games.Refuse("paused")
	}
	return nil
}

// SetOrder gives or withdraws a user's standing order. One that is given on their
// own turn is followed at once.
func (v *Visit) SetOrder(user, name string, given bool) error {
	seat, _, err := v.player(user)
	if err != nil {
		return err
	}
	orders := v.Rules.Spec().Orders
	i := slices.IndexFunc(orders, func(order games.Order) bool { return order.Name == name })
	if i < 0 {
		return games.Refuse("no_orders")
	}
	state, err := v.Position()
	if err != nil || slices.Contains(v.Seats[seat].Orders, name) == given {
		return err
	}
	if given {
		if err := v.MayOrder(v.Rules, state.View(games.Spectator()), seat, orders[i]); err != nil {
			return err
		}
		v.Seats[seat].Orders = append(v.Seats[seat].Orders, name)
	} else {
		v.Seats[seat].Orders = without(v.Seats[seat].Orders, name)
	}
	if given && orders[i].PlaysOut {
		v.tell("happened.playing_out", seat) // The opponent should know who chooses the moves.
	}
	if !v.isToMove(seat) {
		v.redraw()
		return nil
	}
	if move, delegated := v.orderedMove(seat); move == "" && delegated == v.Delegated {
		v.redraw()
		return nil
	}
	v.chargeMover()
	v.lapseOffer(user)
	return v.advance(user)
}

// rollsFor reports whether the table makes a seat's rolls. In a quick game,
// rolling is half the fun.
func (t *Table) rollsFor(seat int) bool {
	return t.savesVisits() || slices.ContainsFunc(t.Seats[seat].Members, func(m Member) bool { return m.Habits.AutoRoll && !m.Left })
}

// dropLapsedOrders drops the orders that cannot stand in the present position.
func (v *Visit) dropLapsedOrders() {
	for i := range v.Seats {
		v.Seats[i].Orders = slices.DeleteFunc(v.Seats[i].Orders, func(name string) bool {
			return !games.OrdersOf(v.Rules).OrderHolds(v.match.View(games.Spectator()), name)
		})
	}
}

// orderedMove is the move that a seat's orders make for it, or else reports
// whether they leave the move to the computer.
func (v *Visit) orderedMove(seat int) (move string, delegated bool) {
	if len(v.Seats[seat].Orders) == 0 {
		return "", false
	}
	for _, order := range v.Rules.Spec().Orders {
		if !slices.Contains(v.Seats[seat].Orders, order.Name) || !order.PlaysOut && !v.rollsFor(seat) {
			continue
		}
		if move, covered := games.OrdersOf(v.Rules).FollowOrder(v.match.View(games.Spectator()), order.Name); covered {
			return move, move == ""
		}
	}
	return "", false
}
