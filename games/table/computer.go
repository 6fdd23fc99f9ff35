package table

import (
	"slices"
	"time"

	"spelbord/games"
)

const (
	// thinkingLease is how long a computer has before it is woken again. Its turn
	// is due work like any other, so a restart does not lose it.
	thinkingLease = 3 * time.Second

	// movesBetweenComputerOffers keeps a computer from asking at every move.
	movesBetweenComputerOffers = 40
)

// Computers counts the seats that computers have.
func (t *Table) Computers() (count int) {
	for _, seat := range t.Seats {
		if seat.Computer != "" {
			count++
		}
	}
	return count
}

func (t *Table) computerToMove() bool {
	return len(t.ToMove) > 0 && t.ToMove[0] >= 0 && (t.Seats[t.ToMove[0]].Computer != "" || t.Delegated)
}

// ComputerToMove gives the seat of a computer that should move, or games.Nobody.
func (t *Table) ComputerToMove() int {
	if t.computerToMove() && t.Clock.PausedUntil == 0 {
		return t.ToMove[0]
	}
	return games.Nobody
}

// ComputerToAnswer gives the seat of a computer that has been offered a draw,
// or games.Nobody. Computers agree to all other offers without being asked.
func (t *Table) ComputerToAnswer() int {
	if t.Offer == nil || t.Offer.Kind != Draw || t.Seats[t.Offer.Seat].Computer != "" {
		return games.Nobody
	}
	return slices.IndexFunc(t.Seats, func(s Seat) bool { return s.Computer != "" })
}

// NeedsComputer reports whether the table waits for a computer.
func (t *Table) NeedsComputer() bool {
	return t.ComputerToMove() != games.Nobody || t.ComputerToAnswer() != games.Nobody
}

func (v *Visit) scheduleThinking() {
	if !v.NeedsComputer() {
		v.Clock.Think = 0
	} else if v.Clock.Think == 0 {
		v.Clock.Think = v.Now.Add(thinkingLease)
	}
}

// ComputerMoves makes the move that a computer chose on a revision. The board
// waits until a person is to move, so that a run of such moves is one update.
func (v *Visit) ComputerMoves(revision uint64, move string, offerDraw bool) error {
	seat := v.ComputerToMove()
	if seat == games.Nobody || revision != v.Revision {
		return games.Refuse("stale")
	}
	played, err := v.play(seat, move)
	if err != nil {
		return err
	}
	played.Auto = v.Delegated
	v.record(played)
	if err := v.playOn(); err != nil || v.Phase == Over {
		return err
	}
	if offerDraw && v.Offer == nil && v.Log.Len()-v.Seats[seat].Asked >= movesBetweenComputerOffers {
		v.Seats[seat].Asked = v.Log.Len()
		v.Offer = &Offer{Kind: Draw, Seat: seat, Number: v.Board.Serial + 1}
	}
	v.restartClock()
	if !v.computerToMove() {
		v.beginTurn("")
	}
	return nil
}

// ComputerAnswers gives a computer's answer to the draw offer of a number, as
// it judged a revision.
func (v *Visit) ComputerAnswers(revision, number uint64, accept bool) error {
	seat := v.ComputerToAnswer()
	if seat == games.Nobody || revision != v.Revision || number != v.Offer.Number {
		return games.Refuse("stale")
	}
	if accept {
		return v.grant("")
	}
	v.decline(seat)
	return nil
}
