package network

import "spelbord/games/backgammon"

// Odds are a player's chances in a game without the cube. Each includes the
// larger wins or losses: a backgammon is also a gammon.
type Odds [5]float32

// The chances in [Odds].
const (
	Win = iota
	WinGammon
	WinBackgammon
	LoseGammon
	LoseBackgammon
)

// Turned are the same odds for the opponent.
func (o Odds) Turned() Odds {
	return Odds{1 - o[Win], o[LoseGammon], o[LoseBackgammon], o[WinGammon], o[WinBackgammon]}
}

// Equity is the points that the player can expect.
func (o Odds) Equity() float32 {
	return 2*o[Win] - 1 + o[WinGammon] + o[WinBackgammon] - o[LoseGammon] - o[LoseBackgammon]
}

// Lost gives the odds of a side whose opponent has borne off every checker.
func Lost(side *backgammon.Side) Odds {
	var o Odds
	if side.Loss() >= backgammon.Gammon {
		o[LoseGammon] = 1
	}
	if side.Loss() == backgammon.Backgammon {
		o[LoseBackgammon] = 1
	}
	return o
}

// Possible takes away the chances that the rules leave no room for.
func (o Odds) Possible(p *backgammon.Position) Odds {
	turned := p.Turned()
	o.limit(LoseGammon, 1-o[Win], p.Worst())
	o.limit(WinGammon, o[Win], turned.Worst())
	return o
}

func (o *Odds) limit(gammon int, most float32, worst backgammon.Value) {
	o[gammon] = min(o[gammon], most)
	o[gammon+1] = min(o[gammon+1], o[gammon])
	if worst < backgammon.Backgammon {
		o[gammon+1] = 0
	}
	if worst < backgammon.Gammon {
		o[gammon] = 0
	}
}
