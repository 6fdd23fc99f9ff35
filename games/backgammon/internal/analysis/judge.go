package analysis

import (
	_ "embed" // for the weights
	"sync"

	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai/network"
	"spelbord/games/backgammon/internal/stakes"
)

//go:embed weights.bin
var weights []byte

var trained = sync.OnceValue(func() *network.Network {
	n, err := network.Load(weights)
	if err != nil {
		panic(err)
	}
	return n
})

type judge struct {
	network network.Judge
	plays   []backgammon.Play // a buffer
}

func newJudge() *judge { return &judge{network: trained().Judge()} }

func (j *judge) odds(p *backgammon.Position) network.Odds { return j.network.Odds(p) }

// best is the position after the play that looks best at a glance, and the mover's odds in it.
func (j *judge) best(p *backgammon.Position, dice backgammon.Dice, st stakes.Stakes) (after backgammon.Position, best network.Odds) {
	if j.plays = p.Plays(dice, j.plays); len(j.plays) == 0 {
		j.plays = append(j.plays, backgammon.Play{After: *p})
	}
	var most float64
	for i := range j.plays {
		odds := j.network.After(&j.plays[i])
		if worth := st.Outlook(odds).Cubeless(st.Cube); i == 0 || worth > most {
			after, best, most = j.plays[i].After, odds, worth
		}
	}
	return after, best
}
