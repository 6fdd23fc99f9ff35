package analysis

import (
	_ "embed" // for the weights
	"sync"

	"spelbord/games/backgammon"
	"spelbord/games/backgammon/internal/evaluator"
	"spelbord/games/backgammon/internal/stakes"
)

//go:embed weights.bin
var weights []byte

// The weights are part of the program, and the tests load them, so a fault in
// them is a bug and not an error to handle.
var trained = sync.OnceValue(func() *evaluator.Networks {
	n, err := evaluator.Load(weights)
	if err != nil {
		panic(err)
	}
	return n
})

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
