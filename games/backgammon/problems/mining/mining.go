// Package mining finds backgammon problems in games that the level medium plays
// against itself, and weighs them as the expert does. A seed always gives the same
// problems from the same weights.
package mining

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai"
	"spelbord/games/backgammon/internal/analysis"
	"spelbord/games/backgammon/problems"
)

// Size is how many problems a set has.
const Size = 735

const (
	firstTurn = 5 // the openings are known by heart
	apart     = 8 // turns between two problems of a game

	fewestPlays = 6
	listed      = 4 // how many moves a problem keeps
	highestCube = 2

	// The answer must lead by well over the 0.06 that is promised, since the network can be
	// wrong, and a double doubles its error. A lead beyond mostLead is obvious.
	playLead, cubeLead, mostLead = 0.085, 0.12, 0.28

	// easyTries is how many times in a row the level easy must miss the best play.
	easyTries = 3
)

// Mine plays a seed's games until each kind of answer has its share.
func Mine(seed uint64) iter.Seq[problems.Problem] {
	return func(yield func(problems.Problem) bool) {
		room := map[backgammon.Action]int{backgammon.PlayDice: 535, backgammon.Double: 55, backgammon.Roll: 45, backgammon.Take: 50, backgammon.Drop: 50}
		seen := map[backgammon.Position]bool{}
		for number := 1; len(seen) < Size; number++ {
			random, next := rand.New(rand.NewPCG(seed, uint64(number))), firstTurn
			for turn, v := range game(sha256.Sum256(fmt.Appendln(nil, seed, number)), random) {
				if turn < next && v.Phase != backgammon.Doubled || seen[v.Position()] {
					continue
				}
				best := study(v, room, random)
				if best == nil {
					continue
				}
				room[best[0].Move.Action]--
				seen[v.Position()], next = true, turn+apart
				if !yield(problem(v, best)) || len(seen) == Size {
					return
				}
			}
		}
	}
}

// game goes through the decisions of a single game with the cube, each with the number of its turn.
func game(dice games.Seed, random *rand.Rand) iter.Seq2[int, backgammon.View] {
	return func(yield func(int, backgammon.View) bool) {
		var rules backgammon.Rules
		chance := games.NewChance(dice, 0, nil)
		s, _, _ := rules.Start(games.Setup{Options: games.Options{"cube": "true"}}, chance) // it has no errors
		for turn := 1; s.Phase != backgammon.Over && s.Cube <= highestCube; {
			v := rules.View(s, games.SeatedAt(s.Mover()))
			if !yield(turn, v) {
				return
			}
			if step := rules.Apply(s, v.Seat, choose(v, games.Medium, random), chance); !step.MidTurn {
				turn++
			}
		}
	}
}

func choose(v backgammon.View, level games.Level, random *rand.Rand) backgammon.Move {
	move, _ := backgammon.Rules{}.Parse(v, ai.Computer{}.Choose(context.Background(), v, level, random)) // a computer's move is legal
	return move
}

// study gives the best moves of a decision, or nil if it makes no problem that there is
// room for. The same move must be clearly best at every depth.
func study(v backgammon.View, room map[backgammon.Action]int, random *rand.Rand) (best []analysis.Option) {
	least, legal, position := cubeLead, backgammon.Rules{}.Legal(v), v.Position()
	if len(legal) < 2 || room[legal[0].Action]+room[legal[1].Action] == 0 {
		return nil
	}
	if v.Phase == backgammon.Playing {
		least = playLead
		if len(legal) < fewestPlays || !position.Contact() {
			return nil
		}
	}
	var keep []backgammon.Move
	for depth := analysis.Glance; depth <= analysis.Deep; depth++ {
		best = analysis.Rank(context.Background(), v, depth, keep...)
		answer := best[0]
		lead := answer.Equity - slices.MaxFunc(best[1:], byEquity).Equity
		if lead < least || lead > mostLead || room[answer.Move.Action] == 0 || keep != nil && keep[0] != answer.Move {
			return nil
		}
		if depth == analysis.Glance && obvious(v, answer, random) {
			return nil
		}
		best, keep = best[:min(len(best), listed)], nil
		for _, option := range best {
			keep = append(keep, option.Move)
		}
	}
	return best
}

func byEquity(a, b analysis.Option) int { return cmp.Compare(a.Equity, b.Equity) }

// obvious reports whether the level easy finds a play, or nobody would think of a double.
func obvious(v backgammon.View, answer analysis.Option, random *rand.Rand) bool {
	const tempting = 0.35 // the equity from which a player begins to eye the cube
	if v.Phase != backgammon.Playing {
		return answer.Move.Action == backgammon.Roll && answer.Equity < tempting
	}
	for range easyTries {
		if choose(v, games.Easy, random).Play.After == answer.Move.Play.After {
			return true
		}
	}
	return false
}

func problem(v backgammon.View, best []analysis.Option) problems.Problem {
	p := problems.Problem{State: v.State}
	for _, option := range best {
		p.Best = append(p.Best, problems.Option{Move: backgammon.Rules{}.Format(v, option.Move), Equity: option.Equity})
	}
	return p
}
