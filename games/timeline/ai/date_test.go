package ai_test

import (
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline"
	"spelbord/games/timeline/ai"
	"spelbord/games/timeline/timelinetest"
)

func TestTheLevelsDifferInADeckAboutOneYear(t *testing.T) {
	cards := timelinetest.DatedCards(200)
	for i := range cards {
		cards[i].Year = 1940
	}
	share := func(level games.Level) float64 {
		right, asked := 0, 0
		for seed := range 10 {
			g := gametest.Begin(t, games.Adapt(timeline.Rules{}), nil, 2, seed, cards)
			for !g.Over() {
				view := g.Hunch(g.Mover(), level, g.Random).(timeline.View)
				g.Move(t, g.Mover(), ai.Computer{}.Choose(t.Context(), view, level, g.Random))
				if view.Question == nil {
					continue
				}
				if asked++; g.Last.Events[0].Kind == timeline.Right {
					right++
				}
			}
		}
		return float64(right) / float64(asked)
	}
	if easy, hard := share(games.Easy), share(games.Hard); hard < 0.8 || hard > 0.97 || easy > hard-0.15 {
		t.Errorf("easy places %.2f of its cards right, and hard %.2f", easy, hard)
	}
}
