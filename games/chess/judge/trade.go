package judge

import (
	"slices"

	"spelbord/games/chess"
)

// trade is the pieces that the side to move wins and loses in a line, less those
// that are exchanged for one of the same value.
type trade struct{ won, lost []chess.Kind }

// tradeIn follows a line as far as it is shown, and on to the end of an exchange.
// If the line stops in the middle of one, the last piece to capture is taken back.
func tradeIn(p chess.Position, line []chess.Move) (t trade) {
	mover, exposed := p.Turn(), chess.NoSquare
	for i, move := range line {
		if move == chess.Claim || i >= shownPlies && p.Victim(move) == chess.NoKind {
			return t
		}
		exposed = chess.NoSquare
		if victim := p.Victim(move); victim != chess.NoKind {
			t.add(victim, p.Turn() == mover)
			exposed = move.To()
		}
		p.Play(move)
	}
	if exposed != chess.NoSquare && slices.ContainsFunc(p.AppendMoves(nil), func(m chess.Move) bool { return m.To() == exposed }) {
		t.add(p.At(exposed).Kind(), p.Turn() == mover)
	}
	return t
}

func (t *trade) add(victim chess.Kind, won bool) {
	own, other := &t.lost, &t.won
	if won {
		own, other = other, own
	}
	if i := slices.IndexFunc(*other, func(kind chess.Kind) bool { return kind.Value() == victim.Value() }); i >= 0 {
		*other = slices.Delete(*other, i, i+1)
	} else {
		*own = append(*own, victim)
	}
}

// balance is what the trade gains, in pawns.
func (t trade) balance() (pawns int) {
	for _, kind := range t.won {
		pawns += kind.Value()
	}
	for _, kind := range t.lost {
		pawns -= kind.Value()
	}
	return pawns
}

// dearest is the most valuable of some pieces, or [chess.NoKind].
func dearest(kinds []chess.Kind) chess.Kind {
	if len(kinds) == 0 {
		return chess.NoKind
	}
	return slices.Max(kinds)
}
