package engine

import (
	"spelbord/games/chess"
	"spelbord/games/chess/internal/eval"
)

const (
	historyLimit    = 1 << 13
	correctionLimit = 1 << 10
	correctionBits  = 13
)

// arrival is a piece and the square that it moves to. Zero is no move.
type arrival uint16

const arrivals = (1 + 12) * 64

func arrivalOf(n *node, m chess.Move) arrival {
	piece := n.At(m.From())
	return (arrival(piece.Kind())+6*arrival(piece.Side()))*64 + arrival(m.To())
}

// histories is what the search has learned about moves, and about its evaluation.
type histories struct {
	quiet    [2][4][64 * 64]int16      // by side, which of its two squares are attacked, and those squares
	sequel   [arrivals][arrivals]int16 // by a move one or two plies before
	capture  [arrivals][8]int16        // by victim
	misjudge [4][2][1 << correctionBits]int16
}

func (h *histories) ofQuiet(n *node, m chess.Move) *int16 {
	threats := n.attacked>>(m.From()&63)&1 | n.attacked>>(m.To()&63)&1<<1
	return &h.quiet[n.Turn()&1][threats][m&0xfff]
}

func (h *histories) ofCapture(n *node, m chess.Move) *int16 {
	return &h.capture[arrivalOf(n, m)][n.At(m.To()).Kind()]
}

// merit is how well a quiet move has done. The node must have been surveyed.
func (h *histories) merit(n *node, m chess.Move) int {
	a := arrivalOf(n, m)
	return int(*h.ofQuiet(n, m)) + int(h.sequel[n.arrival][a]) + int(h.sequel[n.parent.arrival][a])
}

// nudge moves a score, the less the nearer it is to the limit.
func nudge(score *int16, by, limit int) { *score += int16(by - int(*score)*abs(by)/limit) }

func (h *histories) credit(n *node, m chess.Move, by int) {
	if !IsQuiet(&n.Position, m) {
		nudge(h.ofCapture(n, m), by, historyLimit)
		return
	}
	n.survey()
	a := arrivalOf(n, m)
	nudge(h.ofQuiet(n, m), by, historyLimit)
	nudge(&h.sequel[n.arrival][a], by, historyLimit)
	nudge(&h.sequel[n.parent.arrival][a], by, historyLimit)
}

func bonus(depth int) int { return min(170*depth-70, 1400) }

// learn credits the move that refuted a node, and debits those tried before it.
func (h *histories) learn(n *node, refutation chess.Move, depth int) {
	quiet := IsQuiet(&n.Position, refutation)
	if quiet {
		n.killer = refutation
	}
	h.credit(n, refutation, bonus(depth))
	for _, m := range n.tried {
		if quiet || !IsQuiet(&n.Position, m) {
			h.credit(n, m, -bonus(depth))
		}
	}
}

// corrections says by how much the evaluation has been wrong with the same pawns,
// with each side's pieces on the same squares, and after the same two moves.
func (h *histories) corrections(n *node) (pawns, white, black, moves *int16) {
	const shift = 64 - correctionBits
	us, whitePawns, blackPawns := n.Turn()&1, n.Pieces(chess.White, chess.Pawn), n.Pieces(chess.Black, chess.Pawn)
	return &h.misjudge[0][us][eval.Mix(whitePawns, blackPawns)>>shift],
		&h.misjudge[1][us][eval.Mix(n.Army(chess.White)&^whitePawns, 0)>>shift],
		&h.misjudge[2][us][eval.Mix(n.Army(chess.Black)&^blackPawns, 0)>>shift],
		&h.misjudge[3][us][eval.Mix(chess.Squares(n.arrival), chess.Squares(n.parent.arrival))>>shift]
}

func (h *histories) correction(n *node) int {
	pawns, white, black, moves := h.corrections(n)
	return (4*int(*pawns) + 3*(int(*white)+int(*black)+int(*moves))) / 48
}

// Faded shrinks a lead as the fifty-move rule draws near, which calls for progress.
func Faded(lead, clock int) int { return lead * (200 - min(clock, 100)) / 200 }

// correct learns from a search that gave another score than the evaluation.
func (h *histories) correct(n *node, score, depth int) {
	by := min(max((score-n.stand)*depth/8, -correctionLimit/4), correctionLimit/4)
	pawns, white, black, moves := h.corrections(n)
	for _, c := range [...]*int16{pawns, white, black, moves} {
		nudge(c, by, correctionLimit)
	}
}

func abs(n int) int { return max(n, -n) }
