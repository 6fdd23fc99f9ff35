package main

import (
	"math"
	"math/rand/v2"

	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai/network"
)

const (
	// The learning rate falls steadily from the first to the last.
	firstRate, lastRate = 0.02, 0.0006

	// firstTrust is how far a position's target leans on what happened later,
	// rather than on the next position's odds: the λ of TD(λ). It falls to nothing,
	// since later dice are only noise once the odds are good.
	firstTrust = 0.7

	// One play in wanderOdds is random, so that the network also meets the
	// positions that people get into.
	wanderOdds = 60
)

// trainer teaches the network of medium and hard.
type trainer struct {
	network *network.Network
	random  *rand.Rand
	turns   []turn
	plays   []backgammon.Play
}

// turn is a position before the roll, and where the best play would have led.
type turn struct {
	before   backgammon.Position
	best     network.Odds
	wandered bool
}

func newTrainer(seed uint64) *trainer {
	random := rand.New(rand.NewPCG(seed, 0))
	return &trainer{network: network.New(random), random: random}
}

func (t *trainer) Play(progress float64) {
	t.play()
	t.learn(progress)
}

// play fills turns with one game.
func (t *trainer) play() {
	t.turns = t.turns[:0]
	judge := t.network.Judge()
	for p := backgammon.Opening(); p[1][backgammon.Off] < backgammon.Checkers; {
		t.plays = p.Plays(backgammon.Rolled(t.random.IntN(6)+1, t.random.IntN(6)+1), t.plays)
		if len(t.plays) == 0 {
			t.plays = append(t.plays, backgammon.Play{After: p})
		}
		now, chosen := turn{before: p}, 0
		for i := range t.plays {
			if odds := judge.After(&t.plays[i]); i == 0 || odds.Equity() > now.best.Equity() {
				now.best, chosen = odds, i
			}
		}
		now.wandered = t.random.IntN(wanderOdds) == 0
		if now.wandered {
			chosen = t.random.IntN(len(t.plays))
		}
		t.turns = append(t.turns, now)
		p = t.plays[chosen].After.Turned()
	}
}

// learn goes through the game from its end.
func (t *trainer) learn(progress float64) {
	rate := float32(firstRate * math.Pow(lastRate/firstRate, progress))
	trust := float32(firstTrust * (1 - progress) * (1 - progress))
	var later network.Odds
	for i := len(t.turns) - 1; i >= 0; i-- {
		now := &t.turns[i]
		target := now.best
		if i < len(t.turns)-1 && !now.wandered {
			for chance := range target {
				target[chance] += trust * (later[chance] - target[chance])
			}
		}
		t.network.Learn(&now.before, target, rate)
		later = target.Turned()
	}
}

func (t *trainer) Weights() ([]byte, error) { return t.network.Save() }

func (t *trainer) OpeningOdds() network.Odds {
	judge, opening := t.network.Judge(), backgammon.Opening()
	return judge.Odds(&opening)
}
