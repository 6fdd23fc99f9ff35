package judge

import (
	"strconv"
	"strings"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/games/review"
)

// The kinds of remark that name pieces, and their numbers.
const (
	Loses = "loses" // the kind of piece, and the best that it is given for, if any
	Wins  = "wins"  // the same
)

// The other kinds, and their numbers.
const (
	remarkMissedMate = "missed_mate" // in how many moves
	remarkAllowsMate = "allows_mate" // in how many moves
	remarkStalemates = "stalemates"  // none
	remarkFollows    = "follows"     // none; the text is the played move's line in numbered SAN
	remarkLine       = "line"        // the same, for the better move
)

const (
	// shortMate is the longest mate that a person is expected to see.
	shortMate = 3

	// hopeless is a chance so small that no move can spoil it.
	hopeless = 0.03

	shownPlies = 6
)

// choice is a move that was played, beside the best one. Both outlooks are the mover's.
type choice struct {
	view         *chess.View
	best, played outlook
	stalemate    bool
}

func (c choice) isBest() bool { return c.best.line[0] == c.played.line[0] }

func (c choice) loss() float64 {
	if c.isBest() {
		return 0
	}
	return max(c.best.chance-c.played.chance, 0)
}

func (c choice) missesMate() bool {
	return c.best.mate == 1 && c.played.mate != 1 || c.best.mate > 0 && c.played.mate <= 0
}

func (c choice) allowsMate() bool { return c.played.mate < 0 && c.best.mate >= 0 }

// glaring reports whether any player would call the move a mistake, even if the
// game was so one-sided that the chance of winning hardly moved.
func (c choice) glaring() bool {
	switch {
	case c.isBest() || c.best.chance < hopeless:
		return false
	case c.missesMate() && c.best.mate <= shortMate, c.allowsMate() && -c.played.mate < shortMate:
		return true
	case c.played.mate > 0 && c.played.mate <= max(c.best.mate, shortMate):
		return false // a sacrifice that mates
	}
	// A rook or more is given away at once. Giving up the queen for the last
	// defender is only a simple way to win, and costs less than that.
	played, best := c.trades()
	return c.best.beats(c.played) && max(c.tradeAtOnce().balance(), played.balance(), played.balance()-best.balance()) <= -chess.Rook.Value()
}

// trades follows both lines. What is sacrificed later on the way to a mate is no loss.
func (c choice) trades() (played, best trade) {
	played, best = tradeIn(c.view.Position, c.played.line), tradeIn(c.view.Position, c.best.line)
	if c.played.mate > 0 {
		played = c.tradeAtOnce()
	}
	if c.best.mate > 0 {
		best = trade{}
	}
	return played, best
}

func (c choice) tradeAtOnce() trade {
	return tradeIn(c.view.Position, c.played.line[:min(len(c.played.line), 2)])
}

func (c choice) mistake() (review.Mistake, bool) {
	if c.loss() < mistakeLoss && !c.glaring() {
		return review.Mistake{}, false
	}
	m := review.Mistake{
		Seat: int(c.view.Position.Turn()), Grade: review.Bad, Better: c.view.SAN(c.best.line[0]),
		Best: c.best.chance, Played: c.played.chance, Cost: c.loss(),
	}
	if c.loss() >= blunderLoss {
		m.Grade = review.Blunder
	}
	remark := func(kind string, numbers ...int) games.Event {
		return games.Event{Kind: kind, Seat: m.Seat, Numbers: numbers}
	}
	played, best := c.trades()
	gap := best.balance() - played.balance()
	if c.missesMate() {
		m.Faults = append(m.Faults, remark(remarkMissedMate, c.best.mate))
	}
	switch {
	case c.stalemate:
		m.Faults = append(m.Faults, remark(remarkStalemates))
	case c.allowsMate():
		m.Faults = append(m.Faults, remark(remarkAllowsMate, -c.played.mate))
	case played.balance() < 0 && gap > 0:
		m.Faults = append(m.Faults, remark(Loses, int(dearest(played.lost)), int(dearest(played.won))))
	}
	if best.balance() > 0 && gap > 0 {
		m.Merits = append(m.Merits, remark(Wins, int(dearest(best.won)), int(dearest(best.lost))))
	}
	if text, plies := written(c.view.Position, c.played.line); plies > 1 {
		m.Faults = append(m.Faults, games.Event{Kind: remarkFollows, Seat: m.Seat, Text: text})
	}
	if text, plies := written(c.view.Position, c.best.line); plies > 1 {
		m.Merits = append(m.Merits, games.Event{Kind: remarkLine, Seat: m.Seat, Text: text})
	}
	return m, true
}

// written gives the start of a line as "12… Nf6 13. e5".
func written(p chess.Position, line []chess.Move) (text string, plies int) {
	var parts []string
	for _, move := range line[:min(len(line), shownPlies)] {
		if move == chess.Claim {
			break
		}
		switch {
		case p.Turn() == chess.White:
			parts = append(parts, strconv.Itoa(p.Number())+".")
		case plies == 0:
			parts = append(parts, strconv.Itoa(p.Number())+"…")
		}
		parts = append(parts, chess.View{Position: p, Moves: p.AppendMoves(nil)}.SAN(move))
		p.Play(move)
		plies++
	}
	return strings.Join(parts, " "), plies
}
