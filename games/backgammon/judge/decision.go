package judge

import (
	"context"
	"slices"

	"spelbord/games/backgammon"
	"spelbord/games/backgammon/internal/analysis"
	"spelbord/games/review"
)

// decision is a move that had an alternative, beside the best one.
type decision struct {
	turn         int
	view         *backgammon.View
	best, played analysis.Option
	spread       float64 // between the best move and the worst
}

// newDecision glances at a turn's move. It gives nil if there was nothing to choose.
func newDecision(ctx context.Context, index int, turn *review.Turn[backgammon.View]) *decision {
	var rules backgammon.Rules
	if turn.Move == "" {
		return nil
	}
	move, err := rules.Parse(turn.View, turn.Move)
	// An offer to resign costs nothing unless it is accepted.
	if err != nil || move.Offer != 0 || move.Action != backgammon.Resign && len(rules.Legal(turn.View)) < 2 {
		return nil
	}
	d := &decision{turn: index, view: &turn.View, played: analysis.Option{Move: move}}
	d.weigh(ctx, analysis.Glance)
	return d
}

func (d *decision) weigh(ctx context.Context, depth analysis.Depth) {
	options := analysis.Rank(ctx, *d.view, depth, d.played.Move)
	d.best, d.spread = options[0], options[0].Equity-options[len(options)-1].Equity
	d.played = options[slices.IndexFunc(options, func(o analysis.Option) bool { return o.Move == d.played.Move })]
}

func (d *decision) loss() float64 { return d.best.Equity - d.played.Equity }

func (d *decision) isCube() bool {
	return slices.Contains([]backgammon.Action{backgammon.Roll, backgammon.Double, backgammon.Take, backgammon.Drop}, d.played.Move.Action)
}

// counts leaves out what would only flatter the accuracy: a choice between equal
// moves, and a roll where nobody would think of doubling.
func (d *decision) counts() bool {
	const equal, unthinkable = 0.001, 0.2
	if d.played.Move.Action == backgammon.Roll && d.loss() == 0 && d.spread > unthinkable {
		return false
	}
	return d.loss() > 0 || d.spread > equal
}

// outcomes is how the mover stands after each of the two moves.
func (d *decision) outcomes(ctx context.Context) (best, played analysis.Standing) {
	if d.loss() == 0 {
		return best, played
	}
	depth := analysis.Glance
	if d.loss() >= mistakeLoss {
		depth = min(d.played.Depth, analysis.Quick)
	}
	return d.after(ctx, d.best, depth), d.after(ctx, d.played, depth)
}

func (d *decision) after(ctx context.Context, option analysis.Option, depth analysis.Depth) (standing analysis.Standing) {
	s, seat := d.view.State, d.view.Seat
	switch move := option.Move; move.Action {
	case backgammon.Drop, backgammon.Resign:
	case backgammon.Accept:
		standing.Chance = 1
	case backgammon.PlayDice:
		s.Sides[seat], s.Sides[1-seat] = move.Play.After[0], move.Play.After[1]
		s.Turn, s.Phase, s.Dice = 1-seat, backgammon.Rolling, backgammon.Dice{}
		fallthrough
	default:
		standing = analysis.Judge(ctx, &s, seat, depth)
	}
	if s.Length > 0 {
		standing.Chance = analysis.MatchChance(&d.view.State, seat, option.Equity)
	}
	return standing
}
