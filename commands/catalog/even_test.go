package catalog_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline/timelinetest"
)

func TestEvenMovesLegallyAtEveryStrength(t *testing.T) {
	outOfTime, cancel := context.WithCancel(t.Context())
	cancel()
	strength := games.Weakest
	randomPlay(t, func(t *testing.T, entry catalog.Entry, g *gametest.Game) {
		if g.Setup.Seats == 0 || g.Setup.Seats == 1 || len(g.Log)%4 != 0 {
			return // a party and a solo run have no computers
		}
		strength = (strength+36)%games.Strongest + 1
		random := rand.New(rand.NewPCG(1, uint64(len(g.Log))))
		move := entry.Choose(outOfTime, g.Hunch(g.Mover(), strength.Level(), random), strength.Level(), random)
		if _, err := g.Read(g.Mover(), move); err != nil {
			t.Fatalf("step %d: at strength %d it chose %q: %v", len(g.Log), strength, move, err)
		}
	})
}

func TestAStrongerEvenBeatsAWeakerOne(t *testing.T) {
	cards := timelinetest.Cards(200)
	for _, entry := range catalog.All() {
		ladder, won := entry.Ladder, 0
		const played = 12
		for seed := range played {
			g := gametest.Begin(t, entry.Game, nil, 2, seed, cards)
			for !g.Over() {
				level := games.Weakest.Level()
				if g.Mover() == seed%2 {
					level = ladder.Medium.Level()
				}
				g.Move(t, g.Mover(), entry.Choose(t.Context(), g.Hunch(g.Mover(), level, g.Random), level, g.Random))
			}
			if outcome, _ := g.Outcome(); outcome.Places[seed%2] < outcome.Places[1-seed%2] {
				won++
			}
		}
		if won < played*3/4 {
			t.Errorf("%s: strength %d won %d of %d against the weakest", entry.Spec().Name, ladder.Medium, won, played)
		}
		if ladder.Nearest(games.Weakest) != games.Easy || ladder.Nearest(ladder.Medium) != games.Medium || ladder.Nearest(games.Strongest) != games.Hard {
			t.Errorf("%s: the levels are out of order in %+v", entry.Spec().Name, ladder)
		}
	}
}
