package training

import (
	"spelbord/games/backgammon/ai/network"
	"spelbord/games/backgammon/internal/evaluator"
	"spelbord/games/internal/neural"
)

// lucky are the chances whose luck is learnt. Backgammons are too rare.
var lucky = [...]int{network.Win, network.WinGammon, network.LoseGammon}

const (
	traitCount = len(evaluator.Traits{})
	luckWidth  = 64 // room for each trait of each lucky chance

	// winWeight makes the chance of winning count double, as it does in equity.
	winWeight = 2
)

// student is a network of odds, with a layer beside it that says from the network's
// own features how much each trait of a roll is worth. That layer is not saved.
type student struct{ odds, luck *neural.Trainer }

func newStudent(n *neural.Network, features int) *student {
	return &student{n.Trainer(batch), neural.New(features, luckWidth).Trainer(batch)}
}

// learn moves the odds toward the target, less the luck of the roll. The traits
// average zero, so however wrong their worths are, the odds are not led astray.
func (s *student) learn(in *neural.Sparse, traits *evaluator.Traits, target network.Odds) {
	odds := evaluator.Chances(s.odds.Run(in))
	worths := s.luck.Run(s.odds.Features())
	var misses network.Odds
	for i := range misses {
		misses[i] = target[i] - odds[i]
	}
	var luckMisses [len(lucky) * traitCount]float32
	for i, chance := range lucky {
		var luck float32
		for k, trait := range traits {
			luck += float32(trait * worths[i*traitCount+k])
		}
		misses[chance] -= float32(luck * odds[chance] * (1 - odds[chance]))
		for k, trait := range traits {
			luckMisses[i*traitCount+k] = trait * misses[chance]
		}
	}
	misses[network.Win] *= winWeight
	s.luck.Learn(s.odds.Features(), luckMisses[:])
	s.odds.Learn(in, misses[:])
}
