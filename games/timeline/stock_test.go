package timeline_test

import (
	"fmt"
	"reflect"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline"
	"spelbord/games/timeline/timelinetest"
)

func TestACompactGameDealsWhatAWholeOneDoes(t *testing.T) {
	cards := timelinetest.Cards(60)
	for i := range cards {
		cards[i].Category = fmt.Sprint("pile ", i%45)
	}
	for seats, options := range map[int]games.Options{3: {"target": "50"}, 0: {"mode": "party", "rounds": "50"}, 1: {"mode": "solo"}} {
		whole := gametest.Begin(t, games.Adapt(timeline.Rules{}), options, seats, 1, cards)
		compact := gametest.Begin(t, whole.Rules, options, seats, 1, cards)
		compact.Chance.WithPiles(whole.Setup.Piles)
		games.Compact(compact.State, whole.Setup.Piles)
		if listed := len(compact.View(games.Spectator()).(timeline.View).Piles); listed > 4 {
			t.Fatalf("a compact state lists %d piles", listed)
		}
		for !whole.Over() {
			if whole.Step(t); whole.Last.Act != "" {
				compact.Do(t, whole.Last.Act, whole.Last.Seat)
			} else {
				compact.Move(t, whole.Last.Seat, whole.Last.Move)
			}
			if !reflect.DeepEqual(compact.Last, whole.Last) {
				t.Fatalf("step %d is %+v, want %+v", len(whole.Log), compact.Last, whole.Last)
			}
			saved, _ := compact.Save()
			if _, err := games.Rebuild(whole.Rules, whole.Setup, whole.Seed, whole.Log, saved, compact.Chance.Counter()); err != nil {
				t.Fatalf("step %d: %v", len(whole.Log), err)
			}
		}
	}
}

func TestAnOutdatedSnapshotIsRebuiltOnlyIfItsLogLeadsToIt(t *testing.T) {
	g := gametest.Begin(t, games.Adapt(timeline.Rules{}), nil, 2, 1, timelinetest.Cards(60))
	for range 12 {
		g.Step(t)
	}
	want, _ := g.Save()
	for _, shift := range []int{0, 1} {
		old := gametest.Altered(t, g.Rules, g.State, func(s *timeline.State) {
			s.Format, s.Reveals, s.Last.Answer, s.Last.Earlier, s.Last.Later = 0, nil, nil, nil, nil
			for _, player := range s.Players {
				for i := range player.Cards {
					player.Cards[i].Text = ""
				}
				player.Cards[0].Year += shift
			}
		})
		saved, _ := old.Save()
		rebuilt, err := games.Rebuild(g.Rules, g.Setup, g.Seed, g.Log, saved, g.Chance.Counter())
		if !games.Outdated(old) || (err == nil) != (shift == 0) {
			t.Fatalf("with years %d off: outdated %v, %v", shift, games.Outdated(old), err)
		}
		if err != nil {
			continue
		}
		if got, _ := rebuilt.Save(); string(got) != string(want) {
			t.Error("the rebuilt state is not the one that the log leads to")
		}
	}
}

func TestAViewOfManyPilesStaysAsItWasTaken(t *testing.T) {
	cards := timelinetest.Cards(60)
	for i := range cards {
		cards[i].Category = fmt.Sprint("pile ", i%45)
	}
	g := gametest.Begin(t, games.Adapt(timeline.Rules{}), games.Options{"mode": "solo"}, 1, 1, cards)
	for !g.Over() {
		view := g.View(games.Spectator()).(timeline.View)
		before := fmt.Sprint(view.Piles)
		g.Step(t)
		if after := fmt.Sprint(view.Piles); after != before {
			t.Fatalf("a move changed an earlier view's piles from %s to %s", before, after)
		}
	}
}
