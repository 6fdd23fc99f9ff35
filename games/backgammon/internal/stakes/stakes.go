// Package stakes says what a game of backgammon is worth, by its odds, the cube
// and the score.
package stakes

import (
	"spelbord/games"
	"spelbord/games/backgammon"
)

// The two players, as the one whose stakes they are sees them.
const (
	me = iota
	them
	nobody
)

// Stakes say what winning or losing points is worth to one player: the points
// themselves in a single game, and the chance of winning in a match.
type Stakes struct {
	away  [2]int // the points that each needs; 0 in a single game
	table *matchTable
	Cube  int
	owner int

	inPlay bool // whether this game has a cube

	// Liveness is how much of the cube's ideal use can be had: 0 where nobody will
	// double again, and about two thirds where the odds still change in small steps.
	Liveness float64
}

const usualLiveness = 0.68

// Of gives the stakes of the player on turn.
func Of(s *backgammon.State) Stakes {
	st := Stakes{Cube: s.Cube, owner: nobody, inPlay: s.HasCube && !s.IsCrawford()}
	if s.Owner != games.Nobody {
		st.owner = (s.Owner + s.Turn) % 2
	}
	if s.Length > 0 {
		st.away, st.table = [2]int{s.Length - s.Score[s.Turn], s.Length - s.Score[1-s.Turn]}, matchEquities()
	}
	if lastRoll := s.Sides[1-s.Turn][backgammon.Off] >= backgammon.Checkers-2; st.inPlay && !lastRoll {
		st.Liveness = usualLiveness
	}
	return st
}

// Turned are the same stakes for the opponent.
func (s Stakes) Turned() Stakes {
	s.away = [2]int{s.away[them], s.away[me]}
	if s.owner != nobody {
		s.owner = 1 - s.owner
	}
	return s
}

// Worth is the value of winning so many points, or of losing them if negative.
func (s Stakes) Worth(points int) float64 {
	if s.table == nil {
		return float64(points)
	}
	mine, theirs := s.away[me]-max(points, 0), s.away[them]+min(points, 0)
	switch {
	case mine <= 0:
		return 1
	case theirs <= 0:
		return 0
	case s.away[me] == 1:
		return 1 - s.table.afterCrawford[theirs]
	case s.away[them] == 1:
		return s.table.afterCrawford[mine]
	}
	return s.table.chance[mine][theirs]
}

// Equity puts a worth on the scale where winning the present stake is 1 and
// losing it is -1.
func (s Stakes) Equity(worth float64) float64 {
	win, loss := s.Worth(s.Cube), s.Worth(-s.Cube)
	return (2*worth - win - loss) / (win - loss)
}

// MayDouble reports whether the player can turn the cube, and could gain by it.
func (s Stakes) MayDouble() bool {
	return s.inPlay && s.owner != them && (s.table == nil || s.away[me] > s.Cube)
}

// Doubled are the stakes once the opponent has taken the player's double.
func (s Stakes) Doubled() Stakes {
	s.Cube, s.owner = 2*s.Cube, them
	return s
}

// Opposed turns the opponent's worth into the player's.
func (s Stakes) Opposed(worth float64) float64 {
	if s.table == nil {
		return -worth
	}
	return 1 - worth
}

// FromEquity is the inverse of [Stakes.Equity].
func (s Stakes) FromEquity(equity float64) float64 {
	win, loss := s.Worth(s.Cube), s.Worth(-s.Cube)
	return (equity*(win-loss) + win + loss) / 2
}

// In are the stakes of the mover in a position, which decides how live the cube is.
func (s Stakes) In(p *backgammon.Position) Stakes {
	switch {
	case !s.inPlay || p[1][backgammon.Off] >= backgammon.Checkers-2:
		s.Liveness = 0
	case p.Contact():
		s.Liveness = usualLiveness
	default:
		// The longer a race is, the smaller are the steps in which its odds change.
		s.Liveness = min(0.58+float64(p[0].Pips())/1000, 0.7)
	}
	return s
}
