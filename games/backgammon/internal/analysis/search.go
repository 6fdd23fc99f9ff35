package analysis

import (
	"context"

	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai/network"
	"spelbord/games/backgammon/internal/evaluator"
	"spelbord/games/backgammon/internal/stakes"
)

// search looks ahead from one state. Its position and stakes are those of the
// player on turn, also when it is the opponent who must answer.
type search struct {
	ctx      context.Context
	state    *backgammon.State
	position backgammon.Position
	stakes   stakes.Stakes
	judge    *evaluator.Judge
	cubes    [Deep + 1]*cubeChoice // once worked out
}

func newSearch(ctx context.Context, state *backgammon.State) *search {
	return &search{ctx: ctx, state: state, position: state.Position(), stakes: stakes.Of(state).Refined(), judge: trained().Judge()}
}

// weigh gives a move's equity for the player who makes it.
func (s *search) weigh(move *backgammon.Move, depth Depth) float64 {
	st := s.stakes
	switch move.Action {
	case backgammon.Roll:
		return s.cube(depth).undoubled
	case backgammon.Double:
		return min(s.cube(depth).taken, 1)
	case backgammon.Take:
		return -s.cube(depth).taken
	case backgammon.Drop:
		return -1
	case backgammon.Resign:
		return st.Equity(st.Worth(-int(s.state.Worst()) * st.Cube))
	case backgammon.Accept:
		return -st.Equity(st.Worth(-int(s.state.Offer) * st.Cube))
	case backgammon.Reject:
		_, equity := s.standing(min(depth, Quick))
		return -equity
	}
	_, equity := s.played(&move.Play.After, st, depth)
	return equity + s.hurry(&move.Play.After)
}

// standing is the odds and the equity of the player on turn.
func (s *search) standing(depth Depth) (network.Odds, float64) {
	if s.state.Dice != (backgammon.Dice{}) {
		return s.rolled(&s.position, s.state.Dice, s.stakes, depth)
	}
	c := s.cube(depth)
	switch {
	case s.state.Phase == backgammon.Doubled:
		return c.odds, min(c.taken, 1)
	case s.stakes.MayDouble():
		return c.odds, max(c.undoubled, min(c.taken, 1))
	}
	return c.odds, c.undoubled
}

// cubeChoice is the equities of the player on turn, before the roll.
type cubeChoice struct {
	odds             network.Odds
	undoubled, taken float64
}

func (s *search) cube(depth Depth) *cubeChoice {
	depth = min(depth, Deep)
	if s.cubes[depth] == nil {
		v := s.beforeRoll(&s.position, []stakes.Stakes{s.stakes, s.stakes.Doubled()}, depth)
		s.cubes[depth] = &cubeChoice{v.odds, s.stakes.Equity(v.worths[0]), s.stakes.Equity(v.worths[1])}
	}
	return s.cubes[depth]
}

// rolled is the mover's odds and equity after the play that looks best at a glance.
func (s *search) rolled(p *backgammon.Position, dice backgammon.Dice, st stakes.Stakes, depth Depth) (network.Odds, float64) {
	best := s.best(p, dice, st)
	return s.played(&best.After, st, min(depth, Deep))
}

// played is the odds and the equity of the player who has just moved.
func (s *search) played(after *backgammon.Position, st stakes.Stakes, depth Depth) (network.Odds, float64) {
	v := s.afterPlay(after, nil, []stakes.Stakes{st}, depth)
	return v.odds, st.Equity(v.worths[0])
}

// mostCubes bounds how many ways the cube can lie at the end of a line. There are
// two at the start, and each turn at most doubles them.
const mostCubes = 2 << Deep

// value is a player's odds, and the worth for each way that the cube may lie. The
// checkers are taken to move alike for all of those, so one tree serves them all.
type value struct {
	odds   network.Odds
	worths [mostCubes]float64
}

// afterPlay is the value for the player who has just moved, with the opponent free
// to double. Known are that player's odds at a glance, or nil.
func (s *search) afterPlay(after *backgammon.Position, known *network.Odds, cubes []stakes.Stakes, depth Depth) value {
	var buffer [mostCubes]stakes.Stakes
	theirs, p := buffer[:0], after.Turned()
	for _, st := range cubes {
		st = st.Turned()
		theirs = append(theirs, st)
		if st.MayDouble() {
			theirs = append(theirs, st.Doubled())
		}
	}
	var reply value
	if depth == Glance && known != nil {
		reply = estimate(&p, known.Turned(), theirs)
	} else {
		reply = s.beforeRoll(&p, theirs, depth)
	}
	v, next := value{odds: reply.odds.Turned()}, 0
	for i := range cubes {
		st, worth := theirs[next], reply.worths[next]
		next++
		if st.MayDouble() {
			if after[0][backgammon.Off] < backgammon.Checkers {
				worth = max(worth, min(reply.worths[next], st.Worth(st.Cube)))
			}
			next++
		}
		v.worths[i] = st.Opposed(worth)
	}
	return v
}

// beforeRoll is the value for the mover, who will roll without doubling.
func (s *search) beforeRoll(p *backgammon.Position, cubes []stakes.Stakes, depth Depth) value {
	if depth == Glance || p[1][backgammon.Off] == backgammon.Checkers || s.ctx.Err() != nil {
		return estimate(p, s.judge.Odds(p), cubes)
	}
	var sum value
	for _, roll := range &evaluator.Rolls {
		best := s.best(p, roll.Dice, cubes[0])
		v := s.afterPlay(&best.After, &best.Odds, cubes, depth-1)
		for i, chance := range v.odds {
			sum.odds[i] += float32(roll.Ways * chance)
		}
		for i := range cubes {
			sum.worths[i] += float64(float64(roll.Ways) * v.worths[i])
		}
	}
	for i := range sum.odds {
		sum.odds[i] /= 36
	}
	for i := range cubes {
		sum.worths[i] /= 36
	}
	return sum
}

// estimate values the cube by formula, where the search ends.
func estimate(p *backgammon.Position, odds network.Odds, cubes []stakes.Stakes) value {
	v, outlook := value{odds: odds}, stakes.Stakes{}.Outlook(odds)
	for i, st := range cubes {
		outlook.Stakes = st.In(p)
		v.worths[i] = outlook.Undoubled()
	}
	return v
}

// best is the play of a roll that looks best at a glance.
func (s *search) best(p *backgammon.Position, dice backgammon.Dice, st stakes.Stakes) evaluator.Choice {
	likely, _ := s.judge.Likely(p, dice)
	best, most := 0, 0.0
	for i := range likely {
		if worth := st.Outlook(likely[i].Odds).Cubeless(st.Cube); i == 0 || worth > most {
			best, most = i, worth
		}
	}
	return likely[best]
}

// haste is the equity that a play in a race gets for each roll that it saves. Once
// the result is certain all plays are equal, and the expert would otherwise dawdle.
const haste = 0.0002

// hurry is what a play gains or loses by haste, beside an average roll.
func (s *search) hurry(after *backgammon.Position) float64 {
	if s.position.Contact() {
		return 0
	}
	return haste * float64(s.judge.RollsLeft(&s.position)-s.judge.RollsLeft(after)-1)
}
