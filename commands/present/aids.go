package present

import (
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// The verbs of the private aids that a board or its More panel leads to.
const (
	Autoplay Verb = "autoplay" // 1 to give an order and 0 to withdraw it, its name; without a name, the panel
	Analyse  Verb = "analyse"  // where the line starts, or 0 for the present position; the line and what to do
)

// aidButtons lead from More to the analysis board, and to a seat's standing orders.
func (s Shown) aidButtons(seat int) (buttons []chat.Button) {
	if s.Entry.Spec().Plans {
		buttons = append(buttons, s.button(Analyse, 0, chat.Plain))
	}
	if len(s.Entry.Spec().Orders) > 0 && s.Phase == table.Playing && seat != games.Nobody {
		buttons = append(buttons, s.button(Autoplay, 0, chat.Plain))
	}
	return buttons
}

// autoplayRow puts Autoplay among a board's last buttons while an order could
// spare the mover this very choice. It opens a panel, so a stray tap does no harm.
func (s Shown) autoplayRow(view any, buttons []chat.Button) []chat.Button {
	useful := func(order games.Order) bool {
		_, covered := games.OrdersOf(s.Entry.Game).FollowOrder(view, order.Name)
		return covered && s.MayOrder(s.Entry.Game, view, s.ToMove[0], order) == nil
	}
	if len(buttons) == limits.RowButtons || s.ComputerToMove() != games.Nobody || !slices.ContainsFunc(s.Entry.Spec().Orders, useful) {
		return buttons
	}
	return slices.Insert(buttons, len(buttons)-1, s.button(Autoplay, 0, chat.Plain))
}

// code is the position's code for other programs, set apart for copying.
func (s Shown) code(view any) string {
	if code := render.Code(s.Entry.Board, view); code != "" {
		return "`" + code + "`"
	}
	return ""
}
