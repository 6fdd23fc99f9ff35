package evaluator

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"spelbord/games/backgammon"
)

// wandering lists the positions of some games of random plays.
func wandering(games int) (positions []backgammon.Position) {
	random := rand.New(rand.NewPCG(1, 0))
	for range games {
		for p := backgammon.Opening(); p[1][backgammon.Off] < backgammon.Checkers; p = p.Turned() {
			positions = append(positions, p)
			if plays := p.Plays(Rolls[random.IntN(len(Rolls))].Dice, nil); len(plays) > 0 {
				p = plays[random.IntN(len(plays))].After
			}
		}
	}
	return positions
}

func bearingOff(side backgammon.Side) backgammon.Side {
	side[backgammon.Off] = backgammon.Checkers
	for _, count := range side[1:] {
		side[backgammon.Off] -= count
	}
	return side
}

// The rules' own list of plays is slow, and shares nothing with the table.
func TestTheBearoffTableAgreesWithTheRules(t *testing.T) {
	b, random := bearoffs(), rand.New(rand.NewPCG(2, 0))
	mean := func(side *backgammon.Side) float32 { return b.mean[(*home)(side[:]).number()] }
	for range 200 {
		var side backgammon.Side
		for range 1 + random.IntN(backgammon.Checkers) {
			side[1+random.IntN(backgammon.Home)]++
		}
		p, want := backgammon.Position{bearingOff(side), bearingOff(side)}, float32(1)
		for _, roll := range Rolls {
			least := float32(mostRolls)
			for _, play := range p.Plays(roll.Dice, nil) {
				least = min(least, mean(&play.After[0]))
			}
			want += least * roll.Ways / 36
		}
		if got := mean(&p[0]); math.Abs(float64(got-want)) > 1e-4 {
			t.Errorf("%v takes %v rolls, want %v", side[1:7], got, want)
		}
	}
}

func TestBearoffOdds(t *testing.T) {
	type side = backgammon.Side
	for p, want := range map[backgammon.Position]float64{
		{side{5: 1, 2: 1}, side{1: 1}}: 19.0 / 36,
		{side{1: 4}, side{1: 4}}:       31.0 / 36,
		{side{1: 2}, side{6: 14}}:      1,
		{side{6: 14}, side{1: 2}}:      0,
	} {
		p = backgammon.Position{bearingOff(p[0]), bearingOff(p[1])}
		if got := New().Judge().Odds(&p); math.Abs(float64(got.Equity())-(2*want-1)) > 1e-5 {
			t.Errorf("%v has the odds %v, want %v to win", p, got, want)
		}
	}
}

// The count may also take in a hit that the duty to play the whole roll forbids.
func TestShotsAreThoseOfTheRules(t *testing.T) {
	hits, extra := 0, 0
	for _, p := range wandering(4) {
		var reaches [len(Rolls)]reach
		shapes := shapesOf(&p)
		shapes[0].reaches(&reaches)
		for i, roll := range Rolls {
			can := slices.ContainsFunc(p.Plays(roll.Dice, nil), func(play backgammon.Play) bool {
				return play.After[1][backgammon.Bar] > p[1][backgammon.Bar]
			})
			switch counted := reaches[i].hits != 0; {
			case can && !counted:
				t.Fatalf("%v hits in %s, but is not counted", roll.Dice, p.ID())
			case can:
				hits++
			case counted:
				extra++
			}
		}
	}
	if hits == 0 || extra > hits/100 {
		t.Errorf("%d rolls hit, and %d more are counted", hits, extra)
	}
}

// Training takes the traits' worth out of its targets, so any other mean would bias the odds.
func TestTraitsAverageZero(t *testing.T) {
	var varies [len(Traits{})]bool
	for _, p := range wandering(2) {
		var sums Traits
		for _, roll := range Rolls {
			for k, trait := range TraitsOf(&p, roll.Dice) {
				sums[k] += roll.Ways * trait
				varies[k] = varies[k] || trait > 0.1
			}
		}
		if slices.Max(sums[:]) > 1e-4 || slices.Min(sums[:]) < -1e-4 {
			t.Fatalf("in %s the traits add up to %v", p.ID(), sums)
		}
	}
	if k := slices.Index(varies[:], false); k >= 0 {
		t.Errorf("trait %d is the same for all rolls", k)
	}
}

func TestWeightsOfAnotherSizeAreRefused(t *testing.T) {
	if _, err := Load(New().Save()[4:]); err == nil || !strings.Contains(err.Error(), "bytes") {
		t.Errorf("got %v", err)
	}
}
