package stakes

import "spelbord/games/backgammon"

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
