package host

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"

	"spelbord/commands/catalog"
	"spelbord/commands/internal/workerpool"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// Settle waits until no computer has anything to think about.
func (h *Host) Settle() { h.turns.wait() }

func (h *Host) wakeComputer(id uint64) {
	h.turns.serve(id, func() {
		var err error
		panicked := workerpool.Recovered(func() { err = h.computerTurn(id) })
		err = cmp.Or(panicked, err)
		// A refusal means that the table has moved on. After a passing fault the
		// turn falls due again within seconds.
		var refusal *games.Refusal
		if err == nil || errors.As(err, &refusal) || errors.Is(err, context.Canceled) {
			return
		}
		h.log.Error("a computer could not move", "table", id, "error", err)
		if !errors.Is(err, store.ErrSaving) {
			h.restComputer(id)
		}
	})
}

// restComputer puts off a computer that would only fail again at once. The game
// is kept, and its players can still end it.
func (h *Host) restComputer(id uint64) {
	err := h.withTable(id, func(tx *Transaction, t *table.Table) error {
		if t.NeedsComputer() {
			t.Clock.Think = tx.Now.Add(restAfterFault)
			tx.PutTable(t)
		}
		return nil
	})
	if err != nil {
		h.log.Error("a computer's turn could not be put off", "table", id, "error", err)
	}
}

// computerTurn thinks outside any transaction, and then makes its choice if the
// position still stands.
func (h *Host) computerTurn(id uint64) error {
	t, err := h.Numbered(id)
	if errors.Is(err, store.ErrNoTable) || err == nil && !t.NeedsComputer() {
		return nil
	}
	if err != nil {
		return err
	}
	entry, state, err := Position(t)
	if err != nil {
		return err
	}
	change := h.decide(t, entry, state)
	if err := h.turns.ctx.Err(); err != nil {
		return err
	}
	return h.Unasked(func(tx *Transaction) error { return tx.visitEach([]uint64{id}, change) })
}

// decide gives what a table's computer does. A computer that fails still makes
// a legal move, so that the table is not stuck.
func (h *Host) decide(t *table.Table, entry catalog.Entry, state games.State) func(*table.Visit) error {
	asked, seat := t.ComputerToAnswer(), t.ComputerToMove()
	var (
		move          string
		accept, offer bool
	)
	if asked != games.Nobody {
		seat = asked
	}
	level := cmp.Or(t.Seats[seat].Level(), games.Hard) // A person's seat has left its move to the table.
	think := h.pools.think
	if t.Offstage() {
		think = h.pools.playOut
	}
	queuesAs := level
	if strength, even := level.Strength(); even {
		queuesAs = entry.Ladder.Nearest(strength)
	}
	err := think(h.turns.ctx, queuesAs, func(ctx context.Context) {
		if entry.JudgeDraw != nil {
			accept, offer = entry.JudgeDraw(ctx, state.View(games.SeatedAt(seat)))
		}
		if asked == games.Nobody {
			random := whims(t, "move")
			move = entry.Choose(ctx, state.Hunch(seat, level, random), level, random)
		}
	})
	if asked != games.Nobody {
		return func(v *table.Visit) error { return v.ComputerAnswers(t.Revision, t.Offer.Number, accept) }
	}
	if _, illegal := state.Read(seat, move); illegal != nil && !errors.Is(err, context.Canceled) {
		h.log.Error("a computer found no legal move", "table", t.ID, "error", err)
		move = state.Legal(seat)[0]
	}
	return func(v *table.Visit) error { return v.ComputerMoves(t.Revision, move, offer) }
}

// Hint suggests a move to a seat. Asking again about one position gives the same
// blur of a hidden answer, or enough hints would average it out.
func (h *Host) Hint(ctx context.Context, t *table.Table, seat int) (move string, err error) {
	entry, state, err := Position(t)
	if err != nil {
		return "", err
	}
	random := whims(t, "hint")
	err = h.pools.think(ctx, games.Hard, func(ctx context.Context) {
		move = entry.Choose(ctx, state.Hunch(seat, games.Hard, random), games.Hard, random)
	})
	return move, err
}

// whims gives a computer its chance for one position. It follows from the table's
// seed, so that a simulation repeats, but it tells nothing of that seed or the dice.
func whims(t *table.Table, purpose string) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(t.Seed[:], purpose, t.Revision))))
}
