package host

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// Settle waits until no computer has anything to think about.
func (h *Host) Settle() { h.thinkers.wait() }

func (h *Host) wakeComputer(id uint64) {
	h.thinkers.serve(id, func() {
		// A refusal means that the table has moved on. After anything else the
		// turn falls due again.
		var refusal *games.Refusal
		if err := h.computerTurn(id); err != nil && !errors.As(err, &refusal) && !errors.Is(err, context.Canceled) {
			h.log.Error("a computer could not move", "table", id, "error", err)
		}
	})
}

// computerTurn thinks outside any transaction, and then makes its choice if the
// position still stands.
func (h *Host) computerTurn(id uint64) error {
	var (
		t     *table.Table
		entry catalog.Entry
		state games.State
	)
	err := h.View(func(tx *store.Tx) (err error) {
		if t, err = tx.Table(id); err != nil || !t.NeedsComputer() {
			return err
		}
		entry, state, err = Position(t)
		return err
	})
	if err != nil || state == nil {
		return err
	}
	change := h.decide(t, entry, state)
	if err := h.thinkers.ctx.Err(); err != nil {
		return err
	}
	return h.unasked(func(s *sitting) error { return s.visitEach([]uint64{id}, change) })
}

// decide gives what a table's computer does. A computer that fails still makes
// a legal move, so that the table is not stuck.
func (h *Host) decide(t *table.Table, entry catalog.Entry, state games.State) func(*table.Visit) error {
	asked, seat := t.ComputerToAnswer(), t.ComputerToMove()
	var (
		move          string
		accept, offer bool
	)
	err := h.thinkers.think(h.thinkers.ctx, func(ctx context.Context) {
		if asked != games.Nobody {
			seat = asked
		}
		if entry.JudgeDraw != nil {
			accept, offer = entry.JudgeDraw(ctx, state.View(games.SeatedAt(seat)))
		}
		if asked == games.Nobody {
			level, random := t.Seats[seat].Computer, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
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
	random := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(t.Seed[:], "hint", t.Revision))))
	err = h.thinkers.think(ctx, func(ctx context.Context) {
		move = entry.Choose(ctx, state.Hunch(seat, games.Hard, random), games.Hard, random)
	})
	return move, err
}
