package ai

import (
	"cmp"
	"context"
	"slices"

	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai/network"
	"spelbord/games/backgammon/internal/evaluator"
	"spelbord/games/backgammon/internal/stakes"
)

const (
	// The plays that get a closer look: so many, within so much of the best.
	shortlist, shortlistSpread = 8, 0.16

	// slight is a difference in equity that is within the network's own noise.
	slight = 0.005
)

// option is a move, with its equity for the player who must act.
type option struct {
	move   backgammon.Move
	equity float64
}

func bestFirst(options []option) []option {
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.equity, a.equity) })
	return options
}

// analyst weighs the moves of one decision. Its stakes are those of the player
// on turn, also when it is the opponent who must answer.
type analyst struct {
	view   backgammon.View
	judge  network.Judge
	stakes stakes.Stakes
	plays  []backgammon.Play // a buffer
}

func newAnalyst(v backgammon.View) *analyst {
	return &analyst{view: v, judge: trained().Judge(), stakes: stakes.Of(&v.State)}
}

// glance weighs each play by the position that it leaves.
func (a *analyst) glance(moves []backgammon.Move) []option {
	options := make([]option, len(moves))
	for i := range moves {
		options[i] = option{moves[i], a.weigh(&moves[i], 0)}
	}
	return options
}

// rank looks a roll beyond the likeliest plays, and beyond the kept one if any.
// It returns the moves that it looked at, the best first.
func (a *analyst) rank(ctx context.Context, moves []backgammon.Move, kept *backgammon.Move) []option {
	var ranked []option
	glanced := bestFirst(a.glance(moves))
	for i, o := range glanced {
		likely := i < shortlist && o.equity > glanced[0].equity-shortlistSpread && ctx.Err() == nil
		if i > 0 && !likely && (kept == nil || o.move != *kept) {
			continue
		}
		if o.move.Action == backgammon.PlayDice {
			o.equity = a.weigh(&o.move, 1)
		}
		ranked = append(ranked, o)
	}
	return bestFirst(ranked)
}

// weigh gives a move's equity. Depth is how many rolls to look beyond a play.
func (a *analyst) weigh(move *backgammon.Move, depth int) float64 {
	s, cube := a.stakes, a.stakes.Cube
	switch move.Action {
	case backgammon.Roll:
		return s.Equity(s.Outlook(a.beforeRoll()).Undoubled())
	case backgammon.Double:
		// A double that gains next to nothing only gives the cube away.
		return s.Equity(min(s.Outlook(a.beforeRoll()).Taken(), s.Worth(cube))) - slight/10
	case backgammon.Take:
		return -s.Equity(s.Outlook(a.beforeRoll()).Taken())
	case backgammon.Drop:
		return -s.Equity(s.Worth(cube))
	case backgammon.Resign:
		return s.Equity(s.Worth(-int(a.view.Worst()) * cube))
	case backgammon.Accept:
		return slight - s.Equity(s.Worth(-int(a.view.Offer)*cube))
	case backgammon.Reject:
		return -a.playingOn()
	}
	after := move.Play.After.Turned()
	equity := s.Equity(s.Outlook(a.odds(&after, s.Turned(), depth).Turned()).Undoubled())
	if !after.Contact() {
		// Once the result is certain the network has no preference, and would dawdle.
		equity += slight / 2 * float64(int(after[1][backgammon.Off])-int(a.view.Sides[a.view.Turn][backgammon.Off]))
	}
	return equity
}

// playingOn is the equity of the player on turn, if the game goes on.
func (a *analyst) playingOn() float64 {
	if a.view.Dice[0] == 0 {
		return a.weigh(&backgammon.Move{Action: backgammon.Roll}, 0)
	}
	p := a.view.Position()
	return a.stakes.Equity(a.stakes.Outlook(a.bestPlay(&p, a.view.Dice, a.stakes, 1)).Undoubled())
}

// beforeRoll are the odds of the player on turn. In the last rolls, where the
// network is least exact and the plays are few, it looks to the end.
func (a *analyst) beforeRoll() network.Odds {
	p, depth := a.view.Position(), 1
	if min(p[0][backgammon.Off], p[1][backgammon.Off]) >= backgammon.Checkers-4 {
		depth = 2
	}
	return a.odds(&p, a.stakes, depth)
}

// odds are the mover's chances before the roll, averaged over so many rolls.
func (a *analyst) odds(p *backgammon.Position, s stakes.Stakes, depth int) network.Odds {
	if depth == 0 || p[1][backgammon.Off] == backgammon.Checkers {
		return a.judge.Odds(p)
	}
	var sum network.Odds
	for _, roll := range &evaluator.Rolls {
		for i, chance := range a.bestPlay(p, roll.Dice, s, depth-1) {
			sum[i] += roll.Ways * chance
		}
	}
	for i := range sum {
		sum[i] /= 36
	}
	return sum
}

// bestPlay are the mover's odds after the play that looks best at a glance,
// averaged over so many further rolls.
func (a *analyst) bestPlay(p *backgammon.Position, dice backgammon.Dice, s stakes.Stakes, depth int) network.Odds {
	a.plays = p.Plays(dice, a.plays)
	if len(a.plays) == 0 {
		a.plays = append(a.plays, backgammon.Play{After: *p})
	}
	var best network.Odds
	var most float64
	var after backgammon.Position
	for i := range a.plays {
		odds := a.judge.After(&a.plays[i])
		if worth := s.Outlook(odds).Cubeless(s.Cube); i == 0 || worth > most {
			best, most, after = odds, worth, a.plays[i].After.Turned()
		}
	}
	if depth > 0 {
		return a.odds(&after, s.Turned(), depth).Turned()
	}
	return best
}
