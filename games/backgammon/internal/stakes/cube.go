package stakes

import "spelbord/games/backgammon/ai/network"

// Outlook is a player's odds at some stakes. It values the cube in the way of
// Rick Janowski: between a dead cube, which nobody turns again, and a fully live
// one, which is always turned just as the opponent should drop.
type Outlook struct {
	Stakes
	win    float64
	shares [2][3]float64 // of each player's wins: singles, gammons and backgammons
}

// Outlook puts odds at these stakes.
func (s Stakes) Outlook(odds network.Odds) Outlook {
	shares := func(all, gammons, backgammons float32) [3]float64 {
		if all <= 0 {
			return [3]float64{1, 0, 0}
		}
		return [3]float64{float64((all - gammons) / all), float64((gammons - backgammons) / all), float64(backgammons / all)}
	}
	return Outlook{s, float64(odds[network.Win]), [2][3]float64{
		shares(odds[network.Win], odds[network.WinGammon], odds[network.WinBackgammon]),
		shares(1-odds[network.Win], odds[network.LoseGammon], odds[network.LoseBackgammon]),
	}}
}

// Undoubled is the worth of playing on with the cube where it is.
func (o Outlook) Undoubled() float64 { return o.cubeful(o.Cube, o.owner) }

// Taken is the worth of a double that the opponent takes.
func (o Outlook) Taken() float64 { return o.cubeful(2*o.Cube, them) }

// Cubeless is the worth if the game is played to its end at this cube.
func (o Outlook) Cubeless(cube int) float64 {
	return between(o.end(them, cube), o.end(me, cube), o.win)
}

func (o Outlook) cubeful(cube, owner int) float64 {
	dead := o.Cubeless(cube)
	if o.Liveness == 0 {
		return dead
	}
	low, high := o.end(them, cube), o.end(me, cube)
	if owner != me {
		low = o.cash(them, cube, redoubles)
	}
	if owner != them {
		high = o.cash(me, cube, redoubles)
	}
	switch {
	case o.win < low.win:
		low, high = o.end(them, cube), low
	case o.win > high.win:
		low, high = high, o.end(me, cube)
	}
	return dead + o.Liveness*(between(low, high, o.win)-dead)
}

// redoubles is how many turns of the cube are followed.
const redoubles = 6

// landmark is a chance of winning at which the worth is known. Between two of
// them the worth is a straight line.
type landmark struct{ win, worth float64 }

func between(a, b landmark, win float64) float64 {
	if a.win == b.win {
		return a.worth
	}
	return a.worth + (b.worth-a.worth)*(win-a.win)/(b.win-a.win)
}

// end is where a player has won for certain.
func (o Outlook) end(winner, cube int) landmark {
	end := landmark{win: float64(1 - winner)}
	for i, share := range o.shares[winner] {
		end.worth += share * o.Worth((1-2*winner)*(i+1)*cube)
	}
	return end
}

// cash is where a player can double and be dropped: there the opponent gets as
// much by taking, with the redoubles that may follow.
func (o Outlook) cash(doubler, cube, turns int) landmark {
	if turns == 0 || o.table != nil && o.away[doubler] <= cube {
		return o.end(doubler, cube)
	}
	worth := o.Worth((1 - 2*doubler) * cube)
	from, to := o.cash(1-doubler, 2*cube, turns-1), o.end(doubler, 2*cube)
	return landmark{from.win + (to.win-from.win)*(worth-from.worth)/(to.worth-from.worth), worth}
}
