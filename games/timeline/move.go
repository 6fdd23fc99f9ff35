package timeline

import "spelbord/games"

// Action is a kind of move.
type Action int

// The actions.
const (
	Place Action = iota
	Secure
	Continue
)

// Move is an action, with the gap if it places the open card.
type Move struct {
	Action Action
	Gap    Gap
}

// String is the move's one text: "before 44 BC", "1912-1969", "after 9 Apr 1940"
// or "secure".
func (m Move) String() string {
	from, to := m.Gap.Ends()
	switch {
	case m.Action == Secure:
		return "secure"
	case m.Action == Continue:
		return "continue"
	case from.Year == NoYear:
		return "before " + to.String()
	case to.Year == NoYear:
		return "after " + from.String()
	case from.Year < 0 && to.Year > 0 && to.Day == 0:
		return from.String() + "-AD " + to.String()
	}
	return from.String() + "-" + to.String()
}

// Format gives a move's text.
func (Rules) Format(_ View, move Move) string { return move.String() }

// Legal lists the gaps, earliest first, or else securing and continuing.
func (Rules) Legal(v View) []Move {
	switch {
	case v.Over() || v.Seat == games.Nobody || v.Mode != Party && v.Seat != v.Turn:
		return nil
	case v.Question == nil && v.Mode == Party:
		return nil
	case v.Question == nil:
		return []Move{{Action: Secure}, {Action: Continue}}
	}
	gaps := v.Line().Gaps()
	moves := make([]Move, len(gaps))
	for i, gap := range gaps {
		moves[i].Gap = gap
	}
	return moves
}
