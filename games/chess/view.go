package chess

import (
	"slices"

	"spelbord/games"
)

// View is a game as anyone sees it, since chess has no secrets.
type View struct {
	Position Position
	Seat     int // the viewer's, or [games.Nobody]

	// Moves are those of the side to move, whoever is looking. [Claim] is not
	// among them, and a game that is over has none.
	Moves []Move

	Last    Move   // zero before the first move
	LastSAN string // the same move as it is written
	Check   Square // where a king stands in check or mate, or [NoSquare]

	Captured [2][]Kind // what each side has taken from the other, cheapest first
	Balance  int       // White's material on the board less Black's, in pawns

	Claim   games.Reason // [Threefold] or [Fifty], if the side to move may claim a draw
	Earlier []uint64     // the keys of the earlier positions that could come again, oldest first
	Result  Result
}

// Over reports whether the game has ended.
func (v View) Over() bool { return v.Result.Reason != "" }

// View shows the whole game.
func (Rules) View(s *State, viewer games.Viewer) View {
	p := &s.Position
	v := View{
		Position: *p, Seat: viewer.Seat(), Last: s.Last, LastSAN: s.LastSAN, Check: NoSquare,
		Balance: p.material(White) - p.material(Black), Earlier: slices.Clone(s.Earlier), Result: s.Result,
	}
	if !v.Over() {
		v.Moves, v.Claim = p.legal(), s.claim()
	}
	if p.InCheck() {
		v.Check = p.King(p.turn)
	}
	for _, piece := range slices.Sorted(slices.Values(s.Captured)) {
		taker := piece.Side().Other()
		v.Captured[taker] = append(v.Captured[taker], piece.Kind())
	}
	return v
}
